// What `doctor` says about rolls made on sheets. Each gives whether all is well, or null if it cannot be told; and details.
import { say } from "../foundry/text.mjs";
import { systemModifiers } from "./sheet-attacks.mjs";

/** @param {string} id @param {() => [boolean, string]} check @returns {[boolean | null, string?]} */
function ifActive(id, check) {
  const module = game.modules.get(id);
  if (!module?.active) return [null];
  const [well, advice] = check();
  return [well, `${module.version}. ${say(advice)}`];
}

/** @type {Record<string, () => [boolean | null, string?]>} */
export const checks = {
  attacks: () => [systemModifiers().length > 0 || null],
  better_rolls: () => ifActive("betterrolls-swade2", () => [true, "sheet.better_rolls_advice"]),
  swade_tools: () =>
    ifActive("swade-tools", () =>
      game.settings.get("swade-tools", "ignoreRange")
        ? [true, "sheet.swade_tools_advice"]
        : [false, "sheet.swade_tools_range"],
    ),
};
