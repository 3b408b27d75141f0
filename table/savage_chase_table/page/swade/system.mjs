/** What the game system, and the modules that go with it, add to the table. */
import { state } from "../api/state.mjs";
import { strict } from "../api/strict.mjs";
import { showCombats } from "./combat.mjs";
import { BETTER_ROLLS, isActive, registerSystemSettings, SWADE_TOOLS } from "./settings.mjs";

const VERSIONS = { [BETTER_ROLLS]: "5.0.0", [SWADE_TOOLS]: "4.1.0" };

/** @returns {[string, Data][]} Entries of `game.modules`. A module that is installed is listed, even if it is off. */
export const otherModules = () =>
  Object.entries(VERSIONS).map(([id, version]) => [id, strict("A module", { id, version, active: isActive(id) })]);

export function startSystem() {
  if (state.system === "swade") registerSystemSettings();
  showCombats();
}
