/** The swade system's statuses and stock modifiers. */
import { state } from "../api/state.mjs";
import { strict } from "../api/strict.mjs";

/** The statuses that set a flag under `system.status`. */
const FLAGGED = ["shaken", "distracted", "vulnerable", "stunned", "entangled", "bound", "incapacitated"];
const OTHERS = `dead aiming berserk wild-attack defending holding frightened encumbered prone bleeding-out diseased
  heart-attack on-fire poisoned cover-shield cover reach torch burrowing flying invisible blind cold-bodied smite
  protection`.split(/\s+/);

const ids = () => (state.system === "swade" ? [...FLAGGED, ...OTHERS] : ["dead", "prone", "blind"]);
const capitalised = (/** @type {string} */ word) => word[0].toUpperCase() + word.slice(1);

export function statusEffects() {
  const list = ids().map((id) => ({ id, name: capitalised(id) }));
  // On 14 the list can also be indexed by id.
  if (state.generation >= 14) for (const each of list) Object.defineProperty(list, each.id, { value: each });
  return list;
}

/**
 * The data of the Active Effect that carries a status.
 * @param {string} id
 */
export function statusEffect(id) {
  if (!ids().includes(id)) throw new Error(`There is no status "${id}".`);
  const keys = FLAGGED.includes(id) ? [`system.status.is${capitalised(id)}`] : [];
  const changes =
    state.generation >= 14
      ? { system: { changes: keys.map((key) => ({ key, type: "override", value: true })) } }
      : { changes: keys.map((key) => ({ key, mode: 5, value: "true" })) };
  return { name: capitalised(id), statuses: [id], ...changes };
}

/** Shared by every roll, so they are frozen. Their labels are keys, not text. */
const modifier = (/** @type {string} */ label, /** @type {number} */ value) => Object.freeze({ label, value });

export const RANGE = {
  medium: modifier("SWADE.Range.Medium", -2),
  long: modifier("SWADE.Range.Long", -4),
  extreme: modifier("SWADE.Range.Extreme", -8),
};
export const UNSTABLE = modifier("SWADE.UnstablePlatform", -2);

export const SWADE = strict("CONFIG.SWADE", {
  rollModifiers: strict("CONFIG.SWADE.rollModifiers", {
    range: { modifiers: strict("The range modifiers", RANGE) },
    attack: { modifiers: strict("The attack modifiers", { unstable: UNSTABLE }) },
  }),
});

export const SWADE_TEXT = {
  SWADE: {
    Range: { Medium: "Medium range", Long: "Long range", Extreme: "Extreme range" },
    UnstablePlatform: "Unstable Platform",
    ScaleDifference: "Difference in Scale",
    TargetVulnerable: "Vulnerable target",
    Joker: "Joker",
  },
};
