// Catches `!chase` and `/chase` before Foundry posts or rejects them.
import { checkUp } from "../doctor/report.mjs";
import { runTyped } from "./run.mjs";

const COMMAND = /^[!/]chase(?:\s|$)/i;
const DOCTOR = /^[!/]chase\s+doctor(\s+full)?$/i;

/** Enough of the text to tell whose message it is. The engine reads the whole. @param {string} message */
function opening(message) {
  const start = message.slice(0, 5000);
  const html = start.replace(/<(?:br|\/p|\/div|\/li)\b/gi, " $&");
  const text = /^\s*</.test(start) ? (new DOMParser().parseFromString(html, "text/html").body.textContent ?? "") : start;
  return text.replace(/[\u200b\ufeff]/g, "").trim();
}

/** The hook cannot wait, so this starts the work and cancels the message at once.
 * @param {unknown} _log @param {string} message @returns {false | void}
 */
export function onChatMessage(_log, message) {
  const text = opening(message);
  if (!COMMAND.test(text)) return;
  // The check-up is needed most when the engine cannot be reached.
  const doctor = game.user.isGM && DOCTOR.exec(text);
  (doctor ? checkUp(Boolean(doctor[1])) : runTyped(message)).catch(console.error);
  return false;
}
