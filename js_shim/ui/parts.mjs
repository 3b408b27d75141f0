// The controls that the tracker and the set-up window share. lit-html keeps every name as text.
import { html, nothing } from "lit-html";
import { confirm } from "../foundry/dialogs.mjs";
import { viewOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { runPressed } from "../inputs/run.mjs";
import { CLOSED, redraw, screen, show } from "./screen.mjs";

const DOUBLE_CLICK_MS = 500;
let lastPress = 0;
/** @type {Set<string>} The commands that have been pressed here and not yet answered. */
const pending = new Set();

/** @param {{users?: string[]}} thing */
export function isMine({ users }) {
  return game.user.isGM || Boolean(users?.includes(game.user.id));
}

/** @param {Standings} chase @returns {[string, string][]} The id and name of each group that is still in it. */
export function present({ groups }) {
  return groups.filter(({ status }) => status === "running").map(({ id, name }) => [id, name]);
}

/** @param {Button} spec @param {Partial<Ask>} where */
async function send({ command, label, confirm: question }, where) {
  const no = say(viewOf(canvas.scene).chase?.over ? "ui.cancel" : "ui.keep");
  if (question && !(await confirm(question, foundry.utils.escapeHTML(label), no))) return;
  const answered = runPressed({ text: command, ...where });
  pending.add(command);
  show(screen.open === "menu" ? CLOSED : {});
  await answered.finally(() => {
    pending.delete(command);
    redraw();
  });
}

/** @param {MouseEvent} event @param {Button} button @param {string} [scene] */
export function press(event, button, scene) {
  // By the second half of a double click the same spot may hold the next group's button.
  if (event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK_MS) return;
  lastPress = event.timeStamp;
  // The window may be a moment behind the save, and the click is meant for what it shows.
  const drawn = /** @type {Element} */ (event.target).closest("[data-serial]")?.getAttribute("data-serial");
  if (button.why) notify("warn", button.why);
  else send(button, { scene, ...(drawn ? { stamp: Number(drawn) } : {}) }).catch(console.error);
}

/**
 * One that is not allowed keeps its focus and says why, which a disabled one could not.
 * @param {Button} spec @param {string} [style] @param {unknown} [content] In place of the label, which is then spoken.
 * @param {(event: MouseEvent) => void} [onClick] In place of sending its command.
 */
export function button(spec, style = "", content, onClick = (event) => press(event, spec)) {
  return html`<button
    type="button"
    class="sc-button ${style}"
    aria-disabled=${spec.why ? "true" : "false"}
    aria-busy=${pending.has(spec.command) ? "true" : nothing}
    aria-label=${content ? [spec.label, spec.why].filter(Boolean).join(". ") : nothing}
    aria-description=${spec.working ?? nothing}
    title=${spec.why ?? spec.working ?? (content ? spec.label : nothing)}
    @click=${onClick}
  >
    ${content ?? spec.label}
  </button>`;
}

/** A button that opens or closes part of the window.
 * @param {string} label @param {unknown} content @param {boolean} isOpen @param {() => void} onClick
 */
export function toggle(label, content, isOpen, onClick) {
  return html`<button type="button" class="sc-button sc-toggle" aria-label=${label} title=${label} aria-expanded=${isOpen} @click=${onClick}>
    ${content}
  </button>`;
}

/** Foundry gives Tab and Space to the map unless a form has the focus, and a form would swallow T as well.
 * @param {KeyboardEvent} event
 */
export function keepKeys(event) {
  if (event.key === "Tab" || event.key === " ") event.stopPropagation();
}

/** @param {string} key @param {string} command @param {string} [style] */
export function commandButton(key, command, style) {
  return button({ label: say(key), command }, style);
}

/** @param {{name: string, img: string, side: string}} group */
export function portrait({ name, img, side }) {
  const picture = img ? html`<img src=${img} alt="" />` : [...name][0];
  return html`<span class="sc-portrait sc-${side}" aria-hidden="true">${picture}</span>`;
}
