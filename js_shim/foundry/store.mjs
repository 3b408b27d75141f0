// The chase lives in two flags of its scene. Both are strings, because Foundry merges objects.

export const ID = "savage-chase";

/** @type {Published} */
const NOTHING = { serial: 0, undo: false, cast: { tokens: [], actors: [] }, views: { all: { chase: null } } };
/** @type {WeakMap<Scene, {text: string, published: Published}>} */
const parsed = new WeakMap();

/** @param {string} text @returns {Published} A damaged view shows nothing until the GM's tab writes it afresh. */
function parse(text) {
  try {
    const found = JSON.parse(text);
    return found.views.all && Array.isArray(found.cast.tokens) && Array.isArray(found.cast.actors) ? found : NOTHING;
  } catch {
    return NOTHING;
  }
}

/** @param {Scene | null | undefined} scene @returns {Published} */
export function publishedOf(scene) {
  const text = scene?.getFlag(ID, "view");
  if (!scene || !text) return NOTHING;
  let entry = parsed.get(scene);
  if (entry?.text !== text) parsed.set(scene, (entry = { text, published: parse(text) }));
  return entry.published;
}

/** @param {Scene | null | undefined} scene @returns {View} What this user is shown. */
export function viewOf(scene) {
  const { views } = publishedOf(scene);
  return views[game.user.isGM ? "gm" : game.user.id] ?? views.all;
}

/** @param {Scene} scene @returns {string | null} */
export function stateOf(scene) {
  return scene.getFlag(ID, "state") ?? null;
}

/** @param {Scene} scene @param {Saved} saved */
export function isSaved(scene, saved) {
  return stateOf(scene) === saved.state && scene.getFlag(ID, "view") === saved.view;
}

/** @param {Scene} scene @param {Saved} saved @param {boolean} [keepOld] */
export async function save(scene, saved, keepOld = false) {
  if (isSaved(scene, saved)) return;
  const old = keepOld ? { unreadable: stateOf(scene) ?? "" } : {};
  await scene.update({ flags: { [ID]: { ...saved, ...old } } });
  // Another module can veto an update, which then resolves as if nothing were wrong.
  if (!isSaved(scene, saved)) throw new Error("The scene did not keep the update.");
}
