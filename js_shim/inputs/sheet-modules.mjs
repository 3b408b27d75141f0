// Better Rolls and SWADE Tools build their own rolls, which cannot be stopped, and measure range on the map.
// Each attack is counted once it is made, and the engine posts whatever must be added to it.
import { ID } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";
import { offerToCount } from "./sheet-actions.mjs";
import { attackWith, count, jokerOf, isHarmful, sumOf, warnIfByMap } from "./sheet-lookup.mjs";

/** Better Rolls keeps a modifier's name but not where it came from. @param {string} label */
const marked = (label) => say("sheet.from_chase", { label });

/** Puts on a new card, ticked, the modifiers that only the chase knows of. @param {BetterRollsCard} card */
export function onBetterRollsCard(card) {
  const attack = isHarmful(card.item) && attackWith(card.actor, card.item, card.skill);
  if (!attack || !card.action_sections) return;
  const toHit = attack.modifiers.filter(({ kind }) => kind === "chase" || kind === "actions");
  const codes = [
    ...toHit.map(({ label, value }) => ({ name: marked(label), skillMod: value })),
    ...(jokerOf(card.actor) ?? []).map(({ label, value }) => ({
      name: say("sheet.damage_from_chase", { label }),
      dmgMod: value,
    })),
  ];
  const actions = codes.map((code, index) => ({
    name: code.name,
    code: { ...code, id: `${ID}-${index}` },
    selected: true,
    has_skill_mod: "skillMod" in code,
    has_damage_mod: "dmgMod" in code,
  }));
  if (!actions.length) return;
  card.action_sections.none ??= { action_groups: {} };
  card.action_sections.none.action_groups[ID] = { name: say("sheet.group"), id: ID, actions, single_choice: false };
}

/** @param {BetterRollsCard} card */
export function onBetterRollsRoll(card) {
  const { actor, item, skill, message } = card;
  const roll = card.traitRoll ?? card.trait_roll;
  // The hook also follows each reroll.
  if (!item || roll?.rolls.length !== 1) return;
  const attack = isHarmful(item) && attackWith(actor, item, skill);
  if (!attack) {
    warnIfByMap(actor, item);
    return offerToCount(message, actor, item.name);
  }
  const starts = [marked(""), game.i18n.localize("BRSW.Range")];
  const used = roll.modifiers.filter(({ name }) => starts.some((start) => name.startsWith(start)));
  count(attack.command, sumOf(used), "better-rolls");
}

/** Its rerolls are posted without these flags, which are added later. @param {ChatMessage} message */
export function onSwadeToolsRoll(message) {
  /** @type {{rolltype?: string, itemroll?: string, skill?: string} | undefined} */
  const flags = /** @type {any} */ (message._source.flags)["swade-tools"];
  if (!flags || !(flags.rolltype === "skill" || (flags.rolltype === "attribute" && flags.itemroll))) return;
  const { speaker } = message;
  const actor = canvas.scene?.tokens.get(speaker.token ?? "")?.actor ?? game.actors.get(speaker.actor ?? "");
  if (!actor) return;
  const item = actor.items.get(flags.itemroll ?? "");
  const skill = actor.items.find(({ name }) => name === flags.skill);
  // An item that is not the roller's own is a vehicle's weapon.
  const attack =
    flags.itemroll && (!item || isHarmful(item)) && attackWith(actor, { id: flags.itemroll, actor }, skill);
  if (attack) return count(attack.command, 0, "swade-tools");
  if (item) warnIfByMap(actor, item);
  offerToCount(message, actor, item?.name ?? flags.skill ?? "");
}
