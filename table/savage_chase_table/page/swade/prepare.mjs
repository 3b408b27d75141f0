/** What swade makes of stored data: Active Effects first, then the derived values. */
import { expand, getProperty, isPlain, merge } from "../api/utils.mjs";
import { usesInventory } from "./ammunition.mjs";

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
const [CARRIED, OFF_HAND] = [1, 2];

const scaleOf = (/** @type {number} */ size) => SCALES.find(([largest]) => size <= largest)?.[1] ?? 0;
const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, each) => total + each, 0);
const half = (/** @type {Data | undefined} */ die) =>
  die ? Math.round(die.sides / 2) + Math.max(Math.floor(Number(die.modifier) / 2), 0) : 0;

/** @param {Data} system A weapon's or a power's. */
export function rangeOf({ range }) {
  if (!/\d/.test(range ?? "")) return undefined;
  const [short, medium = 0, long = 0, extreme] = String(range)
    .split("/")
    .map((part) => Number(part.replace(/\D/g, "")));
  return { short, medium, long, extreme: extreme || 4 * long };
}

/** @param {Data} system */
export function woundPenalty({ wounds }) {
  return Math.min(Math.max(wounds.value - wounds.ignored, 0), 3);
}

/**
 * An item's effect reaches its owner only if it is set to transfer.
 * @param {Data} actor A source.
 * @returns {Data[]}
 */
export function appliedEffects(actor) {
  const ofItems = actor.items.flatMap((/** @type {Data} */ item) => item.effects);
  const all = [...actor.effects, ...ofItems.filter((/** @type {Data} */ effect) => effect.transfer)];
  return all.filter((effect) => !effect.disabled);
}

/**
 * @param {Data} actor A copy of the source, which is changed.
 * @param {(uuid: string) => Data | null} fromUuid
 */
export function prepare(actor, fromUuid) {
  const { system, items, type } = actor;
  if (!["character", "npc", "vehicle"].includes(type)) return;
  system.stats = { ...system.stats, globalMods: Object.fromEntries(GLOBAL_MODS.map((key) => [key, []])) };
  for (const trait of traitsOf(actor)) trait.effects = [];
  // Effects add to what is worked out, so that starts from nothing.
  if (system.details?.autoCalcToughness) system.stats.toughness = { value: 0, armor: 0 };
  if (system.details?.autoCalcParry) system.stats.parry = { value: 0 };
  for (const effect of appliedEffects(actor)) {
    for (const change of effect.changes ?? effect.system.changes) apply(actor, effect, change);
  }
  for (const { system: weapon } of items.filter((/** @type {Data} */ item) => item.type === "weapon")) {
    // A weapon whose Range Type was never set is neither.
    Object.assign(weapon, { isRanged: [1, 2].includes(weapon.rangeType), isMelee: [0, 2].includes(weapon.rangeType) });
    Object.defineProperty(weapon, "usesAmmoFromInventory", { get: () => usesInventory(type) });
  }
  if (type === "vehicle") prepareVehicle(system, fromUuid);
  else prepareCreature(actor);
}

/**
 * @param {Data} actor
 * @param {string} type
 * @returns {Data[]}
 */
const ofType = (actor, type) =>
  actor.items.flatMap((/** @type {Data} */ item) => (item.type === type ? [item.system] : []));

/** @param {Data} actor */
const traitsOf = (actor) => [...Object.values(actor.system.attributes ?? {}), ...ofType(actor, "skill")];

/**
 * @param {Data} actor
 * @param {Data} effect
 * @param {Data} change
 */
function apply(actor, effect, change) {
  const text = String(change.value);
  const value = ["true", "false"].includes(text) ? text === "true" : Number.isNaN(Number(text)) ? text : Number(text);
  const adds = change.mode === 2 || change.type === "add";
  const [, type, name, inner] = /^@(\w+)\{(.+)\}\[(.+)\]$/.exec(change.key) ?? [];
  const isMeant = (/** @type {Data} */ item) => item.type === type.toLowerCase() && item.name === name;
  const path = inner ?? change.key;
  for (const document of inner ? actor.items.filter(isMeant) : [actor]) {
    // What is added to a trait's die is listed in the roll, under the effect's name.
    const listed = adds ? path.replace(/\.die\.modifier$/, ".effects") : path;
    const old = getProperty(document, listed);
    if (Array.isArray(old)) old.push({ label: effect.name, value });
    // A key that names a whole group of fields, such as `system.pace`, takes no number.
    else if (!isPlain(old)) merge(document, expand({ [path]: adds ? (old ?? 0) + value : value }));
  }
}

/**
 * The best armor on the torso, half of the next, and all that is natural.
 * @param {Data[]} pieces
 */
function armorOf(pieces) {
  const values = (/** @type {boolean} */ natural) =>
    pieces.filter((piece) => piece.isNaturalArmor === natural).map((piece) => piece.armor);
  const [best = 0, next = 0] = values(false).sort((a, b) => b - a);
  return best + Math.floor(next / 2) + sum(values(true));
}

/** @param {Data} actor */
function prepareCreature(actor) {
  const { system } = actor;
  const { attributes, stats, details, pace } = system;
  for (const { die } of traitsOf(actor)) {
    if (die.sides > 12) Object.assign(die, { sides: 12, modifier: Number(die.modifier) + (die.sides - 12) / 2 });
  }
  stats.scale = scaleOf(stats.size);
  if (details.autoCalcToughness) {
    const worn = ofType(actor, "armor").filter((piece) => piece.equipStatus > CARRIED && piece.locations.torso);
    stats.toughness.armor += armorOf(worn);
    const bulk = stats.size + sum(worn.map((piece) => piece.toughness));
    stats.toughness.value += 2 + half(attributes.vigor.die) + bulk + stats.toughness.armor;
  }
  if (details.autoCalcParry) {
    const held = [...ofType(actor, "shield"), ...ofType(actor, "weapon")].filter((each) => each.equipStatus > OFF_HAND);
    const fighting = ofType(actor, "skill").find((skill) => skill.swid === "fighting");
    stats.parry.value += 2 + half(fighting?.die) + sum(held.map((each) => each.parry));
  }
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
  // A character counts only for a user who owns it, so two tabs can get two answers.
  const getCrewMemberForWeapon = (/** @type {Data} */ weapon) =>
    members.find(({ weapons, actor }) => weapons.includes(weapon) && (actor?.type === "npc" || actor?.isOwner))?.actor;
  Object.defineProperty(system, "getCrewMemberForWeapon", { value: getCrewMemberForWeapon });
  system.scale = scaleOf(system.size);
  // The system finds the skill by its exact name, and leaves Handling out of Parry.
  const name = system.driver.skill || system.driver.skillAlternative;
  const skill = operator?.actor?._source.items.find((/** @type {Data} */ item) => item.name === name);
  system.stats.parry = { value: 2 + Math.min(skill?.system.die.sides ?? 0, 12) / 2 };
}
