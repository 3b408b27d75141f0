// Copies values out of `swade` sheets for Python to read.

// Only the live properties have Active Effects applied, so each is copied by name: toJSON gives the stored data.
const HARM = { wounds: ["value", "max", "ignored"], status: true };
const DIE = { die: true, "wild-die": true, effects: true };
const CREATURE = {
  ...HARM,
  attributes: { spirit: { ...DIE, unShakeBonus: true }, smarts: ["animal"] },
  fatigue: true,
  woundsOrFatigue: true,
  stats: { size: true, toughness: ["value"], parry: ["value"], globalMods: true },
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
  toughness: ["total"],
  stats: { parry: ["value"] },
  topspeed: true,
  handling: true,
  driver: ["skill", "skillAlternative"],
};
/** @type {Record<string, object>} */
const ITEMS = {
  skill: { ...DIE, swid: true, attribute: true },
  weapon: { range: true, rangeType: true, equipStatus: true, actions: ["trait", "traitMod"] },
  edge: ["swid"],
  hindrance: ["swid"],
};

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

/** @param {Actor} actor @returns {string | null} */
export function sheetOf(actor) {
  if (!isSwade()) return null;
  const items = actor.items
    .filter((item) => item.type in ITEMS)
    .map(({ id, type, name, system }) => ({ id, type, name, system: copy(system, ITEMS[type]) }));
  const { system, isWildcard } = /** @type {any} */ (actor);
  const own = isVehicle(actor)
    ? { system: copy(system, VEHICLE), operator: system.operator?.uuid, crew: crewOf(actor).map(({ uuid }) => uuid) }
    : { system: copy(system, CREATURE), wildcard: isWildcard };
  return JSON.stringify({ type: actor.type, items, ...own });
}
