/** Those of Foundry's own world settings that the map follows. */
import { settings } from "./settings.mjs";

const EQUIDISTANT = 0;

settings.register("core", "tokenAutoRotate", { scope: "world", type: Boolean, default: true });
settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: EQUIDISTANT });

export const autoRotates = () => settings.get("core", "tokenAutoRotate");
export const diagonalRule = () => settings.get("core", "gridDiagonals");
