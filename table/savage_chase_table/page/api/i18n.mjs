import { state } from "./state.mjs";
import { strict } from "./strict.mjs";
import { expand, getProperty, merge } from "./utils.mjs";

/** @type {Data} */
const translations = {};

/** @returns {string} */
export const language = () => state.settings["core.language"] ?? "en";

/** @param {Data} catalogue */
export function addTranslations(catalogue) {
  merge(translations, expand(catalogue));
}

/** @param {string} key */
const has = (key) => typeof getProperty(translations, key) === "string";

/**
 * @param {string} key
 * @returns {string}
 */
export const localize = (key) => (has(key) ? getProperty(translations, key) : key);

export const i18n = strict("game.i18n", {
  get lang() {
    return language();
  },
  has,
  localize,
  /** Nothing is escaped, and a value that is missing reads "undefined". */
  format: (/** @type {string} */ key, /** @type {Data} */ data = {}) =>
    localize(key).replace(/\{([^}]+)\}/g, (_, name) => data[name]),
});
