/** The swade system's stock modifiers and their text. */
import { strict } from "../api/strict.mjs";

/** Shared by every roll, so they are frozen. Their labels are keys, not text. */
const modifier = (/** @type {string} */ label, /** @type {number} */ value) => Object.freeze({ label, value });

export const RANGE = {
  medium: modifier("SWADE.Range.Medium", -2),
  long: modifier("SWADE.Range.Long", -4),
  extreme: modifier("SWADE.Range.Extreme", -8),
};
export const UNSTABLE = modifier("SWADE.UnstablePlatform", -2);
export const VULNERABLE = modifier("SWADE.TargetVulnerable", 2);

export const SWADE = strict("CONFIG.SWADE", {
  rollModifiers: strict("CONFIG.SWADE.rollModifiers", {
    range: { modifiers: strict("The range modifiers", RANGE) },
    attack: { modifiers: strict("The attack modifiers", { unstable: UNSTABLE }) },
    trait: { modifiers: strict("The trait modifiers", { targetVulnerable: VULNERABLE }) },
  }),
});

export const SWADE_TEXT = {
  SWADE: {
    Range: { Medium: "Medium range", Long: "Long range", Extreme: "Extreme range" },
    UnstablePlatform: "Unstable Platform",
    ScaleDifference: "Difference in Scale",
    TargetVulnerable: "Vulnerable target",
    Joker: "Joker",
    MAPenalty: { Label: "Multi-Action Penalty" },
  },
  BRSW: { Range: "Range" },
};

/** Those of the system, and of the modules that replace its rolls. */
export const SWADE_HOOKS = `swadeCalculateDefaultAttackMods swadePreRollSkill swadeRollSkill swadePreRollAttribute
  swadeRollAttribute swadeRollDamage swadeAction renderRollDialog swadeSpendBenny swadeGetBenny
  swadeSpendGameMasterBenny swadeGetGameMasterBenny swadePreConsumeItem swadeConsumeItem BRSWCardActionsPopulated
  BRSW-RollItem`.split(/\s+/);
