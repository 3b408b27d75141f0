// Moves a chase to a scene of its own.
import { drawMarkers } from "./drawings.mjs";
import { ID, save } from "./store.mjs";

const SQUARE = 1;
const GROUND = "#39414d";
/** Where Foundry 14 puts a token that names no level. */
const DEFAULT_LEVEL = "defaultLevel0000";

/**
 * The new scene is made before the old one lets go, so a crash in between loses nothing.
 * @param {Scene} old @param {NewScene} plan @param {Saved} saved @returns {Promise<Scene>}
 */
export async function moveToNewScene(old, { map, tokens, left }, saved) {
  const copies = Object.entries(tokens).flatMap(([id, place]) => {
    /** @type {any} */
    const data = old.tokens.get(id)?.toObject();
    // These name a level and regions of the old scene, and the way that the token came there.
    for (const key of ["level", "_regions", "_movementHistory"]) delete data?.[key];
    return data ? { ...data, ...place } : [];
  });
  const { name, width, height, size, distance, units } = map;
  /** @type {any} Foundry's branded numbers cannot be written in JSDoc. */
  const grid = { type: SQUARE, size, distance, units };
  const ground =
    game.release.generation >= 14
      ? { levels: [{ _id: DEFAULT_LEVEL, name, background: { color: GROUND } }] }
      : { backgroundColor: GROUND };
  const data = { name, width, height, padding: 0, grid, ...ground, active: false, tokenVision: false, tokens: copies };
  // The saved chase knows its tokens by id.
  const options = { keepEmbeddedIds: true };
  const scene = await foundry.documents.Scene.implementation.create({ ...data, flags: { [ID]: saved } }, options);
  if (!scene) throw new Error("The scene was not created.");
  await save(old, left);
  await drawMarkers(old, {});
  return scene;
}

/** Players come along only if they were with the chase. @param {Scene} old @param {Scene} scene */
export function follow(old, scene) {
  return old.active ? scene.activate() : scene.view();
}
