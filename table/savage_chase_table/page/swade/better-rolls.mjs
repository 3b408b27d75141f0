/** Better Rolls' card for an item. It builds its own roll, so none of swade's roll hooks fire. */
import { targetsOf } from "../api/canvas.mjs";
import { Panel } from "../api/dialog.mjs";
import { Hooks } from "../api/hooks.mjs";
import { localize } from "../api/i18n.mjs";
import { ChatMessage } from "../api/messages.mjs";
import { me } from "../api/state.mjs";
import { strict } from "../api/strict.mjs";
import { escapeHTML } from "../api/utils.mjs";
import { h } from "../ui/dom.mjs";
import { mapRange } from "./attack-modifiers.mjs";
import { describeModifier, evaluate, speakerOf } from "./roll-dialog.mjs";
import { tokenOf, traitDice, traitModifiers, UNSKILLED } from "./rolls.mjs";

/**
 * @param {Data} card
 * @returns {Data[]}
 */
const actionsOf = (card) =>
  Object.values(card.action_sections).flatMap((section) =>
    Object.values(section.action_groups).flatMap((group) => group.actions),
  );

/**
 * The range is the map's, to whoever is targeted as the dice are rolled.
 * @param {Data} card
 * @param {Data} skill
 * @returns {Data[]}
 */
function modifiersOf(card, skill) {
  const [token, target] = [tokenOf(card.actor), targetsOf(me())[0]];
  const measured = token && target && card.item.type === "weapon" && !card.item.system.isVehicular;
  const range = measured ? mapRange(card.item, token, target) : undefined;
  const chosen = actionsOf(card).filter((action) => action.selected);
  const additional = [
    { label: `${localize("BRSW.Range")} (map)`, value: range?.value },
    ...chosen.map(({ code }) => ({ label: code.name, value: code.skillMod })),
  ];
  const all = traitModifiers(card.actor, skill.name, skill.system, skill.system.attribute, additional);
  return all.map(({ label, value }) => ({ name: label, value }));
}

/**
 * A reroll keeps the modifiers. Either way the card's message is updated, and no new one is made.
 * @param {Data} card
 * @param {Data} skill
 */
async function roll(card, skill) {
  const { rolls, modifiers } = card.trait_roll;
  if (!rolls.length) modifiers.push(...modifiersOf(card, skill));
  const listed = modifiers.map((/** @type {Data} */ { name, value }) => ({ label: name, value }));
  rolls.push(evaluate(traitDice(card.actor, skill.system), listed));
  const line = [card.item.name, ...listed.map(describeModifier)].join(", ");
  await card.message.update({ content: `<p>${escapeHTML(line)}: <b>${rolls.at(-1).total}</b></p>` });
  Hooks.call("BRSW-RollItem", card, null);
}

/**
 * @param {Data} actor
 * @param {Data} item
 * @param {Data} [skill]
 */
export async function betterRollsCard(actor, item, skill = UNSKILLED) {
  const trait_roll = strict("A Better Rolls roll", { rolls: [], modifiers: [] });
  const members = { actor, item, skill, trait_roll, action_sections: {}, message: undefined };
  /** @type {Data} */
  const card = strict("A Better Rolls card", members, ["message", "traitRoll"]);
  Hooks.call("BRSWCardActionsPopulated", card);
  card.message = await ChatMessage.create({ content: `<p>${escapeHTML(item.name)}</p>`, speaker: speakerOf(actor) });
  const tick = (/** @type {Data} */ action) => {
    const onchange = () => (action.selected = !action.selected);
    const box = h("input", { type: "checkbox", checked: action.selected, onchange });
    return h("label", { className: "modifier" }, box, action.name);
  };
  const button = h("button", { type: "button", onclick: () => roll(card, skill).catch(reportError) }, "Roll");
  const options = {
    classes: ["better-rolls"],
    window: { title: `Better Rolls: ${item.name}` },
    position: { width: 320 },
  };
  const draw = () => h("div", { className: "table-form" }, ...actionsOf(card).map(tick), button);
  await new Panel(options, draw).render({ force: true });
}
