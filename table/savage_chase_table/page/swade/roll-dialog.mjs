/** The dialog in which a roll's modifiers are ticked. It resolves only once its chat message exists. */
import { Panel } from "../api/dialog.mjs";
import { rollDie, rollFormula } from "../api/enrich.mjs";
import { localize } from "../api/i18n.mjs";
import { ChatMessage } from "../api/messages.mjs";
import { escapeHTML } from "../api/utils.mjs";
import { h } from "../ui/dom.mjs";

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
 * @param {Data} actor
 * @param {Data | undefined} token
 * @param {Data} skill
 * @param {Data[]} modifiers
 */
async function post(actor, token, skill, modifiers) {
  const sides = [skill.system.die.sides, ...(actor.isWildcard ? [skill.system["wild-die"].sides] : [])];
  const active = modifiers.filter((modifier) => !modifier.ignore);
  const total = active.reduce((sum, { value }) => sum + rollFormula(String(value)), Math.max(...sides.map(ace)));
  const roll = { class: "TraitRoll", formula: sides.map((each) => `d${each}`).join(" or "), total, modifiers };
  const message = await ChatMessage.create({
    content: String(total),
    flavor: escapeHTML(skill.name),
    speaker: { scene: token?.parent.id ?? null, actor: actor.id, token: token?.id ?? null, alias: actor.name },
    rolls: [JSON.stringify(roll)],
  });
  return message.rolls[0];
}

/**
 * @param {Data} actor
 * @param {Data | undefined} token
 * @param {Data} skill
 * @param {Data[]} modifiers
 * @returns {Promise<Data | null>} Null if it was cancelled.
 */
export function rollDialog(actor, token, skill, modifiers) {
  return new Promise((resolve, reject) => {
    const boxes = modifiers.map((modifier) => h("input", { type: "checkbox", checked: !modifier.ignore }));
    const submit = h("button", { type: "submit", autofocus: true }, "Roll");
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      submit.disabled = true;
      const ticked = modifiers.map((modifier, index) => ({ ...modifier, ignore: !boxes[index].checked }));
      void post(actor, token, skill, ticked)
        .then(resolve, reject)
        .then(() => panel.close());
    };
    const draw = () =>
      h(
        "form",
        { className: "table-form", onsubmit },
        ...modifiers.map((each, index) => h("label", { className: "modifier" }, boxes[index], describeModifier(each))),
        modifiers.length ? null : h("p", {}, "No modifiers."),
        h(
          "footer",
          { className: "form-footer" },
          submit,
          h("button", { type: "button", onclick: () => panel.close() }, "Cancel"),
        ),
      );
    const options = {
      classes: ["roll-dialog"],
      window: { title: `${actor.name}: ${skill.name}` },
      position: { width: 320 },
    };
    const panel = new Panel(options, draw, () => resolve(null));
    void panel.render({ force: true });
  });
}
