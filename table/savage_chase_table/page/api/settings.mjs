import { write } from "./document.mjs";
import { state } from "./state.mjs";
import { only, strict, violation } from "./strict.mjs";

/** @type {Map<string, Data>} */
export const registered = new Map();

/** @param {string} id */
function definition(id) {
  const found = registered.get(id);
  if (!found) throw new Error(`No setting ${id} has been registered.`);
  return found;
}

/** @param {string} id */
function read(id) {
  const { scope, type, default: initial } = definition(id);
  const stored = scope === "world" ? state.settings[id] : (JSON.parse(localStorage.getItem(id) ?? "null") ?? undefined);
  const value = structuredClone(stored === undefined ? initial : stored);
  return [Boolean, Number, String].includes(type) && value !== undefined ? type(value) : value;
}

/**
 * @param {string} id
 * @param {unknown} value
 */
export function onWorldSetting(id, value) {
  state.settings[id] = value;
  try {
    registered.get(id)?.onChange?.(read(id));
  } catch (error) {
    reportError(error);
  }
}

export const settings = strict("game.settings", {
  register(/** @type {string} */ namespace, /** @type {string} */ key, /** @type {Data} */ data) {
    only("game.settings.register", data, [
      "name",
      "hint",
      "scope",
      "config",
      "type",
      "default",
      "choices",
      "range",
      "onChange",
    ]);
    const scope = data.scope ?? "client";
    if (!["world", "client"].includes(scope)) throw violation(`The practice table has no ${scope} settings.`);
    registered.set(`${namespace}.${key}`, { ...data, scope, namespace, key });
  },
  get: (/** @type {string} */ namespace, /** @type {string} */ key) => read(`${namespace}.${key}`),
  async set(/** @type {string} */ namespace, /** @type {string} */ key, /** @type {unknown} */ value) {
    const id = `${namespace}.${key}`;
    const { scope, onChange } = definition(id);
    if (scope === "client") {
      localStorage.setItem(id, JSON.stringify(value));
      onChange?.(read(id));
    } else if (JSON.stringify(value) !== JSON.stringify(state.settings[id])) {
      await write("update", "Setting", null, [{ key: id, value }]);
    }
    return value;
  },
});
