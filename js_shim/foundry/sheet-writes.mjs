// Makes the changes to sheets that Python names, each exactly once. A sheet is stamped with a write's id in the same
// update as the change, and ids only grow.
import { tryTwice } from "../deadline.mjs";
import { addNote, noteOf, watchSheet } from "./crossed-writes.mjs";
import { actorAt, shotsBack } from "./sheets.mjs";
import { ID } from "./store.mjs";

/** A call that has not reached its update by then has lost an answer on the way, and never will. */
const CALL_LIFE_MS = 60_000;

/** @type {Map<string, SheetWrite>} By holder and field: calls to the game system whose own update is still to come. */
const calls = new Map();
/** @type {Set<string | null>} Actors for whom the system is being called, and whose Benny it must not announce. */
const unseen = new Set();
/** @type {Set<number>} Writes for which it has been called before. */
const announced = new Set();

/** @param {SheetWrite} write @returns {Sheet | null | undefined} */
function holderOf({ user, scene, token, actor }) {
  if (user) return game.users.get(user);
  return game.scenes.get(scene)?.tokens.get(token ?? "")?.actor ?? actorAt(actor);
}

/** @param {SheetWrite} write @returns {Sheet | null | undefined} The sheet of the same token on a true-scale scene. */
function copyOf({ copy_on, token }) {
  return game.scenes.get(copy_on ?? "")?.tokens.get(token ?? "")?.actor;
}

/**
 * A sheet's Wounds, Bennies, shots and statuses each have their own stamp, so that a failure of one holds up no other.
 * So has an unlinked token, which inherits the flags of the world's actor.
 * @param {SheetWrite} write
 */
function stampPath({ scene, token, actor, status, field }) {
  return `flags.${ID}.written.${scene}${actor?.startsWith("Actor.") ? "" : (token ?? "")}_${status ? "status" : field}`;
}

/** A sheet that is gone is owed nothing. @param {SheetWrite} write @returns {boolean} */
export function isWritten(write) {
  const holder = holderOf(write);
  if (write.copy_on && (!copyOf(write) || copyOf(write) === holder)) return true;
  // The system decides which item pays for a shot.
  const sheets = holder && write.item ? [holder, ...holder.items] : [holder];
  return sheets.some((sheet) => !sheet || Number(foundry.utils.getProperty(sheet._source, stampPath(write))) >= write.id);
}

/** @param {Sheet} sheet @param {SheetWrite} write @param {object} changed */
function stamp(sheet, write, changed) {
  watchSheet(sheet);
  foundry.utils.setProperty(changed, stampPath(write), write.id);
  addNote(sheet, changed, { id: write.id, stamp: stampPath(write) });
  return changed;
}

/**
 * Stamps the system's own update. It is refused if a second try has overtaken it.
 * @param {Sheet} sheet @param {object} changed
 */
export function onPreUpdate(sheet, changed) {
  if (noteOf(changed)) return true;
  const isItem = sheet.documentName === "Item";
  const key = isItem ? `${sheet.parent?.uuid} shots` : `${sheet.uuid} bennies`;
  const write = calls.get(key);
  if (!write || (!isItem && foundry.utils.getProperty(changed, write.path ?? "") === undefined)) {
    addNote(sheet, changed);
    return true;
  }
  calls.delete(key);
  stamp(sheet, write, changed);
  return !isWritten(write);
}

/** The system announces each Benny to everyone. @param {ChatMessage} message @returns {boolean} */
export function onPreCreateMessage(message) {
  return !message.speaker.actor || !unseen.has(message.speaker.actor);
}

/**
 * The system's settings and listeners work only through its own methods.
 * @param {Sheet} holder @param {SheetWrite} write @param {() => Promise<unknown>} call
 */
async function callSystem(holder, write, call) {
  const key = `${holder.uuid} ${write.field}`;
  const forget = () => {
    if (calls.get(key) === write) calls.delete(key);
    unseen.delete(holder.id);
  };
  calls.set(key, write);
  if (write.secret || announced.has(write.id)) unseen.add(holder.id);
  announced.add(write.id);
  const timer = setTimeout(forget, CALL_LIFE_MS);
  try {
    await call();
  } finally {
    clearTimeout(timer);
    forget();
  }
}

/** @param {Sheet} holder @param {SheetWrite} write */
function mayCall(holder, write) {
  // A second call could not be told from one that is unanswered, and a user's notice cannot be told from their chat.
  return !calls.has(`${holder.uuid} ${write.field}`) && !(write.user && announced.has(write.id));
}

/** @param {Sheet} actor @param {SheetWrite} write */
async function setStatus(actor, write) {
  const created = await actor.toggleStatusEffect(write.status, { active: Boolean(write.to) });
  // It was held up on the way, and another try has been made since.
  if (typeof created === "object" && isWritten(write)) await created.delete();
}

/** @param {Sheet} sheet @param {Sheet} copy @param {string[]} paths @returns {object} The copy's values, by path. */
function differences(sheet, copy, paths) {
  const { getProperty } = foundry.utils;
  const differing = paths.filter((path) => getProperty(copy._source, path) !== getProperty(sheet._source, path));
  return Object.fromEntries(differing.map((path) => [path, getProperty(copy._source, path)]));
}

/** @param {Sheet} holder @param {Sheet} copy @param {string[]} paths @returns {Promise<object>} The numbers to set. */
async function takeAfter(holder, copy, paths) {
  for (const id of new Set([...holder.statuses, ...copy.statuses])) {
    const active = copy.statuses.has(id);
    if (holder.statuses.has(id) !== active) await holder.toggleStatusEffect(id, { active });
  }
  for (const item of holder.items) {
    const changes = differences(item, copy.items.get(item.id) ?? item, paths);
    if (Object.keys(changes).length) await item.update(foundry.utils.expandObject(changes));
  }
  return differences(holder, copy, paths);
}

/** @param {Sheet} holder @param {SheetWrite} write @returns {Promise<[Sheet, object]>} The update to make. */
async function begin(holder, write) {
  const { path, by = 0, to, status, call, paths } = write;
  const weapon = write.item && holder.items.get(write.item);
  if (paths) return [holder, await takeAfter(holder, copyOf(write), paths)];
  if (status) await setStatus(holder, write);
  else if (weapon && by > 0) return shotsBack(weapon, by) ?? [holder, {}];
  else if (weapon) await callSystem(holder, write, () => weapon.consume(-by));
  else if (call && mayCall(holder, write)) await callSystem(holder, write, () => holder[call]());
  else if (path) {
    const now = Number(foundry.utils.getProperty(holder._source, path)) || 0;
    return [holder, { [path]: to ?? Math.max(0, now + by) }];
  }
  return [holder, {}];
}

/** @param {SheetWrite} write @param {boolean} isLast Nothing follows it whose stamp would cover it. */
async function writeOnce(write, isLast) {
  if (isWritten(write)) return;
  const [sheet, changes] = await begin(holderOf(write), write);
  if (write.status && !isLast) return;
  if (!isWritten(write)) await sheet.update(stamp(sheet, write, foundry.utils.expandObject(changes)));
  // Another module can veto an update, which then resolves as if nothing were wrong.
  if (!isWritten(write)) throw new Error(`${sheet.name} did not keep the update.`);
}

/** Writes with one stamp go in order, and stop at a failure. @param {SheetWrite[]} writes */
async function writeAll(writes) {
  const results = await Promise.allSettled(
    [...Map.groupBy(writes, (write) => holderOf(write).uuid + stampPath(write)).values()].map(async (own) => {
      for (const write of own) await tryTwice(() => writeOnce(write, write === own.at(-1)));
    }),
  );
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

/** @param {SheetWrite[]} writes */
export async function writeSheets(writes) {
  const left = writes.filter((write) => !isWritten(write));
  await writeAll(left.filter((write) => !write.copy_on));
  await writeAll(left.filter((write) => write.copy_on));
}
