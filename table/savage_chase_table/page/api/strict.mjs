/** What the table does not offer throws, so that the module cannot come to rely on something unchecked. */

/** Asked of any value by `await`, JSON and the console. */
const PROBES = new Set(["then", "toJSON"]);

/**
 * Logged as well as thrown: a test must see it even if the caller catches it.
 * @param {string} message
 */
export function violation(message) {
  const error = new Error(`[not offered] ${message}`);
  console.error(error.stack);
  return error;
}

/**
 * @template {object} T
 * @param {string} name
 * @param {T} members
 * @param {string[]} [open] Properties that may be absent, and may be assigned.
 * @returns {T}
 */
export function strict(name, members, open = []) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.has(key) || open.includes(key)) {
        return Reflect.get(target, key, receiver);
      }
      throw violation(`${name}.${key} is not part of the practice table.`);
    },
    set(target, key, value) {
      if (typeof key === "string" && open.includes(key)) return Reflect.set(target, key, value);
      throw violation(`${name}.${String(key)} cannot be assigned.`);
    },
  });
}

/**
 * @param {string} name
 * @param {Data | undefined} options
 * @param {string[]} known
 */
export function only(name, options, known) {
  const unknown = Object.keys(options ?? {}).find((key) => !known.includes(key));
  if (unknown) throw violation(`${name} has no option "${unknown}" on the practice table.`);
}

/**
 * Like Foundry's Collection, it iterates over values where a Map gives entries.
 * @param {string} name
 * @param {Map<string, Data>} map
 * @param {Data} [extra]
 * @returns {Data & Iterable<Data>}
 */
export function collection(name, map, extra = {}) {
  const all = () => [...map.values()];
  /** @typedef {(document: Data) => unknown} Visit */
  const members = {
    get: (/** @type {string} */ id) => map.get(id),
    has: (/** @type {string} */ id) => map.has(id),
    get size() {
      return map.size;
    },
    get contents() {
      return all();
    },
    filter: (/** @type {Visit} */ test) => all().filter(test),
    find: (/** @type {Visit} */ test) => all().find(test),
    forEach: (/** @type {Visit} */ visit) => all().forEach((each) => visit(each)),
    some: (/** @type {Visit} */ test) => all().some(test),
    map: (/** @type {Visit} */ change) => all().map(change),
    toJSON: all,
    [Symbol.iterator]: () => map.values(),
  };
  return strict(name, mix(members, extra));
}

/**
 * Like Object.assign, but getters stay getters.
 * @template {object} T
 * @param {T} target
 * @param {Data} extra
 * @returns {T & Data}
 */
export function mix(target, extra) {
  return Object.defineProperties(target, Object.getOwnPropertyDescriptors(extra));
}
