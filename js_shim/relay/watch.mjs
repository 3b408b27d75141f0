// Has the host publish a fresh view when a token, a sheet or a scene of a chase changes.
import { isSaved, publishedOf, stateOf, viewOf } from "../foundry/store.mjs";
import { known, refresh } from "./host.mjs";
import * as lease from "./lease.mjs";

const GATHER_MS = 50;
const TOKEN_KEYS = ["hidden", "texture", "width", "height", "actorId", "actorLink", "delta"];
const SCENE_KEYS = ["grid", "width", "height", "padding"];

/** @type {Set<Scene>} */
const due = new Set();

/** @param {Scene} scene */
function refreshSoon(scene) {
  if (!game.ready || !lease.holds() || due.has(scene)) return;
  due.add(scene);
  setTimeout(() => {
    due.delete(scene);
    if (game.scenes.get(scene.id ?? "")) refresh(scene);
  }, GATHER_MS);
}

/** @param {TokenDocument} token */
export function refreshIfInChase({ parent, id }) {
  if (parent && publishedOf(parent).cast.tokens.includes(id ?? "")) refreshSoon(parent);
}

/** @param {TokenDocument} token @param {object} changed */
export function onTokenChanged(token, changed) {
  if (TOKEN_KEYS.some((key) => key in changed)) refreshIfInChase(token);
}

/** Working out whose sheet it was costs more than a refresh that finds nothing new. */
export function onSheetChanged() {
  if (!game.ready || !lease.holds()) return;
  for (const scene of game.scenes) {
    const { chase } = viewOf(scene);
    if (chase && !chase.over) refreshSoon(scene);
  }
}

/** A state that this tab did not write came from a former host, or from a macro. @param {Scene} scene @param {object} changed */
export function onSceneChanged(scene, changed) {
  const saved = known.get(scene);
  const foreign = "flags" in changed && !(saved && isSaved(scene, saved));
  if (stateOf(scene) !== null && (foreign || SCENE_KEYS.some((key) => key in changed))) refreshSoon(scene);
}
