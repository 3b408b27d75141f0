// Which one of the GMs' tabs runs commands. Foundry has no lock, so a world setting names it and the last write wins.
import { ID } from "../foundry/store.mjs";
import { TAB, emit } from "./signals.mjs";

/** A tab that has just opened need not wait long: the host is usually its own former self. */
const FIRST_PATIENCE_MS = 400;
const PATIENCE_MS = 1500;
/** Time for a rival claim, or for the old host's last save, to arrive. */
const SETTLE_MS = 250;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const mine = () => `${game.user.id}.${TAB}`;

let lastHeard = 0;
/** @type {Promise<void> | undefined} */
let bidding;

export function holds() {
  return game.user.isGM && game.settings.get(ID, "host") === mine();
}

/** @returns {Promise<boolean>} Whether this tab holds the lease, once any bid of its own is decided. */
export async function decided() {
  await bidding;
  return holds();
}

export function noteHeard() {
  lastHeard += 1;
}

export function hostIsOnline() {
  const user = game.users.get(game.settings.get(ID, "host").split(".")[0]);
  return Boolean(user?.active && user.isGM);
}

/** @param {number} patience @param {() => void} onWon */
async function bid(patience, onWon) {
  const [host, heard] = [game.settings.get(ID, "host"), lastHeard];
  if (hostIsOnline()) {
    emit({ type: "anyone" });
    await sleep(patience);
  }
  // The active GM gets first refusal.
  if (!game.user.isActiveGM) await sleep(PATIENCE_MS);
  if (lastHeard !== heard || game.settings.get(ID, "host") !== host) return;
  await game.settings.set(ID, "host", mine());
  await sleep(SETTLE_MS);
  if (holds()) onWon();
}

/** Take over, unless the host answers. @param {() => void} onWon @param {boolean} [justOpened] */
export function challenge(onWon, justOpened = false) {
  if (!game.user.isGM || holds()) return;
  bidding ??= bid(justOpened ? FIRST_PATIENCE_MS : PATIENCE_MS, onWon)
    .catch(console.error)
    .finally(() => (bidding = undefined));
}
