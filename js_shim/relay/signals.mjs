// The module's socket. Whatever arrives may be anything; only the sender's id can be trusted.
import { ID } from "../foundry/store.mjs";

const CHANNEL = `module.${ID}`;
/** One more than the engine accepts, so that it can name the limit. */
export const LONGEST_TEXT = 300_001;
const MOST_TOKENS = 2550;

export const TAB = foundry.utils.randomID(10);

/** @param {Signal} signal @param {string} [recipient] Foundry 13 may not narrow delivery, so receivers check too. */
export function emit(signal, recipient) {
  if (recipient && game.release.generation >= 14) game.socket.emit(CHANNEL, signal, { recipients: [recipient] });
  else game.socket.emit(CHANNEL, signal);
}

/** @param {unknown} value */
const isId = (value) => typeof value === "string" && /^\w{1,32}$/.test(value);
/** @param {unknown} value @param {(item: any) => boolean} test */
const isListOf = (value, test) => Array.isArray(value) && value.length <= MOST_TOKENS && value.every(test);
/** @param {any} drop */
const isDrop = (drop) => isId(drop?.token) && [drop.x, drop.y].every((n) => typeof n === "number" && Math.abs(n) < 1e7);

/** @param {any} signal @returns {boolean} */
function isCommand({ tab, number, until, scene, text, drops, stamp, selected = [], targets = [], drawing }) {
  const typed = typeof text === "string" && text.length <= LONGEST_TEXT && drops === undefined;
  return (
    [tab, scene, drawing ?? "none"].every(isId) &&
    [number, stamp ?? 0].every((n) => Number.isSafeInteger(n) && n >= 0) &&
    stamp !== null &&
    Number.isFinite(until) &&
    (typed || (text === undefined && isListOf(drops, isDrop))) &&
    isListOf(selected, isId) &&
    isListOf(targets, isId)
  );
}

/** @param {any} signal @param {User} sender */
function isWelcome(signal, sender) {
  if (signal.type === "command") return isCommand(signal);
  if (signal.type === "host") return isId(signal.claim?.tab) && Number.isSafeInteger(signal.claim.term);
  return sender.isGM || signal.type === "back";
}

/** @param {(signal: Signal, sender: User) => unknown} hear */
export function listen(hear) {
  game.socket.on(CHANNEL, (/** @type {any} */ signal, /** @type {string} */ senderId) => {
    const sender = game.users.get(senderId);
    if (sender && signal && isWelcome(signal, sender)) hear(signal, sender);
  });
}
