// The menu of all that a member can do, and the choices of one action. The engine is asked for both.
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { actionButton, openChoices } from "./actions.mjs";
import { answerTo } from "./asked.mjs";
import { button } from "./parts.mjs";
import { CLOSED, screen, show } from "./screen.mjs";

const MOST_CHIPS = 6;

/** @type {{of: string, form: ActionForm} | undefined} It stays on show while the next answer is on its way. */
let last;

/** @param {Reply | undefined} reply */
export function waiting(reply) {
  return html`<p class="sc-waiting-for sc-quiet" role="status">${reply?.text ?? say("ui.asking")}</p>`;
}

/** @param {Picker} picker @returns {Choice} */
function chosen({ key, choices }) {
  return choices.find(({ words }) => words === screen.picked[key]) ?? choices[0];
}

/** @param {Picker} picker @param {string} words */
function choose({ key }, words) {
  show({ picked: { ...screen.picked, [key]: words } });
}

/** @param {Picker} picker */
function list(picker) {
  const now = chosen(picker);
  const onChange = (/** @type {Event} */ event) => choose(picker, /** @type {HTMLSelectElement} */ (event.target).value);
  const option = (/** @type {Choice} */ choice) =>
    html`<option value=${choice.words} .selected=${choice === now}>${choice.label} ${choice.note ?? ""}</option>`;
  return html`<select class=${now.words ? "sc-chosen" : ""} aria-label=${picker.label} @change=${onChange}>
    ${picker.choices.map(option)}
  </select>`;
}

/** @param {Picker} picker */
function pickerRow(picker) {
  const now = chosen(picker);
  const chip = (/** @type {Choice} */ choice) =>
    html`<button type="button" class="sc-button sc-chip" aria-pressed=${choice === now} @click=${() => choose(picker, choice.words)}>
      ${choice.label} ${choice.note ? html`<small>${choice.note}</small>` : nothing}
    </button>`;
  return html`<span class="sc-term">${picker.label}</span>
    <div class="sc-bar" role="group" aria-label=${picker.label}>
      ${picker.choices.length > MOST_CHIPS ? list(picker) : picker.choices.map(chip)}
    </div>`;
}

/** @param {ActionForm} form @param {MemberPanel} member */
function commandFor({ pickers }, member) {
  return [screen.verb, ...pickers.map((picker) => chosen(picker).words), `as=${member.id}`].filter(Boolean).join(" ");
}

/** @param {MemberPanel} member @returns {{form?: ActionForm, reply?: Reply}} No reply while the form is out of date. */
function askForm(member) {
  const of = `${screen.verb} as=${member.id}`;
  const untouched = !Object.keys(screen.picked).length;
  if (last?.of !== of) last = undefined;
  const asked = last && !untouched ? commandFor(last.form, member) : of;
  const reply = answerTo(`odds ${asked}`);
  if (!reply?.form) return reply ? { reply } : { form: last?.form };
  last = { of, form: reply.form };
  // One choice can add or take away others, and the odds must be for what is on show.
  return untouched || commandFor(reply.form, member) === asked ? { form: reply.form, reply } : askForm(member);
}

/** @param {MemberPanel} member */
function choices(member) {
  const { form, reply } = askForm(member);
  const goBack = () => show(screen.fromMenu ? { verb: "" } : CLOSED);
  const back = button({ label: say("ui.back"), command: "" }, "", `‹ ${say("ui.back")}`, goBack);
  if (!form) return html`<div class="sc-bar">${back}${waiting(reply)}</div>`;
  const { label, verb } = form.button;
  const asking = { label, verb, command: "", why: say("ui.asking"), brief: "…" };
  const go = reply ? { ...form.button, command: commandFor(form, member) } : asking;
  const minor = form.pickers.filter((picker) => picker.minor);
  return html`<div class="sc-form" role="group" aria-label=${say(`action.${verb}`)}>
      ${form.pickers.filter((picker) => !picker.minor).map(pickerRow)}
      ${minor.length ? html`<span class="sc-term">${say("ui.modifiers")}</span><div class="sc-minor">${minor.map(list)}</div>` : nothing}
    </div>
    <div class="sc-go">
      ${back}<span class="sc-quiet sc-grow" role="status">${reply ? (go.why ?? form.button.working) : nothing}</span>
      ${actionButton({ ...go, brief: reply ? "" : "…" }, "sc-large sc-primary")}
    </div>`;
}

/** @param {Button} spec */
function entry(spec) {
  if (!spec.form) return actionButton(spec, "sc-line-item");
  const opener = { ...spec, label: say("button.opens", { action: spec.label }), why: undefined };
  return actionButton(opener, `sc-line-item ${spec.why ? "sc-unlikely" : ""}`, () => openChoices(spec));
}

/** @param {Button} spec */
function small(spec) {
  return button(spec, "", spec.brief ? html`${spec.label}: <small>${spec.brief}</small>` : undefined);
}

/** @param {MemberPanel} member @param {Button[]} offers Those that have no room in the tracker itself. */
export function menu(member, offers) {
  if (screen.verb) return choices(member);
  const reply = answerTo(`odds as=${member.id}`);
  if (!reply?.menu) return waiting(reply);
  const { actions, turn } = reply.menu;
  const allowedFirst = (/** @type {Button[]} */ all) => all.toSorted((one, other) => Number(!!one.why) - Number(!!other.why));
  return html`<div class="sc-menu" role="group" aria-label=${say("ui.more_spoken")}>${allowedFirst(actions).map(entry)}</div>
    <div class="sc-bar">${allowedFirst([...turn, ...offers]).map(small)}</div>`;
}
