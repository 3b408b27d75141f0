// Moves a chase to a scene of its own.
import { drawMarkers } from "./drawings.mjs";
import { ID, save } from "./store.mjs";

const SQUARE = 1;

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
  const data = { name, width, height, padding: 0, grid, tokenVision: false, tokens: copies, flags: { [ID]: saved } };
  const scene = await foundry.documents.Scene.implementation.create(data);
  if (!scene) throw new Error("The scene was not created.");
  await save(old, left);
  await drawMarkers(old, {});
  return scene;
}

/** Players come along only if they were with the chase. @param {Scene} old @param {Scene} scene */
export function follow(old, scene) {
  return old.active ? scene.activate() : scene.view();
}
