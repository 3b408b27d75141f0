// Saves so that a write which arrives late, from this tab or a former host, can never replace a newer one.
import { Overdue, firstToWork, withDeadline } from "../deadline.mjs";
import { NO_SAVE, dropSavesBefore, isSavedAt, keyFor, keysOf, savedOf, writeSave } from "../foundry/store.mjs";
import * as claim from "./claim.mjs";

/** How long each try is given. Together they fit between a command's last moment and its sender giving up. */
const PATIENCE_MS = [2000, 3000, 3000];

/** Another tab has taken over. It will get the command when the sender repeats it. */
export class Deposed extends Error {}
export class NotSaved extends Error {}

/**
 * This tab's last write to each scene. A key is used again only if that write was answered.
 * @type {WeakMap<Scene, {term: number, key: string, saved: Saved, answered: boolean, takesBack: boolean}>}
 */
const lastWrite = new WeakMap();
let keysUsed = 0;

export function freshKey() {
  return keyFor(claim.current().term, (keysUsed += 1));
}

/** @param {Scene} scene */
function ownWrite(scene) {
  const write = lastWrite.get(scene);
  return write?.term === claim.current().term ? write : undefined;
}

/** @param {Scene} scene @returns {Saved | null} What the next command builds on. */
export function currentSave(scene) {
  const write = ownWrite(scene);
  return write?.takesBack && !write.answered ? write.saved : savedOf(scene);
}

/** @param {Scene} scene @param {Saved} [saved] @returns {boolean} Whether it holds that, as written by this host. */
export function isOwnSave(scene, saved) {
  const write = ownWrite(scene);
  return write !== undefined && write.key === keysOf(scene).at(-1) && isSavedAt(scene, write.key, saved ?? write.saved);
}

/** @param {Scene} scene @param {Saved} saved @param {{unreadable?: string, takesBack?: boolean}} options */
async function send(scene, saved, { unreadable, takesBack = false }) {
  const last = ownWrite(scene);
  const key = last?.answered && last.key === keysOf(scene).at(-1) ? last.key : freshKey();
  const write = { term: claim.current().term, key, saved, answered: false, takesBack };
  lastWrite.set(scene, write);
  await writeSave(scene, key, saved, unreadable);
  // Another module can veto an update, which then resolves as if nothing were wrong.
  if (!isSavedAt(scene, key, saved)) throw new Error("The scene did not keep the update.");
  write.answered = true;
  dropSavesBefore(scene, key).catch(console.warn);
}

/** Under a new key, so that every part is sent and every tab has the whole of it. @param {Scene} scene */
export function saveWhole(scene) {
  const saved = currentSave(scene) ?? NO_SAVE;
  lastWrite.delete(scene);
  return save(scene, saved);
}

/**
 * The first write is on its way when this returns its promise, so whatever is sent next follows the save.
 * @param {Scene} scene @param {Saved} saved
 * @param {{before?: Saved, until?: number, unreadable?: string}} [options] What to put back if no try is answered;
 *   when the sender stops waiting; a state to keep aside.
 */
export async function save(scene, saved, { before, until = Infinity, unreadable } = {}) {
  if (ownWrite(scene)?.answered && isOwnSave(scene, saved)) return;
  const { term } = claim.current();
  const stillHost = () => claim.isHost() && claim.current().term === term;
  /** @type {Promise<void>[]} */
  const tries = [];
  /** @type {unknown} */
  let failure;
  for (const patience of PATIENCE_MS) {
    if (!tries.length || game.time.serverTime < until) tries.push(send(scene, saved, { unreadable }));
    failure = await withDeadline(firstToWork(tries), patience).catch((error) => error);
    if (!(failure instanceof Overdue) || !stillHost()) break;
  }
  // A try that is still on its way must come to nothing. An unreadable state, which has no view, cannot be put back.
  const undoing = failure instanceof Overdue && stillHost() && (before?.view || before === NO_SAVE);
  if (undoing && before) send(scene, before, { takesBack: true }).catch(console.warn);
  // The server answers in order. So a tab that is still the host now knows that any later one has seen this save.
  if (!(await claim.confirmed()) || !stillHost()) throw new Deposed();
  if (failure) throw new NotSaved(undefined, { cause: failure });
}
