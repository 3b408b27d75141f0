/** What swade makes of stored data: Active Effects first, then the derived values. */
import { getProperty } from "../api/utils.mjs";

const GLOBAL_MODS = `trait agility smarts spirit strength vigor attack damage ap bennyTrait bennyDamage attackRanged
  attackMelee targetAttack targetAttackRanged targetAttackMelee targetDamage gangUp`.split(/\s+/);
const PACES = ["ground", "fly", "swim", "burrow"];
/** The largest Size at each Scale. Above the last, the system gives 0. */
const SCALES = [
  [-4, -6],
  [-3, -4],
  [-2, -2],
  [3, 0],
  [7, 2],
  [11, 4],
  [20, 6],
];

const scaleOf = (/** @type {number} */ size) => SCALES.find(([largest]) => size <= largest)?.[1] ?? 0;
const half = (/** @type {Data | undefined} */ die) => (die ? die.sides / 2 + Math.floor(Number(die.modifier) / 2) : 0);

/** @param {Data} system A weapon's. */
export function rangeOf({ range }) {
  if (!/\d/.test(range ?? "")) return undefined;
  const [short, medium, long, extreme] = String(range)
    .split("/")
    .map((part) => Number(part.replace(/\D/g, "")));
  return { short, medium, long, extreme: extreme ?? 4 * long };
}

/** @param {Data} system */
export function woundPenalty({ wounds }) {
  return Math.min(Math.max(wounds.value - wounds.ignored, 0), 3);
}

/**
 * @param {Data} actor A copy of the source, which is changed.
 * @param {(uuid: string) => Data | null} fromUuid
 */
export function prepare(actor, fromUuid) {
  const { system, items, type } = actor;
  const creature = (type === "character" || type === "npc") && system.attributes;
  const vehicle = type === "vehicle" && system.crew;
  if (!creature && !vehicle) return;
  system.stats = { ...system.stats, globalMods: Object.fromEntries(GLOBAL_MODS.map((key) => [key, []])) };
  for (const item of items) if (item.type === "skill") item.system.effects = [];
  for (const effect of [actor, ...items].flatMap((holder) => holder.effects)) {
    if (!effect.disabled) for (const change of effect.changes ?? effect.system.changes) apply(actor, effect, change);
  }
  if (vehicle) prepareVehicle(system, fromUuid);
  else prepareCreature(system, items);
}

/**
 * @param {Data} actor
 * @param {Data} effect
 * @param {Data} change
 */
function apply(actor, effect, change) {
  const text = String(change.value);
  const value = ["true", "false"].includes(text) ? text === "true" : Number.isNaN(Number(text)) ? text : Number(text);
  const skillName = /^@Skill\{(.+)\}\[system\.die\.modifier\]$/.exec(change.key)?.[1];
  if (skillName) {
    const skill = actor.items.find((/** @type {Data} */ item) => item.type === "skill" && item.name === skillName);
    skill?.system.effects.push({ label: effect.name, value });
    return;
  }
  const dot = change.key.lastIndexOf(".");
  const [holder, key] = [getProperty(actor, change.key.slice(0, dot)), change.key.slice(dot + 1)];
  if (!holder) return;
  if (Array.isArray(holder[key])) holder[key].push({ label: effect.name, value });
  else holder[key] = change.mode === 2 || change.type === "add" ? holder[key] + value : value;
}

/**
 * @param {Data} system
 * @param {Data[]} items
 */
function prepareCreature(system, items) {
  const { attributes, stats, details, pace } = system;
  const skills = items.filter((item) => item.type === "skill").map((item) => item.system);
  for (const { die } of [...Object.values(attributes), ...skills]) {
    if (die.sides > 12) Object.assign(die, { sides: 12, modifier: Number(die.modifier) + (die.sides - 12) / 2 });
  }
  stats.scale = scaleOf(stats.size);
  if (details.autoCalcToughness) {
    stats.toughness.value = 2 + half(attributes.vigor.die) + stats.size + stats.toughness.armor;
  }
  if (details.autoCalcParry) stats.parry.value = 2 + half(skills.find((skill) => skill.swid === "fighting")?.die);
  for (const mode of PACES) if (pace[mode] !== null) pace[mode] = Math.max(1, pace[mode] - woundPenalty(system));
  pace.default = pace[pace.base];
  Object.defineProperty(system, "isIncapacitated", { get: () => system.status.isIncapacitated });
}

/**
 * @param {Data} system
 * @param {(uuid: string) => Data | null} fromUuid
 */
function prepareVehicle(system, fromUuid) {
  /** @type {Data[]} */
  const members = system.crew.members;
  for (const member of members) {
    Object.defineProperty(member, "actor", { enumerable: true, get: () => fromUuid(member.uuid) });
  }
  const operator = members.find((member) => member.role === "operator");
  Object.defineProperty(system, "operator", { get: () => operator?.actor ?? null });
  system.scale = scaleOf(system.size);
  // The system finds the skill by its exact name, and leaves Handling out of Parry.
  const name = system.driver.skill || system.driver.skillAlternative;
  const skill = operator?.actor?._source.items.find((/** @type {Data} */ item) => item.name === name);
  system.stats.parry = { value: 2 + Math.min(skill?.system.die.sides ?? 0, 12) / 2 };
}
