/** Actors with their items and effects. An unlinked token's actor is the world's, with the token's delta over it. */
import { statusEffect } from "../swade/config.mjs";
import { prepare, rangeOf } from "../swade/prepare.mjs";
import { rollSkill } from "../swade/rolls.mjs";
import { makeDocument, write } from "./document.mjs";
import { state } from "./state.mjs";
import { collection, mix, only, violation } from "./strict.mjs";
import { merge } from "./utils.mjs";

/** @type {Record<string, number>} */
const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
let revision = 0;

/** Sheets lean on one another (a vehicle on its driver), so a change to any has all prepared afresh when next read. */
export function sheetsChanged() {
  revision += 1;
}

/**
 * @template T
 * @param {() => T} compute
 * @returns {() => T}
 */
function cached(compute) {
  let seen = -1;
  /** @type {T} */
  let value;
  return () => {
    if (seen !== revision) [value, seen] = [compute(), revision];
    return value;
  };
}

/**
 * @param {string} uuid
 * @returns {Data | null}
 */
export function fromUuid(uuid) {
  const [kind, id, , tokenId, inner] = uuid.split(".");
  if (kind === "Actor") return state.actors.get(id) ?? null;
  const scene = state.scenes.get(id);
  if (!tokenId) return scene ?? null;
  const token = scene?.tokens.get(tokenId);
  return (inner ? token?.actor : token) ?? null;
}

/**
 * @param {Data} base
 * @param {Data} delta
 * @returns {Data}
 */
function withDelta(base, { effects = [], ...changes }) {
  const source = merge(structuredClone(base), changes);
  const byId = new Map([...source.effects, ...effects].map((effect) => [effect._id, effect]));
  return { ...source, effects: [...byId.values()].filter((effect) => !effect._tombstone) };
}

/**
 * Live properties are prepared, but serialising the whole gives the stored data back, without effects.
 * @param {Data} prepared
 * @param {Data} stored
 */
function model(prepared, stored) {
  const copy = { value: () => structuredClone(stored) };
  return Object.defineProperties(prepared, { toObject: copy, toJSON: copy });
}

/**
 * @param {Data} source
 * @param {Data} actor
 */
export function makeEffect(source, actor) {
  return makeDocument("ActiveEffect", () => source, actor, ["name", "disabled"], {
    statuses: new Set(source.statuses),
  });
}

/**
 * @param {Data} base The source of the world's actor.
 * @param {Data | null} [token] The unlinked token, for a synthetic actor.
 */
export function makeActor(base, token = null) {
  const swade = state.system === "swade";
  const source = cached(() => (token ? withDelta(base, token._source.delta) : base));
  const sheet = cached(() => {
    const copy = structuredClone(source());
    if (swade) prepare(copy, fromUuid);
    /** @type {Map<string, Data>} */
    const items = new Map();
    for (const [index, stored] of source().items.entries()) {
      const system = model(copy.items[index].system, stored.system);
      const members = { system, actor, range: swade ? rangeOf(system) : undefined };
      items.set(
        stored._id,
        makeDocument("Item", () => stored, actor, ["name", "type"], members),
      );
    }
    return { system: model(copy.system, source().system), items: collection("Actor.items", items) };
  });

  const members = {
    isToken: token !== null,
    token,
    get system() {
      return sheet().system;
    },
    get items() {
      return sheet().items;
    },
    testUserPermission(/** @type {Data} */ user, /** @type {string | number} */ level) {
      const needed = typeof level === "number" ? level : LEVELS[level];
      if (needed === undefined) throw violation(`"${level}" is not a level of ownership.`);
      return user.isGM || (base.ownership[user.id] ?? base.ownership.default ?? 0) >= needed;
    },
    async toggleStatusEffect(/** @type {string} */ id, /** @type {Data} */ options = {}) {
      only("Actor.toggleStatusEffect", options, ["active"]);
      const effect = statusEffect(id);
      const present = source().effects.filter((/** @type {Data} */ each) => each.statuses.includes(id));
      const wanted = options.active ?? !present.length;
      if (wanted) return present.length ? true : (await write("create", "ActiveEffect", actor, [effect]))[0];
      const ids = present.map((/** @type {Data} */ { _id }) => ({ _id }));
      return (await write("delete", "ActiveEffect", actor, ids)).length ? false : undefined;
    },
  };
  const ofSwade = {
    get isWildcard() {
      return base.type === "character" || (base.type === "npc" && Boolean(sheet().system.wildcard));
    },
    rollSkill: (/** @type {string} */ id, /** @type {Data} */ options) => rollSkill(actor, id, options),
  };
  mix(members, swade ? ofSwade : { isWildcard: undefined, rollSkill: undefined });
  /** @type {Data} */
  const actor = makeDocument("Actor", source, token, ["name", "img", "type"], members);
  return actor;
}
