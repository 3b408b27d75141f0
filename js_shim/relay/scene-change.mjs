// Hands a chase from one scene to another: to a true-scale scene of its own, or back.
import { tryTwice, withDeadline } from "../deadline.mjs";
import { drawMarkers } from "../foundry/drawings.mjs";
import { createScene } from "../foundry/scenes.mjs";
import { flagsFor, hasChase } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";
import { attempt } from "./carry-out.mjs";
import { Deposed, NotSaved, freshKey, save } from "./saving.mjs";
import { emit } from "./signals.mjs";

/** A scene with all its tokens is the largest thing that the module writes. */
const CREATE_MS = 4000;

/** @param {Scene} old @param {SceneChange} change @param {Saved} saved @returns {Promise<Scene>} */
async function receiver(old, { id, plan }, saved) {
  if (plan) {
    const flags = flagsFor(freshKey(), saved);
    return tryTwice(() => createScene(old, id, plan, flags), CREATE_MS).catch((cause) => {
      throw new NotSaved(undefined, { cause });
    });
  }
  const scene = game.scenes.get(id);
  if (!scene || hasChase(scene)) throw new NotSaved(say("fault.no_way_back"));
  await save(scene, saved);
  return scene;
}

/**
 * One scene has the chase before the other lets go, so a crash in between loses nothing.
 * @param {Scene} old @param {SceneChange} change @param {Saved} saved @returns {Promise<Scene>}
 */
export async function changeScene(old, change, saved) {
  const scene = await receiver(old, change, saved);
  await save(old, change.left).catch(async (error) => {
    // The chase stays where it was, and must not be in two places.
    const undoing = change.plan ? scene.delete() : !(error instanceof Deposed) && save(scene, change.left);
    await withDeadline(Promise.resolve(undoing)).catch(console.warn);
    throw error;
  });
  await attempt("markers", () => withDeadline(drawMarkers(old, {})));
  return scene;
}

/**
 * Everyone comes along from the active scene. From any other, only those who were looking at it.
 * @param {Scene} old @param {Scene} scene
 */
export async function takeViewers(old, scene) {
  if (old.active) return attempt("scene", () => tryTwice(() => scene.activate()));
  emit({ type: "follow", from: old.id ?? "", to: scene.id ?? "" });
  return canvas.scene === old && attempt("scene", () => withDeadline(scene.view()));
}
