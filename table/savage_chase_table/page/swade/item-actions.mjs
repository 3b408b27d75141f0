/** What the buttons of a weapon or a power do: swade's own rolls, unless a module has taken them over. */
import { Hooks } from "../api/hooks.mjs";
import { notifications } from "../api/notifications.mjs";
import { state } from "../api/state.mjs";
import { betterRollsCard } from "./better-rolls.mjs";
import { BETTER_ROLLS, isActive, SWADE_TOOLS } from "./settings.mjs";
import { swadeToolsRoll } from "./swade-tools.mjs";

const OFF_HAND = 2;

/**
 * A vehicle's weapon is fired by its gunner, or else by its operator.
 * @param {Data} item
 * @returns {Data | null}
 */
export function userOf(item) {
  const { type, system } = item.actor;
  return type === "vehicle" ? (system.getCrewMemberForWeapon(item) ?? system.operator) : item.actor;
}

/**
 * @param {Data} item
 * @returns {Data[]}
 */
function itemModifiers({ type, system, actor }) {
  const ofWeapon = [
    ...actor.system.stats.globalMods.attack,
    { label: "Off-hand", value: system.equipStatus === OFF_HAND && !actor.flags.swade?.ambidextrous ? -2 : 0 },
    { label: "Trademark Weapon", value: system.trademark },
  ];
  return [{ label: "Item", value: system.actions.traitMod }, ...(type === "weapon" ? ofWeapon : [])];
}

/**
 * @param {Data} item
 * @param {string} [key] One of the item's additional actions.
 */
export async function attack(item, key = "formula") {
  const actor = /** @type {Data} */ (userOf(item));
  const action = item.system.actions.additional[key] ?? {};
  const trait = action.override || item.system.actions.trait;
  const skill = actor.items.find((/** @type {Data} */ each) => each.type === "skill" && each.name === trait);
  if (isActive(BETTER_ROLLS)) return betterRollsCard(actor, item, skill);
  if (isActive(SWADE_TOOLS)) return swadeToolsRoll(actor, item, skill);
  const shots = action.resourcesUsed ?? 1;
  if (!item.canExpendResources(shots)) return void notifications.warn("Not enough ammunition.");
  const additionalMods = [{ label: action.name, value: action.modifier }, ...itemModifiers(item)];
  const options = { item, additionalMods, rof: action.dice };
  const attribute = trait.toLowerCase() in actor.system.attributes;
  const roll = await (attribute
    ? actor.rollAttribute(trait.toLowerCase(), options)
    : actor.rollSkill(skill?.id, options));
  if (!roll) return;
  if (!item.system.isMelee) await item.consume(shots);
  Hooks.call("swadeAction", actor, item, key, roll, state.userId);
}

/**
 * @param {Data} item
 * @param {string} [key] One of the item's additional actions.
 */
export async function damage(item, key = "damage") {
  const action = item.system.actions.additional[key] ?? {};
  const additionalMods = [
    { label: item.name, value: item.system.actions.dmgMod },
    { label: action.name, value: action.modifier },
  ];
  const roll = await item.rollDamage({ additionalMods, dmgOverride: action.override });
  if (roll) Hooks.call("swadeAction", userOf(item), item, key, roll, state.userId);
}
