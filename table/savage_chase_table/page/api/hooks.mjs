import { SWADE_HOOKS } from "../swade/config.mjs";
import { state } from "./state.mjs";
import { strict, violation } from "./strict.mjs";

const DOCUMENTS = [
  "Scene",
  "Token",
  "Drawing",
  "Actor",
  "Item",
  "ActiveEffect",
  "ChatMessage",
  "User",
  "Combat",
  "Combatant",
];
const KNOWN = new Set([
  ...["init", "setup", "ready", "canvasReady", "chatMessage", "renderChatMessageHTML", "getSceneControlButtons"],
  ...["preMoveToken", "moveToken", "userConnected", "controlToken", "targetToken"],
  ...["preUpdateActor", "preUpdateUser", "preUpdateItem", "preCreateChatMessage"],
  ...SWADE_HOOKS,
  ...DOCUMENTS.flatMap((kind) => [`create${kind}`, `update${kind}`, `delete${kind}`]),
]);

/** @typedef {(...args: any[]) => unknown} Listener */
/** @type {Map<string, {id: number, listener: Listener, once: boolean}[]>} */
const hooks = new Map();
let lastId = 0;

/**
 * @param {string} name
 * @param {Listener} listener
 * @param {boolean} once
 */
function add(name, listener, once) {
  const letters = (/** @type {string} */ text) => text.toLowerCase().replaceAll("-", "");
  const modulesOwn = letters(name).startsWith(letters(state.manifest.id));
  if (!KNOWN.has(name) && !modulesOwn) throw violation(`The practice table never fires the hook "${name}".`);
  hooks.set(name, [...(hooks.get(name) ?? []), { id: ++lastId, listener, once }]);
  return lastId;
}

/**
 * @param {string} name
 * @param {number | Listener} which
 */
function off(name, which) {
  const kept = (hooks.get(name) ?? []).filter(({ id, listener }) => id !== which && listener !== which);
  hooks.set(name, kept);
}

/**
 * A listener's error is reported and the rest still run. A promise is not `false`, so it cancels nothing.
 * @param {string} name
 * @param {unknown[]} args
 * @param {boolean} cancellable
 */
function fire(name, args, cancellable) {
  for (const { id, listener, once } of hooks.get(name) ?? []) {
    if (once) off(name, id);
    try {
      if (listener(...args) === false && cancellable) return false;
    } catch (error) {
      reportError(error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on: (/** @type {string} */ name, /** @type {Listener} */ listener) => add(name, listener, false),
  once: (/** @type {string} */ name, /** @type {Listener} */ listener) => add(name, listener, true),
  off,
  call: (/** @type {string} */ name, /** @type {unknown[]} */ ...args) => fire(name, args, true),
  callAll: (/** @type {string} */ name, /** @type {unknown[]} */ ...args) => fire(name, args, false),
});
