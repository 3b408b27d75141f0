// `!chase doctor`: checks, without changing anything, what the module relies on in this Foundry.
import { diceSoNice } from "../foundry/chat.mjs";
import { describeScene } from "../foundry/facts.mjs";
import { isSwade, sheetOf } from "../foundry/sheets.mjs";
import { ID } from "../foundry/store.mjs";
import { seen } from "../inputs/drags.mjs";
import { checks as sheetRolls } from "../inputs/sheet-checks.mjs";
import { failures } from "../relay/carry-out.mjs";
import { askEngine, explain, python } from "../relay/engine.mjs";

/** @returns {Promise<Finding>} */
async function checkEngine() {
  try {
    await python.start();
    if (!canvas.scene) return [true];
    const { reply } = await askEngine(canvas.scene, game.user, { text: "doctor" });
    return [Boolean(reply?.ok), `${reply?.text}, ${Math.round((await python.memory()) / 1e6)} MB`];
  } catch (error) {
    return [false, `${explain(error)} ${error}`];
  }
}

/** @returns {Finding} */
function checkSheets() {
  const sheets = isSwade() ? (canvas.scene?.tokens.contents ?? []).flatMap(({ actor }) => actor ?? []) : [];
  const readable = sheets.filter((actor) => {
    const { system } = JSON.parse(sheetOf(actor) ?? "");
    return String(actor.type) === "group" || (system.wounds && system.status && (system.topspeed || system.pace));
  });
  return sheets.length ? [readable.length === sheets.length, `${readable.length}/${sheets.length}`] : [null];
}

/** @type {Record<string, () => Finding | Promise<Finding>>} */
export const CHECKS = {
  module: () => [true, game.modules.get(ID).version],
  foundry: () => [[13, 14].includes(game.release.generation), game.version],
  system: () => [!isSwade() || /^[56]\./.test(game.system.version), `${game.system.id} ${game.system.version}`],
  browser: () => [typeof WebAssembly === "object", `${navigator.userAgent}, ${location.protocol}`],
  socket: () => [Boolean(game.modules.get(ID).socket)],
  gm: () => [Boolean(game.users.activeGM && game.settings.get(ID, "host"))],
  python: checkEngine,
  chat: () => [CONST.ALLOWED_HTML_TAGS.includes("button") && CONST.ALLOWED_HTML_ATTRIBUTES["*"].includes("data-*")],
  windows: () => [typeof foundry.applications.api.DialogV2.wait === "function"],
  scene() {
    if (!canvas.scene) return [null];
    const { x, y, width, height, size, distance, units } = describeScene(canvas.scene);
    const numbers = [x, y, width, height, size, distance];
    return [numbers.every(Number.isFinite), `${width}×${height}, ${size} px = ${distance} ${units}`];
  },
  tokens() {
    const token = canvas.scene?.tokens.contents[0];
    return [token ? typeof token.move === "function" && token.getSize().width > 0 && "x" in token._source : null];
  },
  drags: () => [seen.anyMove || null],
  statuses() {
    const ids = Array.from(CONFIG.statusEffects, ({ id }) => id);
    return [isSwade() ? ids.includes("shaken") && ids.includes("incapacitated") : null];
  },
  sheets: checkSheets,
  ...sheetRolls,
  dice: () => [diceSoNice() ? typeof diceSoNice()?.show === "function" : null],
  failures: () => [!failures.size, [...failures].map(([part, error]) => `${part}: ${error}`).join("; ")],
};
