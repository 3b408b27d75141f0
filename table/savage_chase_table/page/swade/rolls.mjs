/** Rolls from a sheet, with swade's hooks in swade's order. */
import { Hooks } from "../api/hooks.mjs";
import { localize } from "../api/i18n.mjs";
import { state } from "../api/state.mjs";
import { only, strict } from "../api/strict.mjs";
import { attackModifiers } from "./attack-modifiers.mjs";
import { holdsJoker } from "./combat.mjs";
import { woundPenalty } from "./prepare.mjs";
import { rollDialog } from "./roll-dialog.mjs";
import { rule } from "./settings.mjs";
import { capitalised } from "./statuses.mjs";

const TRAIT_OPTIONS = ["item", "additionalMods", "rof"];

/** Not on the sheet, so it has neither an id nor an actor. */
export const UNSKILLED = strict("Item", {
  id: null,
  actor: null,
  type: "skill",
  name: "Unskilled Attempt",
  system: { swid: "unskilled-attempt", die: { sides: 4, modifier: -2 }, "wild-die": { sides: 6 }, effects: [] },
});

/**
 * @param {Data} actor
 * @returns {Data | undefined}
 */
export const tokenOf = (actor) =>
  actor.token ?? state.viewed?.tokens.find((/** @type {Data} */ each) => each.actor === actor);

/**
 * The hooks get this roll, which is never evaluated. The dialog builds another from the same terms.
 * @param {Data[]} modifiers
 */
const unrolled = (modifiers) => strict("A swade roll", { modifiers, terms: [{ options: {} }], total: undefined });

/**
 * @param {Data} actor
 * @returns {Data[]}
 */
function luck(actor) {
  const inspired = rule("enableConviction") && actor.isWildcard && actor.system.details.conviction.active;
  return [
    { label: localize("SWADE.Joker"), value: holdsJoker(actor) ? (actor.flags.swade?.jokerBonus ?? 2) : 0 },
    { label: "Conviction", value: inspired ? "+1d6x" : 0 },
  ];
}

/**
 * @param {Data} actor
 * @param {string} name
 * @param {Data} trait
 * @param {string} attribute
 * @param {Data[]} [additional]
 * @returns {Data[]}
 */
export function traitModifiers(actor, name, trait, attribute, additional = []) {
  const { stats, fatigue, status } = actor.system;
  return [
    { label: name, value: Number(trait.die.modifier) },
    { label: "Wounds", value: -woundPenalty(actor.system) },
    { label: "Fatigue", value: -Math.max(fatigue.value - fatigue.ignored, 0) },
    ...additional,
    ...luck(actor),
    { label: "Distracted", value: status.isDistracted ? -2 : 0 },
    ...trait.effects,
    ...stats.globalMods.trait,
    ...(stats.globalMods[attribute] ?? []),
  ].filter((modifier) => modifier.value);
}

/**
 * @param {Data} actor
 * @param {Data} trait
 * @returns {string[]} The best of these counts.
 */
export const traitDice = (actor, trait) =>
  [trait.die, ...(actor.isWildcard ? [trait["wild-die"]] : [])].map((die) => `d${die.sides}`);

/**
 * @param {"Skill" | "Attribute"} kind
 * @param {Data} actor
 * @param {any} which What the hooks are told: the skill, or the attribute's key.
 * @param {Data} options
 * @returns {Promise<Data | null>}
 */
async function rollTrait(kind, actor, which, options) {
  const [name, trait] =
    kind === "Skill" ? [which.name, which.system] : [capitalised(which), actor.system.attributes[which]];
  const modifiers = traitModifiers(actor, name, trait, trait.attribute ?? which, options.additionalMods);
  const roll = unrolled(modifiers);
  if (!Hooks.call(`swadePreRoll${kind}`, actor, which, roll, modifiers, options)) return null;
  const result = await rollDialog({
    actor,
    name,
    kind: "TraitRoll",
    dice: traitDice(actor, trait),
    roll,
    mods: modifiers,
  });
  // This fires when the dialog was cancelled too. Only the chat message, which has come already, tells them apart.
  Hooks.callAll(`swadeRoll${kind}`, actor, which, roll, modifiers, options);
  return result;
}

/**
 * @param {Data} actor
 * @param {string | null | undefined} skillId
 * @param {Data} [options]
 */
export async function rollSkill(actor, skillId, options = {}) {
  only("Actor.rollSkill", options, TRAIT_OPTIONS);
  if (actor.type === "vehicle") return null;
  const skill = actor.items.get(skillId) ?? UNSKILLED;
  // A power is no attack to the system, and neither is a weapon that is used with an attribute.
  if (options.item?.type === "weapon") {
    (options.additionalMods ??= []).push(...attackModifiers(actor, tokenOf(actor), skill, options.item));
  }
  return rollTrait("Skill", actor, skill, options);
}

/**
 * @param {Data} actor
 * @param {string} key
 * @param {Data} [options]
 */
export async function rollAttribute(actor, key, options = {}) {
  only("Actor.rollAttribute", options, TRAIT_OPTIONS);
  return actor.type === "vehicle" ? null : rollTrait("Attribute", actor, key, options);
}

/**
 * A vehicle's weapon is rolled as the vehicle's, whoever fired it.
 * @param {Data} item
 * @param {Data} [options]
 * @returns {Promise<Data | null>}
 */
export async function rollDamage(item, options = {}) {
  only("Item.rollDamage", options, ["additionalMods", "dmgOverride"]);
  const { actor } = item;
  const formula = options.dmgOverride || item.system.damage;
  if (!formula) return null;
  const all = [...actor.system.stats.globalMods.damage, ...(options.additionalMods ?? []), ...luck(actor)];
  const modifiers = all.filter((modifier) => modifier.value);
  const roll = unrolled(modifiers);
  // The system's manual says that false cancels the roll, but its code goes on.
  Hooks.call("swadeRollDamage", actor, item, roll, modifiers, options);
  const dice = formula.replace(/@(\w{3})/g, (/** @type {string} */ _, /** @type {string} */ short) => {
    const found = Object.entries(actor.system.attributes ?? {}).find(([key]) => key.startsWith(short));
    return found ? `d${found[1].die.sides}` : "0";
  });
  return rollDialog({ actor, name: `${item.name} damage`, kind: "DamageRoll", dice: [dice], roll, mods: modifiers });
}
