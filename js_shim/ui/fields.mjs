// A labelled value that a command changes. What the engine refuses stays in its field, with the reason.
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { runPressed } from "../inputs/run.mjs";
import { redraw } from "./screen.mjs";

/** The window shows a save a moment after its answer. */
const SETTLE_MS = 100;

/** @type {Map<string, {typed: string, over: string, why: string}>} The text, and the value that it was to replace. */
const refused = new Map();
/** @type {Promise<unknown>} */
let changes = Promise.resolve();

/** @param {string | undefined} command */
const keyOf = (command) => `${canvas.scene?.id} ${command}`;

/** @param {Field} spec */
function refusalOf({ command, value }) {
  const found = refused.get(keyOf(command));
  return found?.over === value ? found : undefined;
}

/** @param {Field} spec @param {HTMLInputElement} control */
async function change({ command, blank, value, options }, control) {
  const typed = control.value;
  const wanted = typed.trim() || blank;
  const reply = wanted && wanted !== value ? (await runPressed({ text: command + wanted })).reply : null;
  refused.delete(keyOf(command));
  // A refusal that comes late must not put the old text back over what has been typed since.
  if (reply && !reply.ok && !options && control.value === typed) {
    refused.set(keyOf(command), { typed, over: value, why: reply.text });
  } else {
    // Show what the engine made of it, which may be the value that was there before.
    setTimeout(() => control.value === typed && (control.value = control.dataset.value ?? ""), SETTLE_MS);
  }
  redraw();
}

export function forgetRefusals() {
  refused.clear();
}

/** Pressing a button is often what ends an edit, and the edit must count first. */
export function changesAnswered() {
  return changes;
}

/** @param {Element} form @returns {boolean} Whether it has a refused field, which then takes the focus. */
export function showRefusal(form) {
  const control = [...form.querySelectorAll("input")].find(({ dataset, value }) => {
    return refused.get(keyOf(dataset.command))?.typed === value;
  });
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
  control?.select();
  return Boolean(control);
}

/** @param {Field} spec @param {string} [owner] Spoken with the label, to tell one group's field from another's. */
export function field(spec, owner = "") {
  const { key, label, command, value, assumed, options } = spec;
  const [spoken, refusal] = [[owner, label, assumed].filter(Boolean).join(", "), refusalOf(spec)];
  const onChange = (/** @type {Event} */ event) => {
    const changed = change(spec, /** @type {HTMLInputElement} */ (event.target)).catch(console.error);
    changes = Promise.all([changes, changed]).then(() => null);
  };
  const control = options
    ? html`<select aria-label=${spoken} data-value=${value} @change=${onChange}>
        ${options.map(([id, text]) => html`<option value=${id} .selected=${id === value}>${text}</option>`)}
      </select>`
    : html`<input
        type="text"
        aria-label=${spoken}
        aria-invalid=${refusal ? "true" : nothing}
        aria-description=${refusal?.why ?? nothing}
        placeholder=${say(assumed ? "ui.unknown" : "ui.none")}
        data-command=${command}
        data-value=${value}
        .value=${refusal?.typed ?? value}
        @change=${onChange}
      />`;
  return html`<label class="sc-field sc-field-${key} ${assumed ? "sc-assumed" : ""}" title=${assumed || nothing}>
    <span>${label}${assumed ? " *" : ""}</span>${control}
  </label>`;
}

/** A row of fields, and under it why any of them was refused. @param {Field[]} specs @param {string} [owner] */
export function fieldRow(specs, owner = "") {
  const reasons = specs.flatMap((spec) => refusalOf(spec)?.why ?? []);
  return html`<div class="sc-fields">${specs.map((spec) => field(spec, owner))}</div>
    ${reasons.map((why) => html`<p class="sc-refusal" role="alert">${why}</p>`)}`;
}
