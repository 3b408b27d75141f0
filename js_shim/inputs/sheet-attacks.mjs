// Gives an attack rolled from a `swade` sheet the chase's modifiers, as the engine published them, and counts the action.
import { ID } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { offerToCount } from "./sheet-actions.mjs";
import { actingOf, attackWith, count, jokerOf, isHarmful, published, sumOf, warnIfByMap } from "./sheet-lookup.mjs";

/** What the system works out from the map, the two sheets or a Combat, and the chase works out too. */
const REPLACED = [
  ...["SWADE.Range.Medium", "SWADE.Range.Long", "SWADE.Range.Extreme", "SWADE.GangUp"],
  ...["SWADE.UnstablePlatform", "SWADE.ScaleDifference", "SWADE.TargetVulnerable", "SWADE.Joker"],
];
const REPLACED_EDGES = ["dodge", "combat-acrobat"];

/** @type {Map<string, (message: ChatMessage) => void>} For each open dialog, what to do when its roll is posted. */
const awaited = new Map();
/** @type {WeakSet<SwadeModifier[]>} The lists that already hold the penalty for several actions. */
const penalised = new WeakSet();
/** @type {WeakMap<Item, {round: number, damage: SheetModifier[]}>} */
const lastAttacks = new WeakMap();

/** @returns {SwadeModifier[]} */
export function systemModifiers() {
  const groups = /** @type {any} */ (CONFIG).SWADE?.rollModifiers;
  const others = [groups?.attack?.modifiers?.unstable, groups?.trait?.modifiers?.targetVulnerable];
  return [...Object.values(groups?.range?.modifiers ?? {}), ...others].filter(Boolean);
}

/**
 * Labels come as keys or as their translations.
 * @param {SwadeModifier[]} modifiers @param {string[]} labels Those to take out. @param {SheetModifier[]} ours
 */
function replace(modifiers, labels, ours) {
  const unwanted = new Set([...labels, ...ours.map(({ label }) => label)].map((label) => game.i18n.localize(label)));
  const kept = modifiers.filter(({ label }) => !unwanted.has(game.i18n.localize(label)));
  modifiers.splice(0, Infinity, ...kept, ...ours.map(({ label, value }) => ({ label, value })));
  if (ours.some(({ kind }) => kind === "actions")) penalised.add(modifiers);
}

/** The system lists these under their own names, in whatever language. */
function targetsEdges() {
  const items = [...game.user.targets][0]?.document.actor?.items.contents ?? [];
  return items.filter((item) => REPLACED_EDGES.includes(/** @type {any} */ (item.system).swid)).map(({ name }) => name);
}

/**
 * The after-roll hook also fires when a dialog is cancelled, so the chat message is the proof of a roll. The dialog
 * keeps the terms of the roll that it was given, so a mark on them tells which of several open dialogs it came from.
 * @param {Roll} roll @param {(message: ChatMessage) => void} then
 */
function whenPosted(roll, then) {
  const mark = foundry.utils.randomID();
  Object.assign(roll.terms[0].options, { [ID]: mark });
  awaited.set(mark, then);
}

/** @param {Roll | undefined} roll @returns {string} */
function markOf(roll) {
  return /** @type {any} */ (roll?.terms[0]?.options)?.[ID] ?? "";
}

/**
 * An attribute is mostly rolled to resist something, so only a skill or a power may be an action.
 * @param {Actor} actor @param {string | undefined} name Of the skill or power.
 * @param {Roll} roll @param {SwadeModifier[]} modifiers
 */
function beforeOtherRoll(actor, name, roll, modifiers) {
  const joker = jokerOf(actor);
  if (!joker) return;
  replace(modifiers, ["SWADE.Joker"], name ? [...joker, ...actingOf(actor)] : joker);
  if (name) whenPosted(roll, (message) => offerToCount(message, actor, name));
}

/**
 * @param {Actor} actor @param {Item | string} trait A skill, or an attribute's key.
 * @param {Roll} roll @param {SwadeModifier[]} modifiers @param {SwadeRollOptions} options
 * @returns {boolean} False cancels the roll.
 */
export function beforeRoll(actor, trait, roll, modifiers, { item }) {
  const skill = typeof trait === "string" ? undefined : trait;
  // Somebody who resists a power rolls with the caster's item.
  const own = item && (item.actor === actor || String(item.actor?.type) === "vehicle") ? item : undefined;
  const attack = isHarmful(own) && attackWith(actor, own, skill);
  if (!attack) {
    if (own) warnIfByMap(actor, own);
    beforeOtherRoll(actor, (own ?? skill)?.name, roll, modifiers);
    return true;
  }
  if (attack.refusal) {
    notify("warn", game.user.isGM ? say("sheet.gm_goes_ahead", { why: attack.refusal }) : attack.refusal);
    if (!game.user.isGM) return false;
  }
  if (attack.assumed) notify("info", say("sheet.aimed_at", { name: attack.assumed }));
  replace(
    modifiers,
    [...REPLACED, ...systemModifiers().map(({ label }) => label), ...targetsEdges()],
    attack.modifiers,
  );
  const made = { round: published()?.round ?? 0, damage: jokerOf(own.actor) ?? [] };
  whenPosted(roll, () => {
    lastAttacks.set(own, made);
    count(attack.command, sumOf(attack.modifiers), "swade");
  });
  return true;
}

/** The dialog has a penalty of its own for several actions. @param {SwadeDialog} dialog @param {HTMLElement} element */
export function onDialog(dialog, element) {
  if (!penalised.has(dialog.ctx.mods)) return;
  for (const choice of element.querySelectorAll("input[name=map]")) Object.assign(choice, { disabled: true });
}

/** A reroll keeps the mark, which by then is no longer awaited. @param {ChatMessage} message @returns {boolean} */
export function onRollPosted(message) {
  const mark = markOf(message.rolls[0]);
  awaited.get(mark)?.(message);
  awaited.delete(mark);
  return Boolean(mark);
}

/** @param {Actor} _actor @param {unknown} _trait @param {Roll} roll */
export function afterRoll(_actor, _trait, roll) {
  awaited.delete(markOf(roll));
}

/**
 * Counting the attack may have ended the round, and its damage still belongs to the card that it was made on.
 * @param {Actor} actor @param {Item} item @param {Roll} _roll @param {SwadeModifier[]} modifiers
 */
export function beforeDamage(actor, item, _roll, modifiers) {
  const [round, last] = [published()?.round, lastAttacks.get(item)];
  const ours = round && last && round - last.round <= 1 ? last.damage : jokerOf(actor);
  if (ours) replace(modifiers, ["SWADE.Joker"], ours);
}
