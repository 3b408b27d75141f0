/** All that the module can see of the table. */
import { Combat } from "../swade/combat.mjs";
import { SWADE } from "../swade/config.mjs";
import { statusEffects } from "../swade/statuses.mjs";
import { otherModules } from "../swade/system.mjs";
import { ApplicationV2 } from "./application.mjs";
import { canvas } from "./canvas.mjs";
import { socket } from "./connection.mjs";
import { DialogV2 } from "./dialog.mjs";
import { Hooks } from "./hooks.mjs";
import { i18n } from "./i18n.mjs";
import { Actor, fromUuid as fromUuidSync } from "./actors.mjs";
import { makeKeybindings } from "./keybindings.mjs";
import { ChatMessage, chatLog } from "./messages.mjs";
import { notifications } from "./notifications.mjs";
import { Scene } from "./scenes.mjs";
import { settings } from "./settings.mjs";
import { me, state } from "./state.mjs";
import { collection, strict } from "./strict.mjs";
import { activeGM } from "./users.mjs";
import { debounce, escapeHTML, expand as expandObject, getProperty, getRoute, randomID, setProperty } from "./utils.mjs";

/** During `init` Foundry has no documents yet, and no user. */
export const stage = { documents: false, ready: false };

/**
 * @param {Data} constants
 * @returns {Data} The module's entry in `game.modules`.
 */
export function installGlobals(constants) {
  const { generation, system, manifest } = state;
  const swade = system === "swade";
  const entry = { id: manifest.id, version: manifest.version, active: true, socket: Boolean(manifest.socket) };
  const module = strict("A module", entry, ["api"]);
  const users = collection("game.users", state.users, {
    get activeGM() {
      return activeGM();
    },
  });
  const documents = {
    users,
    scenes: collection("game.scenes", state.scenes),
    actors: collection("game.actors", state.actors),
    messages: collection("game.messages", state.messages),
    combats: collection("game.combats", state.combats),
  };
  const game = {
    get ready() {
      return stage.ready;
    },
    get user() {
      return stage.documents ? me() : null;
    },
    version: generation >= 14 ? "14.370" : "13.351",
    release: strict("game.release", { generation }),
    system: strict("game.system", { id: system, version: swade ? `${generation >= 14 ? 6 : 5}.0.4` : "1.0.0" }),
    modules: collection("game.modules", new Map([[manifest.id, module], ...otherModules()])),
    time: strict("game.time", {
      get serverTime() {
        return Date.now();
      },
    }),
    keybindings: makeKeybindings(() => !stage.documents),
    settings,
    socket,
    i18n,
  };
  for (const [key, value] of Object.entries(documents)) {
    Object.defineProperty(game, key, { get: () => (stage.documents ? value : undefined) });
  }
  const api = strict("foundry.applications.api", { ApplicationV2, DialogV2 });
  Object.assign(globalThis, {
    game: strict("game", game, ["dice3d"]),
    ui: strict("ui", { notifications, chat: chatLog }),
    CONFIG: strict("CONFIG", { statusEffects: statusEffects(), SWADE: swade ? SWADE : undefined }),
    foundry: strict("foundry", {
      applications: strict("foundry.applications", { api }),
      // A game system may subclass these, and `implementation` is the class in use.
      documents: strict("foundry.documents", {
        Actor: strict("foundry.documents.Actor", { implementation: Actor }),
        Combat: strict("foundry.documents.Combat", { implementation: Combat }),
        ChatMessage: strict("foundry.documents.ChatMessage", { implementation: ChatMessage }),
        Scene: strict("foundry.documents.Scene", { implementation: Scene }),
      }),
      utils: strict("foundry.utils", {
        debounce,
        escapeHTML,
        expandObject,
        fromUuidSync,
        getProperty,
        getRoute,
        randomID,
        setProperty,
      }),
    }),
    CONST: strict("CONST", constants),
    canvas,
    ChatMessage,
    Hooks,
    Scene,
  });
  return module;
}
