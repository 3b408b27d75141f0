// Where a scene keeps its chase. Each host saves under a key of its own, and only the greatest key counts.
import { unzlibSync } from "fflate";

export const ID = "savage-chase";
/** Of every document's id. */
export const ID_LENGTH = 16;
/** Format 1 was one string in the flag `state`. This in its place tells an older module to leave the chase alone. */
const FORMAT_2 = '{"format":2}';
/** @type {Saved} */
export const NO_SAVE = { state: FORMAT_2, view: "" };

/** @type {Published} */
const NOTHING = {
  serial: 0,
  undo: false,
  cast: { tokens: [], actors: [] },
  views: { all: { chase: null } },
  writes: [],
  marks: [],
  heard: {},
};
/** @type {WeakMap<Scene, {packed: string, published: Published}>} */
const unpacked = new WeakMap();

/** Fixed widths make keys sort as their numbers do. @param {number} term @param {number} count */
export function keyFor(term, count) {
  return `${String(term).padStart(15, "0")}_${String(count).padStart(6, "0")}`;
}

/** @param {Scene} scene @returns {string[]} The last is the one that counts. */
export function keysOf(scene) {
  return Object.keys(scene.getFlag(ID, "saves") ?? {}).sort();
}

/** @param {Scene} scene @returns {number} The term of the host that saved it. */
export function termOf(scene) {
  return parseInt(keysOf(scene).at(-1) ?? "") || 0;
}

/** @param {Scene} scene @param {string | undefined} key @returns {SaveParts} */
function partsAt(scene, key) {
  return scene.getFlag(ID, "saves")?.[key ?? ""] ?? {};
}

/** @param {Scene} scene @returns {Saved | null} */
export function savedOf(scene) {
  const whole = scene.getFlag(ID, "state") ?? null;
  if (whole !== FORMAT_2) return whole === null ? null : { state: whole, view: "" };
  const { view = "", ...state } = partsAt(scene, keysOf(scene).at(-1));
  return { state: JSON.stringify(state), view };
}

/** @param {Scene} scene @returns {boolean} Whether it has ever had a chase. */
export function hasSave(scene) {
  return scene.getFlag(ID, "state") !== undefined;
}

/** The state's parts are flags of their own, so that Foundry sends only those that change. @param {Saved} saved */
function split({ state, view }) {
  return /** @type {SaveParts} */ ({ ...JSON.parse(state), view });
}

/** @param {Scene} scene @param {string} key @param {Saved} saved */
export function isSavedAt(scene, key, saved) {
  const stored = partsAt(scene, key);
  return scene.getFlag(ID, "state") === FORMAT_2 && Object.entries(split(saved)).every(([k, v]) => stored[k] === v);
}

/** @param {Scene} scene @param {Saved} saved */
export function isSaved(scene, saved) {
  return isSavedAt(scene, keysOf(scene).at(-1) ?? "", saved);
}

/** @param {string} key @param {Saved} saved @param {SaveParts} [stored] What is there now, and must not linger. */
export function flagsFor(key, saved, stored = {}) {
  const blanks = Object.fromEntries(Object.keys(stored).map((part) => [part, ""]));
  return { state: FORMAT_2, view: "", saves: { [key]: { ...blanks, ...split(saved) } } };
}

/** @param {Scene} scene @param {string} key @param {Saved} saved @param {string} [unreadable] A state to keep. */
export async function writeSave(scene, key, saved, unreadable) {
  const kept = unreadable === undefined ? {} : { unreadable };
  await scene.update({ flags: { [ID]: { ...flagsFor(key, saved, partsAt(scene, key)), ...kept } } });
}

/** @param {Scene} scene @param {string} key */
export function dropSavesBefore(scene, key) {
  const older = keysOf(scene).filter((each) => each < key);
  return Promise.all(older.map((each) => scene.unsetFlag(ID, /** @type {"saves"} */ (`saves.${each}`))));
}

/** @param {string} packed @param {Uint8Array} [dictionary] */
function inflate(packed, dictionary) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return unzlibSync(bytes, { dictionary });
}

/** @param {SaveParts} parts @returns {Published} A damaged view shows nothing until the GM's tab writes it afresh. */
function unpack({ view, view_base }) {
  try {
    const found = JSON.parse(new TextDecoder().decode(inflate(view, view_base ? inflate(view_base) : undefined)));
    return found.views.all ? found : NOTHING;
  } catch {
    return NOTHING;
  }
}

/** @param {Scene | null | undefined} scene @returns {Published} */
export function publishedOf(scene) {
  if (scene?.getFlag(ID, "state") !== FORMAT_2) return NOTHING;
  const parts = partsAt(scene, keysOf(scene).at(-1));
  let entry = unpacked.get(scene);
  if (!entry || entry.packed !== parts.view) unpacked.set(scene, (entry = { packed: parts.view, published: unpack(parts) }));
  return entry.published;
}

/** @param {Scene | null | undefined} scene @returns {View} What this user is shown. */
export function viewOf(scene) {
  const { views } = publishedOf(scene);
  return views[game.user.isGM ? "gm" : game.user.id] ?? views.all;
}

/** @param {Scene} scene @returns {boolean} Whether its chase is being set up or played. */
export function hasChase(scene) {
  const { chase } = viewOf(scene);
  return Boolean(chase && !chase.over);
}
