/** Helpers for plain data, some of which the module gets as `foundry.utils`. */

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function randomID(length = 16) {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ALPHABET[n % ALPHABET.length]).join("");
}

/** @param {unknown} value */
export function escapeHTML(value) {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

/**
 * @param {(...args: unknown[]) => unknown} callback
 * @param {number} delay
 */
export function debounce(callback, delay) {
  let timer = 0;
  return (/** @type {unknown[]} */ ...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

/**
 * @param {any} object
 * @param {string} path
 */
export function getProperty(object, path) {
  return path.split(".").reduce((inner, key) => (inner && typeof inner === "object" ? inner[key] : undefined), object);
}

/**
 * @param {Data} object
 * @param {string} path
 * @param {unknown} value
 */
export function setProperty(object, path, value) {
  merge(object, expand({ [path]: value }), false);
}

/** @param {string} path */
export function getRoute(path) {
  return new URL("../..", import.meta.url).pathname + path.replace(/^\/+|\/+$/g, "");
}

/**
 * @param {unknown} value
 * @returns {value is Data}
 */
export function isPlain(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Dotted keys become nested objects at every depth, which is what mangles a UUID used as a key.
 * @param {any} value
 * @returns {any}
 */
export function expand(value) {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlain(value)) return value;
  /** @type {Data} */
  const result = {};
  for (const [path, inner] of Object.entries(value)) {
    const keys = path.split(".");
    if (keys.includes("__proto__")) continue;
    const nested = keys.reduceRight((held, key) => ({ [key]: held }), expand(inner));
    merge(result, nested, false);
  }
  return result;
}

/**
 * Objects merge deeply and arrays are replaced whole. `-=key` deletes and `==key` replaces.
 * @param {Data} target
 * @param {Data} changes
 * @param {boolean} [operators] False keeps those two kinds of key as they are, for the server to see.
 */
export function merge(target, changes, operators = true) {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__") continue;
    if (operators && key.startsWith("-=")) delete target[key.slice(2)];
    else if (operators && key.startsWith("==")) target[key.slice(2)] = isPlain(value) ? merge({}, value) : value;
    else if (isPlain(value)) target[key] = merge(isPlain(target[key]) ? target[key] : {}, value, operators);
    else target[key] = Array.isArray(value) ? structuredClone(value) : value;
  }
  return target;
}

/**
 * The part of the changes that differs from the source.
 * @param {Data} source
 * @param {Data} changes
 */
export function diff(source, changes) {
  /** @type {Data} */
  const result = {};
  for (const [key, value] of Object.entries(changes)) {
    const old = source[key];
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) result[key] = value;
    } else if (isPlain(value) && isPlain(old)) {
      const inner = diff(old, value);
      if (Object.keys(inner).length) result[key] = inner;
    } else if (Array.isArray(value) ? JSON.stringify(value) !== JSON.stringify(old) : value !== old) {
      if (value !== undefined) result[key] = value;
    }
  }
  return result;
}
