// Has the host publish a fresh view when a token, a sheet or a scene of a chase changes.
import { ID, hasChase, hasSave, publishedOf, termOf } from "../foundry/store.mjs";
import * as claim from "./claim.mjs";
import { refresh, resume } from "./host.mjs";
import { isOwnSave } from "./saving.mjs";

const GATHER_MS = 50;
const TOKEN_KEYS = ["hidden", "lockRotation", "texture", "width", "height", "actorId", "actorLink", "delta"];
const SCENE_KEYS = ["grid", "width", "height", "padding"];

/** @type {Set<Scene>} */
const due = new Set();

/** Any other GM's tab makes sure that there is a host to do it. @param {Scene | undefined} scene */
export function refreshSoon(scene) {
  if (!game.ready || !scene || due.has(scene)) return;
  if (!claim.isHost()) return claim.challenge();
  due.add(scene);
  setTimeout(() => {
    due.delete(scene);
    refresh(scene);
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
  if (game.ready && game.user.isGM) game.scenes.filter(hasChase).forEach(refreshSoon);
}

/** @param {Scene} scene @param {object} changed */
export function onSceneChanged(scene, changed) {
  if (!game.ready || !hasSave(scene)) return;
  if (SCENE_KEYS.some((key) => key in changed)) refreshSoon(scene);
  if (!claim.isHost() || !foundry.utils.getProperty(changed, `flags.${ID}`) || isOwnSave(scene)) return;
  // It came from a former host, a macro or a backup.
  if (termOf(scene) <= claim.current().term) return resume(scene);
  claim.readScene(scene);
  claim.challenge();
}
