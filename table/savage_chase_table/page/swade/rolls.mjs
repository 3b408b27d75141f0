/** A skill roll from a sheet, with swade's hooks in swade's order. */
import { targetsOf } from "../api/canvas.mjs";
import { centreOf, measure } from "../api/grid.mjs";
import { Hooks } from "../api/hooks.mjs";
import { localize } from "../api/i18n.mjs";
import { me, state } from "../api/state.mjs";
import { only, strict } from "../api/strict.mjs";
import { RANGE, UNSTABLE } from "./config.mjs";
import { woundPenalty } from "./prepare.mjs";
import { rollDialog } from "./roll-dialog.mjs";

/** Not on the sheet, so it has neither an id nor an actor. */
const UNSKILLED = strict("Item", {
  id: null,
  actor: null,
  type: "skill",
  name: "Unskilled Attempt",
  system: { swid: "unskilled-attempt", die: { sides: 4, modifier: -2 }, "wild-die": { sides: 6 }, effects: [] },
});

/**
 * @param {Data} actor
 * @param {string | null | undefined} skillId
 * @param {Data} [options]
 * @returns {Promise<Data | null>}
 */
export async function rollSkill(actor, skillId, options = {}) {
  only("Actor.rollSkill", options, ["item", "additionalMods"]);
  if (actor.type === "vehicle") return null;
  const skill = actor.items.get(skillId) ?? UNSKILLED;
  const token = actor.token ?? state.viewed?.tokens.find((/** @type {Data} */ each) => each.actor === actor);
  if (options.item?.type === "weapon") {
    const added = attackModifiers(actor, token, skill, options.item);
    if (added.length) (options.additionalMods ??= []).push(...added);
  }
  const modifiers = traitModifiers(actor, skill, options);
  // Both hooks get this roll, which is never evaluated: the dialog builds another.
  const roll = strict("TraitRoll", { modifiers, total: undefined });
  if (!Hooks.call("swadePreRollSkill", actor, skill, roll, modifiers, options)) return null;
  const result = await rollDialog(actor, token, skill, modifiers);
  // This fires when the dialog was cancelled too. Only the chat message, which has come already, tells them apart.
  Hooks.callAll("swadeRollSkill", actor, skill, roll, modifiers, options);
  return result;
}

/**
 * @param {Data} actor
 * @param {Data | undefined} token
 * @param {Data} skill
 * @param {Data} item
 */
function attackModifiers(actor, token, skill, item) {
  const target = targetsOf(me())[0];
  // A weapon whose Range Type was never set is neither.
  const [shoots, strikes] = [[1, 2].includes(item.system.rangeType), [0, 2].includes(item.system.rangeType)];
  const fighting = skill.system.swid === "fighting";
  const [ranged, melee] = [shoots && (!strikes || !fighting), strikes && (!shoots || fighting)];
  /** @type {Data[]} */
  const found = [];
  // The table has no regions, so a scene's flag stands for one that covers it.
  const steady = actor.items.some((/** @type {Data} */ each) => each.system.swid === "steady-hands");
  if (ranged && !steady && token?.parent.getFlag("world", "unstablePlatform")) found.push(UNSTABLE);
  if (token && target) {
    const distance = measure(token.parent._source.grid, centreOf(token), centreOf(target));
    const { short, medium, long } = item.range ?? {};
    if (distance > short) found.push(distance > long ? RANGE.extreme : distance > medium ? RANGE.long : RANGE.medium);
    if (target.actor?.system.status?.isVulnerable) found.push({ label: "SWADE.TargetVulnerable", value: "+2" });
    const scale = (/** @type {Data | null} */ who) => who?.system.stats?.scale ?? who?.system.scale ?? 0;
    const difference = scale(target.actor) - scale(item.actor);
    if (difference) found.push({ label: "SWADE.ScaleDifference", value: difference });
  }
  // The hook has had two forms. The earlier, shown on 13, gives copies with translated labels.
  const earlier = state.generation < 14;
  const mods = earlier ? found.map(({ label, value }) => ({ label: localize(label), value })) : found;
  const best = earlier ? [undefined, undefined] : [{ bestCover: undefined, bestIllumination: undefined }];
  Hooks.call("swadeCalculateDefaultAttackMods", token, target, skill, item, ranged, melee, mods, ...best);
  return mods;
}

/**
 * @param {Data} actor
 * @param {Data} skill
 * @param {Data} options
 * @returns {Data[]}
 */
function traitModifiers(actor, skill, options) {
  const { stats, fatigue, status } = actor.system;
  // The table has no combat tracker, so an actor's flag stands for a Joker held there.
  const joker = actor.getFlag("world", "combatJoker") ? (actor.getFlag("swade", "jokerBonus") ?? 2) : 0;
  return [
    { label: skill.name, value: Number(skill.system.die.modifier) },
    { label: "Wounds", value: -woundPenalty(actor.system) },
    { label: "Fatigue", value: -Math.max(fatigue.value - fatigue.ignored, 0) },
    ...(options.additionalMods ?? []),
    { label: localize("SWADE.Joker"), value: joker },
    { label: "Distracted", value: status.isDistracted ? -2 : 0 },
    ...skill.system.effects,
    ...stats.globalMods.trait,
    ...(stats.globalMods[skill.system.attribute] ?? []),
    ...(options.item?.type === "weapon" ? stats.globalMods.attack : []),
  ].filter((modifier) => modifier.value);
}
