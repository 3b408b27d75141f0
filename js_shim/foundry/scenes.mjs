// Makes a scene for a chase to move to, and removes it afterwards.
import { withDeadline } from "../deadline.mjs";
import { confirm } from "./dialogs.mjs";
import { ID } from "./store.mjs";
import { say } from "./text.mjs";

const SQUARE = 1;
const GROUND = "#39414d";
/** Where Foundry 14 puts a token that names no level. */
const DEFAULT_LEVEL = "defaultLevel0000";

/**
 * @param {Pick<EngineScene, "name" | "width" | "height" | "size" | "distance" | "units">} map
 * @returns {any} Foundry's branded numbers cannot be written in JSDoc.
 */
export function blankScene({ name, width, height, size, distance, units }) {
  const ground =
    game.release.generation >= 14
      ? { levels: [{ _id: DEFAULT_LEVEL, name, background: { color: GROUND } }] }
      : { backgroundColor: GROUND };
  const grid = { type: SQUARE, size, distance, units };
  return { name, width, height, padding: 0, grid, ...ground, active: false, tokenVision: false };
}

/** @param {Scene} old @param {string} id @param {ScenePlan} plan @param {object} flags @returns {Promise<Scene>} */
export async function createScene(old, id, { map, tokens }, flags) {
  const copies = Object.entries(tokens).flatMap(([token, place]) => {
    /** @type {any} */
    const data = old.tokens.get(token)?.toObject();
    // These name a level and regions of the old scene, and the way that the token came there.
    for (const key of ["level", "_regions", "_movementHistory"]) delete data?.[key];
    return data ? { ...data, ...place } : [];
  });
  const data = { ...blankScene(map), _id: id, tokens: copies, flags: { [ID]: flags } };
  // The saved chase knows its scene and its tokens by id.
  const options = { keepId: true, keepEmbeddedIds: true };
  const scene = await foundry.documents.Scene.implementation.create(data, options);
  if (!scene) throw new Error("The scene was not created.");
  return scene;
}

/** The GM may have drawn on it or added to it, so it does not go unasked. @param {Scene} scene */
export async function offerToRemove(scene) {
  const question = say("spare.question", { name: scene.name });
  if (await confirm(question, say("spare.remove"), say("spare.keep"))) await withDeadline(scene.delete());
}
