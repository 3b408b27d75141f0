// The entry: it only connects Foundry's hooks to the parts that do the work.
import { mendCrossedWrites } from "./foundry/crossed-writes.mjs";
import { hideUnsavedCards, watchCard } from "./foundry/early-cards.mjs";
import { registerSettings } from "./foundry/settings.mjs";
import { onPreCreateMessage, onPreUpdate } from "./foundry/sheet-writes.mjs";
import { ID, viewOf } from "./foundry/store.mjs";
import { onChatMessage } from "./inputs/chat-line.mjs";
import { onPreMoveToken } from "./inputs/drags.mjs";
import { runForMacro } from "./inputs/run.mjs";
import { listenToSheetRolls } from "./inputs/sheet-rolls.mjs";
import { attempt } from "./relay/carry-out.mjs";
import { isHost } from "./relay/claim.mjs";
import { startForGM } from "./relay/engine.mjs";
import { removeOrphanedCards } from "./relay/host.mjs";
import { connect, onHostChanged, onUserConnected } from "./relay/routing.mjs";
import * as watch from "./relay/watch.mjs";
import { decorateCard, refreshCards } from "./ui/chat-cards.mjs";
import * as tracker from "./ui/window.mjs";

/** Long enough for the card behind a save to arrive. The host also has tokens to move first. */
const [REDRAW_MS, HOSTS_REDRAW_MS] = [5, 30];
let redrawDue = false;

function redrawSoon() {
  if (!redrawDue) setTimeout(redraw, isHost() ? HOSTS_REDRAW_MS : REDRAW_MS);
  redrawDue = true;
}

function redraw() {
  redrawDue = false;
  refreshCards();
  tracker.followChase();
}

Hooks.once("init", () => {
  registerSettings(onHostChanged);
  tracker.registerShortcut();
  game.modules.get(ID).api = { run: runForMacro, view: () => viewOf(canvas.scene).chase };
});
Hooks.once("setup", startForGM);
Hooks.once("ready", () => {
  startForGM();
  connect();
  redraw();
});

Hooks.on("chatMessage", onChatMessage);
Hooks.on("renderChatMessageHTML", decorateCard);
Hooks.on("getSceneControlButtons", tracker.addChaseTool);
// @ts-expect-error Foundry 13 has this hook, but only the types for 14 declare it.
Hooks.on("preMoveToken", onPreMoveToken);
Hooks.on("canvasReady", redraw);
Hooks.on("updateScene", redrawSoon);
Hooks.on("createChatMessage", redrawSoon);
Hooks.on("updateChatMessage", redrawSoon);
Hooks.on("updateToken", tracker.onMapChanged);
Hooks.on("createDrawing", tracker.onMapChanged);
Hooks.on("targetToken", tracker.onTargetChanged);
Hooks.on("controlToken", tracker.onSelectionChanged);
Hooks.on("userConnected", onUserConnected);

Hooks.on("updateScene", hideUnsavedCards);
Hooks.on("createChatMessage", (message) => watchCard(message) && removeOrphanedCards());
Hooks.on("preCreateChatMessage", onPreCreateMessage);
for (const kind of /** @type {const} */ (["Actor", "Item", "User"])) {
  Hooks.on(`preUpdate${kind}`, onPreUpdate);
  Hooks.on(`update${kind}`, (/** @type {Sheet} */ sheet, /** @type {object} */ changed) => {
    const mending = mendCrossedWrites(sheet, changed, isHost());
    if (mending) attempt("sheets", () => mending);
  });
}

Hooks.on("updateScene", watch.onSceneChanged);
Hooks.on("updateToken", watch.onTokenChanged);
Hooks.on("deleteToken", watch.refreshIfInChase);
Hooks.on("updateActor", watch.onSheetChanged);
for (const part of /** @type {const} */ (["ActiveEffect", "Item", "Combat", "Combatant"])) {
  for (const change of /** @type {const} */ (["create", "update", "delete"])) {
    Hooks.on(`${change}${part}`, watch.onSheetChanged);
  }
}

listenToSheetRolls();
