/** Every change of a token's place takes this road, whether it comes from `move`, `update`, a drag or a key. */
import { difference, write, writeOptions } from "./document.mjs";
import { centreOf, firstWall } from "./grid.mjs";
import { Hooks } from "./hooks.mjs";
import { slides } from "./slides.mjs";
import { state } from "./state.mjs";
import { only, strict, violation } from "./strict.mjs";
import { randomID } from "./utils.mjs";

const METHODS = ["api", "config", "dragging", "keyboard", "paste", "undo"];
const POSITION = ["x", "y", "elevation", "width", "height", "level", "depth"];

/** @typedef {{token: Data, changes?: Data, waypoints?: Data[]}} Order */

/**
 * @param {string} name
 * @param {Data | undefined} options
 * @param {string[]} [more]
 */
export function tokenOptions(name, options, more = []) {
  writeOptions(name, options, ["animate", "animation", ...(state.generation >= 14 ? ["pan"] : []), ...more]);
  only(`${name} animation`, options?.animation, ["duration"]);
}

/**
 * @param {Data} token
 * @param {Data | Data[]} path
 * @param {Data} [options]
 */
export async function move(token, path, options = {}) {
  tokenOptions("Token.move", options, ["method", "autoRotate", "showRuler", "constrainOptions"]);
  only("Token.move constrainOptions", options.constrainOptions, ["ignoreWalls", "ignoreCost"]);
  if (!METHODS.includes(options.method ?? "api")) throw violation(`"${options.method}" is not a method of movement.`);
  const waypoints = [path].flat();
  for (const waypoint of waypoints) only("A waypoint", waypoint, ["x", "y", "snapped", "explicit", "checkpoint"]);
  const { updated, stopped } = await updateTokens(token.parent, [{ token, waypoints }], options);
  if (state.generation < 14) return updated.length > 0;
  await slides.get(token)?.done;
  return updated.length > 0 && !stopped;
}

/**
 * One write for all the tokens, after one `preMoveToken` for each that would move.
 * @param {Data} scene
 * @param {Order[]} orders
 * @param {Data} [options]
 */
export async function updateTokens(scene, orders, options = {}) {
  const { method = "api", autoRotate = false, showRuler = false, constrainOptions = {}, ...operation } = options;
  /** @type {Data} */
  const movements = {};
  const updates = orders.flatMap(({ token, changes = {}, waypoints }) => {
    const { x, y, ...others } = changes;
    const movement = plan(token, waypoints ?? [{ x, y }], constrainOptions);
    if (!movement) return difference(token, others);
    Object.assign(movement, { method, autoRotate, showRuler });
    if (!Hooks.call("preMoveToken", token, describe(movement), operation)) return difference(token, others);
    movements[token.id] = movement;
    const turn = autoRotate && !token._source.lockRotation ? { rotation: facing(movement) } : {};
    return difference(token, { ...others, ...turn, x: movement.destination.x, y: movement.destination.y });
  });
  const updated = await write("update", "Token", scene, updates, { ...operation, _movement: movements });
  return { updated, stopped: Object.values(movements).some((movement) => movement.constrained) };
}

/**
 * The movement as hooks get it: a copy, since editing it changes nothing.
 * @param {Data} movement
 */
export function describe(movement) {
  return strict("movement", Object.freeze(structuredClone(movement)));
}

/**
 * @param {Data} token
 * @param {Data[]} waypoints
 * @param {Data} constrainOptions
 * @returns {Data | null} Null if the token would not move.
 */
function plan(token, waypoints, { ignoreWalls }) {
  const source = token._source;
  const origin = Object.fromEntries(POSITION.filter((key) => key in source).map((key) => [key, source[key]]));
  const passed = [];
  let here = /** @type {Point} */ (origin);
  let constrained = false;
  for (const { x = here.x, y = here.y } of waypoints) {
    if (!Number.isFinite(x) || !Number.isFinite(y)) throw new Error("A token's x and y must be finite numbers.");
    const wall = ignoreWalls ? null : firstWall(token.parent._source, centreOf(token, here), centreOf(token, { x, y }));
    constrained = wall !== null;
    const cells = Math.hypot(x - here.x, y - here.y) / token.parent.grid.size;
    // It stops a whole number of cells along, short of the wall.
    const part = wall === null ? 1 : (Math.ceil(wall * cells) - 1) / cells;
    const next = { x: Math.round(here.x + (x - here.x) * part), y: Math.round(here.y + (y - here.y) * part) };
    if (next.x !== here.x || next.y !== here.y) passed.push({ ...origin, ...next });
    here = next;
    if (constrained) break;
  }
  if (!passed.length) return null;
  const legs = { passed: { waypoints: passed }, pending: { waypoints: [] } };
  return { id: randomID(), origin, destination: passed.at(-1), ...legs, constrained };
}

/**
 * Rotation 0 faces south, and it grows clockwise.
 * @param {Data} movement
 */
function facing({ origin, passed, destination }) {
  const from = passed.waypoints.at(-2) ?? origin;
  return Math.round((Math.atan2(destination.y - from.y, destination.x - from.x) * 180) / Math.PI + 270) % 360;
}
