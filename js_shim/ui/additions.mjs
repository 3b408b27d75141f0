// What the GM adds to a chase: the list of what is prepared, and forms that type the commands for more.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { say } from "../foundry/text.mjs";
import { runPressed } from "../inputs/run.mjs";
import { button, present, toggle } from "./parts.mjs";
import { redraw } from "./screen.mjs";

const ROUNDS_OFFERED = 10;
const LASTING = [1, 2, 3, 5];
const PLACES = [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6];

const CLOSED = { kind: "", where: "", missing: "" };
/** The form on show, and what it still lacks. It closes with the round and the scene, since its choices were for those. */
let open = CLOSED;

/** @param {Element | undefined} form */
function reveal(form) {
  requestAnimationFrame(() => form?.scrollIntoView({ block: "nearest" }));
}

/** @param {string} name @param {[string | number, string][]} options An empty value is left out of the command. */
function choice(name, options) {
  return html`<label class="sc-field">
    <span>${say(`add.field.${name}`)}</span>
    <select name=${name} aria-label=${say(`add.field.${name}`)}>
      ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </label>`;
}

/** @param {string} name @param {string} placeholder @param {string} [blank] What it stands for while it is empty. */
function text(name, placeholder, blank = "") {
  return html`<label class="sc-field sc-field-${name}">
    <span>${say(`add.field.${name}`)}</span>
    <input type="text" name=${name} placeholder=${placeholder} data-blank=${blank} />
  </label>`;
}

/** A box that sends the value that it shows until another is typed. @param {string} name @param {string} usual */
const withUsual = (name, usual) => text(name, usual, usual);

/** @param {number} first @returns {[number, string][]} */
function roundsFrom(first) {
  return Array.from({ length: ROUNDS_OFFERED }, (_, n) => [first + n, say("add.round", { n: String(first + n) })]);
}

/** @param {Standings} chase */
function whom(chase) {
  return choice("for", [
    ...["all", "pursuer", "pursued"].map((id) => /** @type {[string, string]} */ ([id, say(`add.for.${id}`)])),
    ...present(chase),
  ]);
}

/** Quotes keep a name from being read as anything else. @param {string} name */
const quoted = (name) => (name ? `"${name.replace(/["“”»]/g, "'")}"` : "");

/** @param {Record<string, string>} typed @returns {[string, string] | undefined} The field, and what to say. */
function missing({ name, victim, aboard }) {
  if (victim === "" && !aboard) return ["victim", say("add.missing.victim")];
  if (name !== "") return undefined;
  if (open.kind !== "reinforcements") return ["name", say("add.missing.name")];
  return canvas.tokens?.controlled.length ? undefined : ["name", say("add.missing.group")];
}

/**
 * Sends the command with the form's fields as its options. A refusal leaves the form as it was typed.
 * @param {Event} event @param {string} start @param {string} fields A selector.
 */
async function add(event, start, fields) {
  const form = /** @type {Element} */ (event.target).closest(".sc-adding");
  const controls = /** @type {HTMLInputElement[]} */ ([...(form?.querySelectorAll(fields) ?? [])]);
  const typed = Object.fromEntries(controls.map((each) => [each.name, each.value.trim() || (each.dataset.blank ?? "")]));
  const [field, why = ""] = missing(typed) ?? [];
  open.missing = why;
  if (field) {
    controls.find((each) => each.name === field)?.focus();
    return redraw();
  }
  const { name = "", aboard = "", victim = "", amount = "", ...options } = typed;
  const words = [start, quoted(name || aboard) || victim, amount];
  const pairs = Object.entries(options).flatMap(([key, value]) => (value ? `${key}=${value}` : []));
  const { reply } = await runPressed({ text: [...words, ...pairs].filter(Boolean).join(" ") });
  if (reply.ok) open = CLOSED;
  redraw();
}

/** @param {string} label @param {string} start @param {string} fields @param {unknown} [content] */
function addButton(label, start, fields, content) {
  const onClick = (/** @type {MouseEvent} */ event) => event.detail < 2 && add(event, start, fields).catch(console.error);
  return button({ label, command: start }, content ? "sc-ready" : "sc-primary", content, onClick);
}

/** @param {string} verb @param {Button[]} made @param {unknown[]} shared For whom and when. @param {unknown[]} own */
function readyOrOwn(verb, made, shared, own) {
  const ready = made.map(({ label, command, note }) =>
    addButton(`${label}: ${note}`, command, ".sc-shared [name]", html`<b>${label}</b><small>${note}</small>`),
  );
  return html`<div class="sc-fields sc-shared">${shared}</div>
    <div class="sc-fields">${ready}</div>
    <div class="sc-fields">${text("name", say("add.own"))}${own}${addButton(say("add.add"), verb, "[name]")}</div>`;
}

/** @type {Record<string, (chase: Standings, ready?: ReadyMade) => unknown>} */
const FORMS = {
  effect(chase, ready) {
    const lasts = LASTING.map((n) => /** @type {[number, string]} */ ([n, say(`add.lasts.${n}`)]));
    const rolls = ["maneuvers", "attacks", "all"].map((id) => /** @type {[string, string]} */ ([id, say(`add.to.${id}`)]));
    const shared = [whom(chase), choice("rounds", [["", say("add.until_removed")], ...lasts])];
    return readyOrOwn("effect", ready?.effect ?? [], shared, [withUsual("mod", "−2"), choice("to", rolls)]);
  },
  hazard(chase, ready) {
    const when = choice("round", [...roundsFrom(Math.max(1, chase.round)), ["clubs", say("add.clubs")]]);
    const own = [text("mod", "0"), text("steps", "1"), text("damage", say("ui.none"))];
    return readyOrOwn("hazard", ready?.hazard ?? [], [whom(chase), when], own);
  },
  reinforcements(chase) {
    const places = PLACES.map((n) => /** @type {[number, string]} */ ([n, String(n).replace("-", "−")]));
    const sides = ["pursuer", "pursued"].map((side) => addButton(say(`add.as.${side}`), `add side=${side}`, "[name]"));
    return html`<div class="sc-fields">
        ${text("name", say("add.selected"))} ${choice("arrives", roundsFrom(Math.max(1, chase.round) + 1))}
        ${choice("at", [["", say("add.usual_place")], ...places])}
      </div>
      <div class="sc-bar"><span class="sc-quiet sc-grow">${say("add.unseen")}</span>${sides}</div>`;
  },
  damage(chase) {
    // Nobody is picked in advance, as a wrong guess would be one press from harming them.
    return html`<div class="sc-fields">
      ${choice("victim", [["", say("add.pick")], ...present(chase)])} ${text("aboard", say("add.aboard"))}
      ${withUsual("amount", "2d6")} ${text("ap", "0")} ${addButton(say("add.deal"), "damage", "[name]")}
    </div>`;
  },
};

/** @param {Prepared} prepared */
function preparedRow({ name, text: description, command }) {
  return html`<li>
    <span class="sc-grow">${description}</span>
    ${button({ label: say("ui.remove", { name }), command }, "sc-remove", "✕")}
  </li>`;
}

/** For the GM alone. @param {View} view @param {unknown} [more] A further button. */
export function additions({ chase, prepared = [], ready }, more = nothing) {
  if (!chase) return nothing;
  const where = `${canvas.scene?.id} ${chase.round}`;
  if (open.where !== where) open = CLOSED;
  const kinds = Object.keys(FORMS).filter((kind) => chase.round || kind !== "damage");
  const toggles = kinds.map((kind) =>
    toggle(say(`add.spoken.${kind}`), `+ ${say(`add.kind.${kind}`)}`, open.kind === kind, () => {
      open = open.kind === kind ? CLOSED : { kind, where, missing: "" };
      redraw();
    }),
  );
  const lacks = open.missing ? html`<p class="sc-refusal" role="alert" ${ref(reveal)}>${open.missing}</p>` : nothing;
  const form = open.kind && keyed(open, html`<div class="sc-adding" ${ref(reveal)}>${FORMS[open.kind](chase, ready)}${lacks}</div>`);
  return html`<div class="sc-additions">
    <div class="sc-bar">${toggles}${more}</div>
    ${form}
    ${prepared.length ? html`<ul class="sc-prepared" aria-label=${say("add.prepared")}>${prepared.map(preparedRow)}</ul>` : nothing}
  </div>`;
}
