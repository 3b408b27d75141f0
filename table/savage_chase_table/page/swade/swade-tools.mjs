/** SWADE Tools' roll for an item. It has no hook for modifiers, and puts the map's range on the target number. */
import { targetsOf } from "../api/canvas.mjs";
import { Hooks } from "../api/hooks.mjs";
import { ChatMessage } from "../api/messages.mjs";
import { settings } from "../api/settings.mjs";
import { me, state } from "../api/state.mjs";
import { escapeHTML } from "../api/utils.mjs";
import { mapRange } from "./attack-modifiers.mjs";
import { evaluate, speakerOf } from "./roll-dialog.mjs";
import { tokenOf, traitDice, traitModifiers, UNSKILLED } from "./rolls.mjs";
import { SWADE_TOOLS } from "./settings.mjs";

/**
 * @param {Data} actor
 * @param {Data} item
 * @param {Data} [skill]
 */
export async function swadeToolsRoll(actor, item, skill = UNSKILLED) {
  const { attack } = actor.system.stats.globalMods;
  const modifiers = traitModifiers(actor, skill.name, skill.system, skill.system.attribute, attack);
  const roll = { ...evaluate(traitDice(actor, skill.system), modifiers), class: "SwadeRoll" };
  // The system fires this hook too, but after its message.
  Hooks.call("swadeAction", actor, item, "formula", roll, state.userId);
  const [token, target] = [tokenOf(actor), targetsOf(me())[0]];
  const measured = token && target && !settings.get(SWADE_TOOLS, "ignoreRange");
  const needed = 4 - ((measured && mapRange(item, token, target)?.value) || 0);
  // `usetarget` is filled in only for damage.
  const flags = { itemroll: item.id, useactor: actor.id, rolltype: "skill", useaction: "formula", usetarget: "" };
  await ChatMessage.create({
    content: String(roll.total),
    flavor: escapeHTML(`${item.name}, needing ${needed}`),
    speaker: speakerOf(actor),
    rolls: [JSON.stringify(roll)],
    flags: { [SWADE_TOOLS]: flags },
  });
}
