/** The modifiers that swade gives a weapon's attack by itself, from the map and the two sheets. */
import { targetsOf } from "../api/canvas.mjs";
import { centreOf, measure } from "../api/grid.mjs";
import { Hooks } from "../api/hooks.mjs";
import { localize } from "../api/i18n.mjs";
import { me, state } from "../api/state.mjs";
import { RANGE, UNSTABLE, VULNERABLE } from "./config.mjs";

/**
 * @param {Data | null | undefined} actor
 * @param {string} swid
 */
const edge = (actor, swid) =>
  actor?.items.find((/** @type {Data} */ item) => item.type === "edge" && item.system.swid === swid);

/** @param {Data | null | undefined} actor */
const scaleOf = (actor) => actor?.system.stats?.scale ?? actor?.system.scale ?? 0;

/**
 * @param {Data | null | undefined} actor
 * @param {string[]} kinds
 * @returns {Data[]}
 */
const effects = (actor, kinds) =>
  kinds.flatMap((kind) => actor?.system.stats?.globalMods[kind] ?? []).map(({ label, value }) => ({ label, value }));

/**
 * The penalty for the distance between two tokens on the map. It has no upper limit.
 * @param {Data} item
 * @param {Data} token
 * @param {Data} target
 * @returns {Data | undefined}
 */
export function mapRange(item, token, target) {
  const distance = measure(token.parent._source.grid, centreOf(token), centreOf(target));
  const { short, medium, long } = item.range ?? {};
  if (distance > short) return distance > long ? RANGE.extreme : distance > medium ? RANGE.long : RANGE.medium;
}

/**
 * @param {Data} actor
 * @param {Data | undefined} token
 * @param {Data} skill
 * @param {Data} item
 * @returns {Data[]}
 */
export function attackModifiers(actor, token, skill, item) {
  const target = targetsOf(me())[0];
  const { isRanged, isMelee } = item.system;
  const fighting = skill.system.swid === "fighting";
  const [ranged, melee] = [isRanged && (!isMelee || !fighting), isMelee && (!isRanged || fighting)];
  // The hook has had two forms. The earlier, shown on 13, translates its labels and knows fewer effects.
  const earlier = state.generation < 14;
  const kinds = [...(ranged ? ["Ranged"] : []), ...(melee ? ["Melee"] : [])];
  /** @type {(Data | undefined | false)[]} */
  const found = earlier
    ? []
    : effects(
        actor,
        kinds.map((kind) => `attack${kind}`),
      );
  // The table has no regions, so a scene's flag stands for one that covers it.
  if (ranged && !edge(actor, "steady-hands") && token?.parent.getFlag("world", "unstablePlatform"))
    found.push(UNSTABLE);
  let bestCover;
  if (token && target) {
    const [dodge, acrobat] = [edge(target.actor, "dodge"), edge(target.actor, "combat-acrobat")];
    if (ranged && dodge) bestCover = { label: dodge.name, value: -2 };
    const difference = scaleOf(target.actor) - scaleOf(item.actor);
    found.push(
      earlier && bestCover,
      acrobat && { label: acrobat.name, value: -1 },
      mapRange(item, token, target),
      target.actor?.statuses.has("vulnerable") && VULNERABLE,
      difference !== 0 && { label: "SWADE.ScaleDifference", value: difference },
      ...(earlier
        ? []
        : effects(
            target.actor,
            ["", ...kinds].map((kind) => `targetAttack${kind}`),
          )),
    );
  }
  const listed = found.flatMap((each) => each || []);
  const modifiers = earlier ? listed.map(({ label, value }) => ({ label: localize(label), value })) : listed;
  const best = { bestCover, bestIllumination: undefined };
  const last = earlier ? Object.values(best) : [best];
  Hooks.call("swadeCalculateDefaultAttackMods", token, target, skill, item, ranged, melee, modifiers, ...last);
  return earlier ? modifiers : [...modifiers, ...Object.values(best).flatMap((each) => each ?? [])];
}
