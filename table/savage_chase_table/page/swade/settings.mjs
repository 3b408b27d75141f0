/** The settings of swade and of the other modules that the table imitates. */
import { settings } from "../api/settings.mjs";
import { state } from "../api/state.mjs";

/** Each has its name, and whether it starts on. swade lists them in a window of its own. */
const RULES = {
  jokersWild: ["Joker’s Wild", true],
  woundCap: ["Wound Cap", false],
  hardChoices: ["Hard Choices", false],
  enableConviction: ["Conviction", false],
  notifyBennies: ["Announce Bennies", true],
  ammoManagement: ["Count ammunition", false],
  ammoFromInventory: ["Characters use ammunition that they carry", false],
  npcAmmo: ["NPCs use ammunition that they carry", false],
  vehicleAmmo: ["Vehicles use ammunition that they carry", false],
};

export const BETTER_ROLLS = "betterrolls-swade2";
export const SWADE_TOOLS = "swade-tools";

/** @param {keyof typeof RULES} key */
export const rule = (key) => settings.get("swade", key);

/** @param {string} id */
export const isActive = (id) => Boolean(state.settings["core.moduleConfiguration"]?.[id]);

export function registerSystemSettings() {
  const world = { scope: "world", type: Boolean };
  for (const [key, [name, on]] of Object.entries(RULES)) {
    settings.register("swade", key, { ...world, name: `swade: ${name}`, config: true, default: on });
  }
  if (isActive(SWADE_TOOLS)) settings.register(SWADE_TOOLS, "ignoreRange", { ...world, default: false });
}
