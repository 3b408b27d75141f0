/** Keys that a module binds. */
import { only, strict, violation } from "./strict.mjs";

/** @type {{key: string, onDown: () => unknown}[]} */
const bound = [];

/** @param {() => boolean} isInit */
export function makeKeybindings(isInit) {
  return strict("game.keybindings", {
    /** @param {string} _namespace @param {string} _action @param {Data} data */
    register(_namespace, _action, data) {
      if (!isInit()) throw violation("A keybinding can be registered only during init.");
      only("A keybinding", data, ["name", "hint", "editable", "onDown"]);
      for (const binding of data.editable) {
        only("A keybinding's key", binding, ["key"]);
        bound.push({ key: binding.key, onDown: data.onDown });
      }
    },
  });
}

/** @param {KeyboardEvent} event @returns {boolean} Whether a module took the key. */
export function offerKey({ code, shiftKey }) {
  return !shiftKey && bound.some(({ key, onDown }) => key === code && onDown());
}
