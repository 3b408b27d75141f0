// Foundry writes totals. So of two changes to one number that cross on the way, the later wipes out the earlier: a Benny
// spent on the sheet just as one is spent in the chase. Each browser therefore notes what its update started from, and
// the host makes up the difference.
import { withDeadline } from "../deadline.mjs";
import { ID, hasChase } from "./store.mjs";

const COUNTERS = ["system.wounds.value", "system.bennies.value", "system.currentShots", "flags.swade.bennies"];
const NOTE = `flags.${ID}.note`;

/**
 * @typedef {object} Note
 * @property {Record<string, [number, number]>} steps For each counter: from what, to what.
 * @property {{id: number, stamp: string}} [write] If the chase made it. A correction has the id 0.
 */
/** @typedef {{values: Record<string, number>, written: Record<string, number>, byChase: Set<string>}} Watched */

/** @type {Map<string, Watched>} By uuid: sheets that this tab has written to, as of their last update. */
const watched = new Map();

/** @param {object} data @param {string} path @returns {any} */
const read = (data, path) => foundry.utils.getProperty(data, path);

/** @param {Sheet} sheet */
const countersOf = (sheet) => Object.fromEntries(COUNTERS.map((path) => [path, read(sheet._source, path)]));

/** @param {Sheet} sheet */
export function watchSheet(sheet) {
  if (!watched.has(sheet.uuid)) watched.set(sheet.uuid, { values: countersOf(sheet), written: {}, byChase: new Set() });
}

/** @param {object} changed @returns {Note | undefined} */
export function noteOf(changed) {
  try {
    return JSON.parse(read(changed, NOTE));
  } catch {
    return undefined;
  }
}

/** @param {Sheet} sheet @param {object} changed @param {Note["write"]} [write] */
export function addNote(sheet, changed, write) {
  const moved = COUNTERS.map((path) => [path, [read(sheet._source, path), read(changed, path)]]).filter(
    ([, [from, to]]) => Number.isFinite(from) && Number.isFinite(to) && from !== to,
  );
  if (!write && !(moved.length && game.scenes.some(hasChase))) return;
  // Foundry leaves out of an update whatever is the same as before.
  const unique = foundry.utils.randomID(6);
  foundry.utils.setProperty(changed, NOTE, JSON.stringify({ steps: Object.fromEntries(moved), write, unique }));
}

/** @param {Sheet} sheet @param {Watched} last @param {Note} note @returns {object} What the sheet should hold instead. */
function correction(sheet, last, { steps, write }) {
  const changed = {};
  const newest = (write?.id && last.written[write.stamp]) || 0;
  const isRepeat = Boolean(write?.id && write.id <= newest);
  if (write?.id && !isRepeat) last.written[write.stamp] = write.id;
  else if (write?.id && write.id < newest) foundry.utils.setProperty(changed, write.stamp, newest);
  for (const path of COUNTERS.filter((each) => Array.isArray(steps?.[each]))) {
    const [from, to] = steps[path];
    const right = Math.max(0, last.values[path] + (isRepeat ? 0 : to - from));
    // Two updates from elsewhere may be one total sent twice, and are none of the chase's business.
    const ours = write || last.byChase.has(path);
    const wrong = Number.isFinite(right) && right !== read(sheet._source, path);
    if (ours && wrong) foundry.utils.setProperty(changed, path, right);
    last.byChase[write ? "add" : "delete"](path);
  }
  return changed;
}

/** @param {Sheet} sheet @param {object} changed @param {boolean} isHost @returns {Promise<unknown> | undefined} */
export function mendCrossedWrites(sheet, changed, isHost) {
  const [last, note] = [watched.get(sheet.uuid), noteOf(changed)];
  if (!last) return;
  const mended = note ? correction(sheet, last, note) : {};
  last.values = countersOf(sheet);
  if (!isHost || !Object.keys(mended).length) return;
  addNote(sheet, mended, { id: 0, stamp: "" });
  return withDeadline(sheet.update(mended));
}
