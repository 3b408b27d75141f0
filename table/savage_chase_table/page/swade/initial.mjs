/** The starting values of swade's data models, which fill in whatever a stored sheet leaves out. */
import { isPlain } from "../api/utils.mjs";

/** @type {(keys: string, value: unknown) => Data} */
const each = (keys, value) => Object.fromEntries(keys.split(" ").map((key) => [key, value]));

const TRAIT = { die: { sides: 4, modifier: 0 }, "wild-die": { sides: 6 } };
const INITIATIVE = each("hasLevelHeaded hasImpLevelHeaded hasQuick hasHesitant", false);
const CREATURE = {
  attributes: {
    ...each("agility strength", TRAIT),
    smarts: { ...TRAIT, animal: false },
    spirit: { ...TRAIT, unShakeBonus: 0 },
    vigor: { ...TRAIT, soakBonus: 0, unStunBonus: 0 },
  },
  pace: { base: "ground", ground: 6, ...each("fly swim burrow", null), running: { die: 6, mod: 0 } },
  stats: { size: 0, toughness: { value: 0, armor: 0 }, parry: { value: 0 } },
  details: { autoCalcToughness: true, autoCalcParry: true, conviction: { value: 0, active: false } },
  wounds: { value: 0, max: 3, ignored: 0 },
  fatigue: { value: 0, max: 2, ignored: 0 },
  woundsOrFatigue: { ignored: 0 },
  bennies: { value: 3, max: 3 },
  status: each("isShaken isDistracted isVulnerable isStunned isEntangled isBound isIncapacitated", false),
  initiative: INITIATIVE,
};

/** @type {Data} */
const ACTORS = {
  character: CREATURE,
  npc: { ...CREATURE, wildcard: false, wounds: { ...CREATURE.wounds, max: 0 }, bennies: { value: 0, max: 0 } },
  vehicle: {
    topspeed: { value: 0, unit: "" },
    handling: 0,
    toughness: { total: 0, armor: 0 },
    size: 0,
    wounds: CREATURE.wounds,
    status: each("isOutOfControl isWrecked isDistracted isVulnerable", false),
    crew: { members: [], required: { max: 1 }, optional: { value: 0, max: 0 } },
    driver: { skill: "", skillAlternative: "" },
    initiative: INITIATIVE,
  },
};

const HARMFUL = {
  ...each("range damage", ""),
  ap: 0,
  bonusDamageDie: 6,
  bonusDamageDice: 1,
  actions: { ...each("trait traitMod dmgMod", ""), additional: {} },
};
const CARRIED = { equipStatus: 1, quantity: 1 };

/** @type {Data} */
const ITEMS = {
  skill: { ...TRAIT, attribute: "" },
  weapon: {
    ...HARMFUL,
    ...CARRIED,
    ...each("parry shots currentShots trademark", 0),
    ...each("minStr ammo", ""),
    ...each("isHeavyWeapon isVehicular", false),
    rangeType: null,
    rof: 1,
    reloadType: "none",
  },
  power: { ...HARMFUL, duration: "" },
  armor: { ...CARRIED, armor: 0, toughness: 0, isNaturalArmor: false, locations: { torso: false } },
  shield: { ...CARRIED, parry: 0, cover: 0 },
  gear: CARRIED,
};

/**
 * @param {Data} data
 * @param {Data} [initial]
 */
function fill(data, initial = {}) {
  for (const [key, value] of Object.entries(initial)) {
    if (!(key in data)) data[key] = structuredClone(value);
    else if (isPlain(value) && isPlain(data[key])) fill(data[key], value);
  }
}

/** @param {Data} actor The source, which is changed. */
export function fillIn(actor) {
  fill(actor.system, ACTORS[actor.type]);
  for (const item of actor.items) fill(item.system, ITEMS[item.type]);
}
