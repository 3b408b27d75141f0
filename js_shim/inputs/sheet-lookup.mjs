// Finds, in what the engine has published, what the chase makes of a roll on a sheet. `view/sheet_attacks.py` writes it.
import { viewOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { runQuietly } from "./run.mjs";

/**
 * @typedef {object} SheetAttack
 * @property {string} command Counts it as the action.
 * @property {string} refusal Why it may not be made, if so.
 * @property {SheetModifier[]} modifiers
 * @property {string} assumed The name of its target, if none was targeted.
 */

export function published() {
  return viewOf(canvas.scene).attacks;
}

/** @param {Actor | null | undefined} actor */
export function figureOf(actor) {
  const token = actor?.token?.id ?? "";
  return published()?.figures.find((figure) => figure.actor === actor?.uuid || figure.tokens.includes(token));
}

/** @param {number[]} places */
function modifiersAt(places) {
  return places.flatMap((place) => published()?.modifiers[place] ?? []);
}

/** What an actor's card adds to their rolls and their damage, if they are in the chase. @param {Actor | null} actor */
export function jokerOf(actor) {
  const figure = figureOf(actor);
  return figure && modifiersAt(figure.joker);
}

/** What the chase adds to a skill that they use on their turn. @param {Actor} actor */
export function actingOf(actor) {
  return modifiersAt(published()?.members[figureOf(actor)?.member ?? ""]?.acting ?? []);
}

/** @param {Item | null | undefined} item @returns {item is Item} */
export function isHarmful(item) {
  const type = String(item?.type);
  return type === "weapon" || (type === "power" && Boolean(/** @type {any} */ (item?.system)?.damage));
}

/**
 * @param {Actor} actor Who rolls.
 * @param {Pick<Item, "id" | "actor">} item
 * @param {Item | null | undefined} [skill]
 * @returns {SheetAttack | null} Null if it is no attack on a foe in the chase.
 */
export function attackWith(actor, item, skill) {
  const [attacks, attacker] = [published(), figureOf(actor) ?? figureOf(item.actor)];
  if (!attacks || !attacker) return null;
  const token = [...game.user.targets][0]?.id;
  const target = token ? attacks.figures.find((figure) => figure.tokens.includes(token)) : undefined;
  if (token && !target) return null;
  const swung = /** @type {any} */ (skill?.system)?.swid === "fighting";
  const command = `attacked ${target?.id ?? ""} ${swung ? "melee" : ""} as=${attacker.member} weapon=${item.id}`;
  const member = attacks.members[attacker.member];
  const refusal = member ? member.refusal : attacks.out_of_turn;
  if (refusal) return { command, refusal, modifiers: [], assumed: "" };
  const ways = member.weapons[item.id ?? ""];
  const index = target ? attacks.targets.indexOf(target.id) : 0;
  const result = attacks.results[((swung && ways?.swung) || ways?.usual)?.[index]];
  if (result === undefined) return null;
  const modifiers = modifiersAt(result.modifiers);
  return { command, refusal: result.refusal, modifiers, assumed: target ? "" : attacks.nearest };
}

/** Dice are left out, as only the engine's own numbers can have changed. @param {{value: unknown}[]} modifiers */
export function sumOf(modifiers) {
  return modifiers.reduce((sum, { value }) => sum + (Number(value) || 0), 0);
}

/**
 * The engine compares `used` with what the roll should have had, and says so if they differ.
 * @param {string} command @param {number} used @param {"swade" | "better-rolls" | "swade-tools"} by
 */
export function count(command, used, by) {
  runQuietly(`${command} used=${used} by=${by}`).then(({ reply }) => {
    if (!reply.ok) notify("warn", say("sheet.not_counted", { why: reply.text }));
  }, console.error);
}

/** An attack that the chase knows nothing of must not pass for one of its own. @param {Actor} actor @param {Item} item */
export function warnIfByMap(actor, item) {
  if (String(item.type) === "weapon" && figureOf(actor)) notify("warn", say("sheet.by_the_map"));
}
