// Gives an attack rolled from a `swade` sheet the chase's modifiers, as the engine published them, and counts the action.
import { viewOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { runQuietly } from "./run.mjs";

/** @typedef {{group: AttackGroup, figure: AttackFigure}} Place */

/** @type {{weapon: Item, command: string, joker: Pair[], refusal: string} | undefined} From the hook to the dialog. */
let prepared;
/** @type {{actor: Actor, command: string} | undefined} From the dialog to the roll's chat message. */
let rolling;

/** @returns {{range: SwadeModifier[], unstable: SwadeModifier[]}} */
export function systemModifiers() {
  const groups = /** @type {any} */ (CONFIG).SWADE?.rollModifiers;
  const unstable = groups?.attack?.modifiers?.unstable;
  return { range: Object.values(groups?.range?.modifiers ?? {}), unstable: unstable ? [unstable] : [] };
}

/** Labels come as keys or as their translations. @param {SwadeModifier[]} modifiers @param {string[]} labels */
function remove(modifiers, labels) {
  const unwanted = new Set(labels.map((label) => game.i18n.localize(label)));
  modifiers.splice(0, Infinity, ...modifiers.filter(({ label }) => !unwanted.has(game.i18n.localize(label))));
}

/** @param {AttackGroup[]} groups @param {(figure: AttackFigure) => unknown} test @returns {Place | undefined} */
function locate(groups, test) {
  // One actor may crew several vehicles, and then the one whose turn it is is meant.
  for (const group of groups.toSorted((one, other) => Number(other.now) - Number(one.now))) {
    const figure = group.figures.find(test);
    if (figure) return { group, figure };
  }
}

/** @param {AttackGroup[]} groups @param {TokenDocument | null | undefined} token */
function locateToken(groups, token) {
  return locate(groups, (figure) => figure.tokens?.includes(token?.id ?? ""));
}

/**
 * A vehicle's weapon is fired by whoever's skill is rolled, or else by its driver.
 * @param {AttackGroup[]} groups @param {TokenDocument | undefined} source @param {Actor | null | undefined} roller
 */
function locateAttacker(groups, source, roller) {
  const place =
    locate(groups, (figure) => roller && figure.actor === roller.uuid) ??
    locateToken(groups, roller?.token) ??
    locateToken(groups, source);
  if (!place?.figure.ride) return place;
  return locate([place.group], (figure) => !figure.ride);
}

/**
 * @param {TokenDocument | undefined} source @param {TokenDocument | undefined} targetToken
 * @param {Item | undefined} skill @param {Item} weapon @param {boolean} isRanged @param {boolean} isMelee
 * @param {SwadeModifier[]} modifiers
 */
export function addModifiers(source, targetToken, skill, weapon, isRanged, isMelee, modifiers) {
  prepared = undefined;
  const attacks = viewOf(canvas.scene).attacks;
  const attacker = attacks && locateAttacker(attacks.groups, source, skill?.actor ?? weapon.actor);
  if (!attacks || !attacker) return;
  const { group, figure } = attacker;
  const target = locateToken(attacks.groups, targetToken);
  const system = systemModifiers();
  const ours = [...group.own, ...group.joker, ...(figure.always ?? []), ...(target?.group.against ?? [])];
  let refusal = "";
  const reach = [figure, ...group.figures].map((each) => each.reach?.[weapon.id ?? ""]).find(Boolean);
  // The system calls a weapon whose Range Type was never set neither ranged nor melee.
  const ranged = isRanged || (!isMelee && Boolean(reach));
  if (ranged && figure.ranged) {
    remove(modifiers, ["SWADE.UnstablePlatform", ...system.unstable.map(({ label }) => label)]);
    ours.push(...figure.ranged);
  }
  if (target) {
    const steps = Math.abs(group.step - target.group.step);
    const older = ["Medium", "Long", "Extreme"].map((name) => `SWADE.Range.${name}`);
    remove(modifiers, [...older, ...system.range.map(({ label }) => label)]);
    if (ranged && reach) {
      const band = attacks.bands[reach.findIndex((most) => steps <= most)];
      if (!band) refusal = say("sheet.out_of_range");
      else if (band[1]) ours.push(band);
    } else if (isMelee && steps > attacks.melee) refusal = say("sheet.melee_too_far");
    else if (ranged) notify("info", say("sheet.unread_range"));
  } else if (!targetToken) notify("info", say("sheet.no_target"));
  remove(
    modifiers,
    ours.map(([label]) => label),
  );
  modifiers.push(...ours.map(([label, value]) => ({ label, value })));
  const command = `attacked ${target?.figure.id ?? ""} as=${figure.id}`;
  prepared = { weapon, command, refusal, joker: group.joker };
}

/**
 * @param {Actor} actor @param {Item} _skill @param {Roll} _roll @param {SwadeModifier[]} modifiers
 * @param {SwadeRoll} options @returns {boolean} False cancels the roll.
 */
export function beforeRoll(actor, _skill, _roll, modifiers, options) {
  const attack = prepared?.weapon === options.item ? prepared : undefined;
  prepared = rolling = undefined;
  if (!attack) return true;
  if (attack.refusal) {
    notify("warn", attack.refusal);
    return false;
  }
  for (const [label, value] of attack.joker) {
    // The system adds its own if a combat is running too, and the two labels may read the same.
    remove(modifiers, ["SWADE.Joker", label]);
    modifiers.push({ label, value });
  }
  if (!options.suppressChat) rolling = { actor, command: attack.command };
  return true;
}

/**
 * The system's after-roll hook also fires when its dialog is cancelled, so the chat message is the proof of a roll.
 * @param {ChatMessage} message @param {unknown} _options @param {string} userId
 */
export function onRollPosted(message, _options, userId) {
  if (!rolling || userId !== game.user.id || !message.rolls.length || message.speaker.actor !== rolling.actor.id) return;
  runQuietly(rolling.command).then(({ reply }) => {
    if (!reply.ok) notify("warn", say("sheet.not_counted", { why: reply.text }));
  }, console.error);
  rolling = undefined;
}

/** @param {Actor} actor */
export function afterRoll(actor) {
  if (rolling?.actor === actor) rolling = undefined;
}
