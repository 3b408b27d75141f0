/** The scene in view, and what is selected and targeted on it. */
import { camera } from "../ui/camera.mjs";
import { byId } from "../ui/dom.mjs";
import { send } from "./connection.mjs";
import { Hooks } from "./hooks.mjs";
import { events, me, state } from "./state.mjs";
import { strict } from "./strict.mjs";

/** @type {WeakMap<Data, Data>} */
const placeables = new WeakMap();
/** @type {Data[]} */
let controlled = [];

/** @param {Data} document */
function placeable(document) {
  if (!placeables.has(document)) placeables.set(document, strict("A placeable", { id: document.id, document }));
  return /** @type {Data} */ (placeables.get(document));
}

/** @param {string} [kind] */
export function selected(kind) {
  return controlled.filter((document) => !kind || document.documentName === kind);
}

/**
 * Foundry has one layer active at a time, so tokens and drawings are never selected together.
 * @param {Data[]} documents
 */
export function select(documents) {
  const kind = documents.at(-1)?.documentName;
  const before = new Set(selected("Token"));
  controlled = [...new Set(documents)].filter((document) => document.documentName === kind);
  events.emit("marks");
  for (const token of before.symmetricDifference(new Set(selected("Token")))) {
    Hooks.callAll("controlToken", placeable(token), !before.has(token));
  }
}

/**
 * @param {Data} user
 * @returns {Data[]}
 */
export const targetsOf = (user) => [...user.targets].map((each) => each.document);

/**
 * @param {Data} user
 * @param {Data[]} tokens
 */
function setTargets(user, tokens) {
  const before = new Set(targetsOf(user));
  user.targets.clear();
  for (const token of tokens) user.targets.add(placeable(token));
  events.emit("marks");
  for (const token of before.symmetricDifference(new Set(tokens))) {
    Hooks.callAll("targetToken", user, placeable(token), !before.has(token));
  }
}

/** @param {Data[]} tokens */
export function target(tokens) {
  setTargets(me(), tokens);
  send({ type: "targets", tokens: tokens.map((token) => token.id) });
}

/** @param {Data} message */
export function onTargets({ user, tokens }) {
  const inView = tokens.flatMap((/** @type {string} */ id) => state.viewed?.tokens.get(id) ?? []);
  setTargets(/** @type {Data} */ (state.users.get(user)), inView);
}

/**
 * For a document that has left the map, or this user's sight.
 * @param {Data} document
 */
export function forget(document) {
  controlled = controlled.filter((each) => each !== document);
  for (const user of state.users.values()) user.targets.delete(placeable(document));
}

/** @param {Data | null} scene */
export async function view(scene) {
  if (scene === state.viewed) return;
  state.viewed = scene;
  controlled = [];
  for (const user of state.users.values()) user.targets.clear();
  events.emit("view");
  // Drawing a scene takes Foundry a while, so the hook never fires within the call that asked for it.
  await new Promise((resolve) => setTimeout(resolve));
  if (scene && scene === state.viewed) Hooks.callAll("canvasReady", canvas);
}

/** @param {string} kind */
function layer(kind) {
  return strict(`The ${kind} layer`, {
    get controlled() {
      return selected(kind).map(placeable);
    },
    releaseAll() {
      const released = selected(kind).length;
      if (released) select([]);
      return released;
    },
  });
}

export const canvas = strict("canvas", {
  get scene() {
    return state.viewed;
  },
  /** @param {Point} point */
  clientCoordinatesFromCanvas({ x, y }) {
    const { left, top } = byId("board").getBoundingClientRect();
    return { x: left + x * camera.zoom, y: top + y * camera.zoom };
  },
  tokens: layer("Token"),
  drawings: layer("Drawing"),
});
