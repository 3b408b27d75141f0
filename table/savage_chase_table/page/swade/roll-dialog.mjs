/** The dialog in which a roll's modifiers are ticked. It resolves only once its chat message exists. */
import { Panel } from "../api/dialog.mjs";
import { rollDie } from "../api/enrich.mjs";
import { Hooks } from "../api/hooks.mjs";
import { localize } from "../api/i18n.mjs";
import { ChatMessage } from "../api/messages.mjs";
import { strict } from "../api/strict.mjs";
import { escapeHTML } from "../api/utils.mjs";
import { h } from "../ui/dom.mjs";
import { tokenOf } from "./rolls.mjs";

/** @typedef {{actor: Data, name: string, kind: string, dice: string[], roll: Data, mods: Data[]}} Context */

/** @param {Data} modifier */
export const describeModifier = ({ label, value }) => `${localize(label)} ${/^[+-]/.test(value) ? "" : "+"}${value}`;

/**
 * @param {number} sides
 * @returns {number}
 */
function ace(sides) {
  const face = rollDie(sides);
  return face === sides && sides > 1 ? face + ace(sides) : face;
}

/**
 * The total of a sum such as "2d6+1", in which every die aces.
 * @param {string | number} formula
 */
function totalOf(formula) {
  let total = 0;
  for (const [, sign, count, sides] of String(formula).matchAll(/([+-]?)\s*(?=\d|d\d)(\d*)(?:d(\d+))?/g)) {
    const faces = sides ? Array.from({ length: Number(count || 1) }, () => ace(Number(sides))) : [Number(count)];
    for (const face of faces) total += sign === "-" ? -face : face;
  }
  return total;
}

/**
 * @param {string[]} dice
 * @param {Data[]} modifiers
 */
export function evaluate(dice, modifiers) {
  const active = modifiers.filter((modifier) => !modifier.ignore);
  const total = active.reduce((sum, { value }) => sum + totalOf(value), Math.max(...dice.map(totalOf)));
  return { formula: dice.join(" or "), total, modifiers, terms: [{ options: {} }] };
}

/** @param {Data} actor */
export function speakerOf(actor) {
  const token = tokenOf(actor);
  return { scene: token?.parent.id ?? null, actor: actor.id, token: token?.id ?? null, alias: actor.name };
}

/**
 * What a listener has put on the terms of the roll is kept, and so reaches the message.
 * @param {Context} context
 * @param {Data[]} modifiers
 */
async function post({ actor, name, kind, dice, roll }, modifiers) {
  const rolled = { ...evaluate(dice, modifiers), class: kind, terms: roll.terms };
  const message = await ChatMessage.create({
    content: String(rolled.total),
    flavor: escapeHTML(name),
    speaker: speakerOf(actor),
    rolls: [JSON.stringify(rolled)],
  });
  return message.rolls[0];
}

/** The dialog's own penalty for several actions, which it adds to whatever is listed. */
function severalActions() {
  const choice = (/** @type {number} */ value) =>
    h(
      "label",
      { className: "modifier", style: "gap:0" },
      h("input", { type: "radio", name: "map", value, checked: !value }),
      ` ${value || "None"}`,
    );
  return h("div", { className: "row" }, localize("SWADE.MAPenalty.Label"), ...[0, -2, -4].map(choice));
}

/**
 * @param {Context} context
 * @returns {Promise<Data | null>} Null if it was cancelled.
 */
export function rollDialog(context) {
  const { actor, name, kind, roll, mods } = context;
  return new Promise((resolve, reject) => {
    const boxes = mods.map((modifier) => h("input", { type: "checkbox", checked: !modifier.ignore }));
    const submit = h("button", { type: "submit", autofocus: true }, "Roll");
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      submit.disabled = true;
      /** @type {Data[]} */
      const ticked = mods.map((modifier, index) => ({ ...modifier, ignore: !boxes[index].checked }));
      const value = Number(new FormData(form).get("map"));
      if (value) ticked.push({ label: localize("SWADE.MAPenalty.Label"), value });
      void post(context, ticked)
        .then(resolve, reject)
        .then(() => panel.close());
    };
    const cancel = h("button", { type: "button", onclick: () => panel.close() }, "Cancel");
    const form = h(
      "form",
      { className: "table-form", onsubmit },
      ...mods.map((each, index) => h("label", { className: "modifier" }, boxes[index], describeModifier(each))),
      mods.length ? null : h("p", {}, "No modifiers."),
      kind === "TraitRoll" && severalActions(),
      h("footer", { className: "form-footer" }, submit, cancel),
    );
    const options = { classes: ["roll-dialog"], window: { title: `${actor.name}: ${name}` }, position: { width: 340 } };
    const panel = new Panel(
      options,
      () => form,
      () => resolve(null),
    );
    const dialog = strict("RollDialog", { ctx: strict("RollDialog.ctx", { roll, mods }) });
    void panel.render({ force: true }).then(() => Hooks.callAll("renderRollDialog", dialog, panel.element));
  });
}
