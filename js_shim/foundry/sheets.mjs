// Copies values out of `swade` sheets for Python to read.
import { fighting } from "./combat.mjs";

// Only the live properties have Active Effects applied, so each is copied by name: toJSON gives the stored data.
const HARM = { wounds: ["value", "max", "ignored"], status: true };
const DIE = { die: true, "wild-die": true, effects: true };
const CREATURE = {
  ...HARM,
  attributes: {
    agility: DIE,
    smarts: { ...DIE, animal: true },
    spirit: { ...DIE, unShakeBonus: true },
    strength: { ...DIE, encumbranceSteps: true },
    vigor: { ...DIE, soakBonus: true, unStunBonus: true },
  },
  fatigue: true,
  woundsOrFatigue: true,
  stats: { size: true, toughness: ["value", "armor"], parry: ["value"], globalMods: true },
  pace: ["base", "ground", "fly", "swim", "burrow", "running"],
  bennies: ["value"],
  initiative: true,
  details: ["conviction"],
  encumbered: true,
  isIncapacitated: true,
};
const VEHICLE = {
  ...HARM,
  size: true,
  toughness: ["total", "armor"],
  stats: { parry: ["value"], globalMods: true },
  topspeed: true,
  handling: true,
  driver: ["skill", "skillAlternative"],
};
const HARMFUL = {
  range: true,
  damage: true,
  ap: true,
  bonusDamageDie: true,
  bonusDamageDice: true,
  actions: ["trait", "traitMod", "dmgMod", "additional"],
};
/** @type {Record<string, object>} */
const ITEMS = {
  skill: { ...DIE, swid: true, attribute: true },
  weapon: { ...HARMFUL, rangeType: true, equipStatus: true, rof: true, minStr: true, trademark: true },
  power: HARMFUL,
  ability: ["swid"],
  edge: ["swid"],
  hindrance: ["swid"],
};
/** No attack uses more. */
const MOST_SHOTS = 50;

/** @param {any} data @param {any} shape `true` for all of it, a list of keys, or a shape for each key. @returns {any} */
function copy(data, shape) {
  if (data === null || typeof data !== "object") return data;
  if (shape === true) return Array.isArray(data) ? data : { ...data };
  /** @type {Record<string, unknown>} */
  const copied = {};
  if (Array.isArray(shape)) for (const key of shape) copied[key] = copy(data[key], true);
  else for (const key in shape) copied[key] = copy(data[key], shape[key]);
  return copied;
}

export function isSwade() {
  return game.system.id === "swade";
}

/** @param {SwadeRule} key */
function isOn(key) {
  return isSwade() && Boolean(game.settings.get("swade", key));
}

/** What the game system's settings and its Combat mean for a chase on this scene. @param {Scene} scene */
export function systemFacts(scene) {
  return {
    wound_cap: isOn("woundCap"),
    // Without the system there is no setting, and the rule holds.
    jokers_wild: !isSwade() || isOn("jokersWild"),
    ammunition: isOn("ammoManagement"),
    hard_choices: isOn("hardChoices") ? game.users.filter((user) => user.isGM && user.active).map(({ id }) => id) : [],
    combat: fighting(scene),
  };
}

/** @param {Actor} actor */
export function isVehicle(actor) {
  return isSwade() && String(actor.type) === "vehicle";
}

/** @param {Actor} actor @returns {Actor[]} */
export function crewOf(actor) {
  /** @type {{uuid: string, actor: Actor | null}[]} */
  const members = isVehicle(actor) ? (/** @type {any} */ (actor.system).crew?.members ?? []) : [];
  return members.flatMap((member) => member.actor ?? actorAt(member.uuid) ?? []);
}

/** A world actor, or that of an unlinked token on any scene. @param {string | null} uuid @returns {Actor | null} */
export function actorAt(uuid) {
  // A compendium would answer with an index entry.
  if (!uuid || !/^(Actor|Scene)\./.test(uuid)) return null;
  return /** @type {Actor | null} */ (foundry.utils.fromUuidSync(uuid, { strict: false }));
}

/** The system says only whether there are enough, whichever way a weapon is loaded. @param {SwadeItem} weapon */
function shotsLeft(weapon) {
  let shots = 0;
  while (shots < MOST_SHOTS && weapon.canExpendResources(shots + 1)) shots += 1;
  return shots;
}

/**
 * The system has no call that gives shots back, so this works out the update that undoes `weapon.consume(count)`.
 * @param {Item} weapon @param {number} count
 * @returns {[Item, Record<string, number>] | null} Null if that took nothing, or took charges, which have no way back.
 */
export function shotsBack(weapon, count) {
  const { reloadType, shots, currentShots, quantity, ammo, usesAmmoFromInventory } = /** @type {any} */ (weapon.system);
  if (!isOn("ammoManagement")) return null;
  if (reloadType === "none") {
    const carried = usesAmmoFromInventory && weapon.actor?.items.find((item) => item.name === ammo);
    if (!carried || String(carried.type) === "consumable") return null;
    return [carried, { "system.quantity": /** @type {any} */ (carried.system).quantity + count }];
  }
  if (reloadType !== "self") return [weapon, { "system.currentShots": Math.min(shots, currentShots + count) }];
  // Each of these weapons is its own ammunition, and only the one in hand is part used.
  const total = shots * Math.max(quantity - 1, 0) + currentShots + count;
  return [weapon, { "system.quantity": Math.ceil(total / shots), "system.currentShots": total % shots || shots }];
}

/** @param {Actor} actor */
function itemsOf(actor) {
  const counted = isOn("ammoManagement");
  const items = /** @type {SwadeItem[]} */ (actor.items.filter((item) => item.type in ITEMS));
  return items.map((item) => {
    const { id, type, name, system } = item;
    const shots = counted && String(type) === "weapon" ? shotsLeft(item) : undefined;
    return { id, type, name, shots, system: copy(system, ITEMS[type]) };
  });
}

/** The stored duration is plain data in both versions of Foundry, though not the same. @param {Actor} actor */
function effectsOf(actor) {
  return actor.appliedEffects.map(({ id, name, statuses, _source }) => ({
    id,
    name,
    statuses: [...statuses],
    duration: copy(_source.duration, ["rounds", "seconds", "value", "units"]),
  }));
}

/** @param {Actor} actor */
function vehicleOf(actor) {
  const { system } = /** @type {any} */ (actor);
  // The system's own look-up of a weapon's gunner depends on which user asks.
  /** @type {{uuid: string, weapons?: (Item | null)[]}[]} */
  const members = system.crew?.members ?? [];
  return {
    system: copy(system, VEHICLE),
    operator: system.operator?.uuid,
    crew: crewOf(actor).map(({ uuid }) => uuid),
    gunners: members.map(({ uuid, weapons = [] }) => ({ uuid, weapons: weapons.map((weapon) => weapon?.id) })),
  };
}

/** @param {Actor} actor */
function creatureOf(actor) {
  const { system, isWildcard, flags } = /** @type {any} */ (actor);
  return {
    system: copy(system, CREATURE),
    wildcard: isWildcard,
    flags: copy(flags.swade, ["hardy", "ambidextrous"]),
    conviction: isOn("enableConviction"),
  };
}

/** @param {Actor} actor @returns {string | null} */
export function sheetOf(actor) {
  if (!isSwade()) return null;
  const own = isVehicle(actor) ? vehicleOf(actor) : creatureOf(actor);
  return JSON.stringify({ type: actor.type, items: itemsOf(actor), effects: effectsOf(actor), ...own });
}
