/** This tab's copy of the world, and the events by which the table's own display follows it. */

export const state = {
  generation: 14,
  system: "swade",
  userId: "",
  /** @type {Data} */ manifest: {},
  /** @type {Set<string>} */ online: new Set(),
  /** @type {Data} */ settings: {},
  /** @type {Map<string, Data>} */ users: new Map(),
  /** @type {Map<string, Data>} */ actors: new Map(),
  /** @type {Map<string, Data>} */ scenes: new Map(),
  /** @type {Map<string, Data>} */ messages: new Map(),
  /** @type {Map<string, Data>} */ combats: new Map(),
  /** @type {Data | null} */ viewed: null,
};

export const me = () => /** @type {Data} */ (state.users.get(state.userId));

/** @type {Map<string, ((...args: any[]) => void)[]>} */
const listeners = new Map();

/** Kept apart from Hooks, so that the module can neither hear these nor stop them. */
export const events = {
  /**
   * @param {string} name
   * @param {(...args: any[]) => void} listener
   */
  on(name, listener) {
    listeners.set(name, [...(listeners.get(name) ?? []), listener]);
  },
  /**
   * @param {string} name
   * @param {unknown[]} args
   */
  emit(name, ...args) {
    for (const listener of listeners.get(name) ?? []) listener(...args);
  },
};
