/** Actors with their items and effects. An unlinked token's actor is the world's, with the token's delta over it. */
import { canExpend, consume } from "../swade/ammunition.mjs";
import { actorBennies } from "../swade/bennies.mjs";
import { fillIn } from "../swade/initial.mjs";
import { appliedEffects, prepare, rangeOf } from "../swade/prepare.mjs";
import { rollAttribute, rollDamage, rollSkill } from "../swade/rolls.mjs";
import { toggleStatus } from "../swade/statuses.mjs";
import { makeDocument, write, writeOptions } from "./document.mjs";
import { me, state } from "./state.mjs";
import { collection, mix, only, strict, violation } from "./strict.mjs";
import { expand, merge } from "./utils.mjs";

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
  if (kind === "Combat") return state.combats.get(id) ?? null;
  const scene = state.scenes.get(id);
  if (!tokenId) return scene ?? null;
  const token = scene?.tokens.get(tokenId);
  return (inner ? token?.actor : token) ?? null;
}

/**
 * @param {Data[]} documents
 * @param {string} id
 */
const withId = (documents, id) => documents.find((each) => each._id === id);

/**
 * @param {Data} base
 * @param {Data} delta
 * @returns {Data}
 */
function withDelta(base, { effects = [], items = [], ...changes }) {
  const source = merge(structuredClone(base), changes);
  for (const item of source.items) merge(item, withId(items, item._id) ?? {});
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
  // A token saved before effects had durations still holds them without.
  const endless = state.generation >= 14 ? { value: null, units: "seconds" } : { rounds: null, seconds: null };
  return makeDocument("ActiveEffect", () => source, actor, ["name", "disabled"], {
    statuses: new Set(source.statuses),
    duration: strict("ActiveEffect.duration", { ...endless, ...source.duration }),
  });
}

/**
 * @param {Data} actor
 * @param {Data} change
 * @returns {Data} The item.
 */
export function updateItem(actor, change) {
  const items = actor.token ? (actor.token._source.delta.items ??= []) : actor._source.items;
  if (!withId(items, change._id)) items.push({ _id: change._id });
  merge(/** @type {Data} */ (withId(items, change._id)), change);
  return actor.items.get(change._id);
}

/**
 * @param {string} id
 * @param {Data} actor
 * @param {() => Data} prepared The actor's data.
 */
function makeItem(id, actor, prepared) {
  const members = {
    actor,
    get system() {
      return withId(prepared().items, id)?.system;
    },
  };
  const ofSwade = {
    get range() {
      return rangeOf(members.system);
    },
    canExpendResources: (count = 1) => canExpend(item, count),
    consume: (count = 1) => consume(item, count),
    rollDamage: (/** @type {Data} */ options) => rollDamage(item, options),
  };
  const source = () => /** @type {Data} */ (withId(actor._source.items, id));
  /** @type {Data} */
  const item = makeDocument(
    "Item",
    source,
    actor,
    ["name", "type"],
    mix(members, state.system === "swade" ? ofSwade : {}),
  );
  return item;
}

/**
 * @param {Data} base The source of the world's actor.
 * @param {Data | null} [token] The unlinked token, for a synthetic actor.
 */
export function makeActor(base, token = null) {
  const swade = state.system === "swade";
  if (swade) fillIn(base);
  /** @type {Map<string, Data>} */
  const items = new Map();
  const source = cached(() => (token ? withDelta(base, token._source.delta) : base));
  const prepared = cached(() => {
    const copy = structuredClone(source());
    if (swade) prepare(copy, fromUuid);
    for (const member of copy.system.crew?.members ?? []) {
      member.weapons = member.weapons.map((/** @type {string} */ id) => items.get(id));
    }
    for (const [index, item] of copy.items.entries()) model(item.system, source().items[index].system);
    model(copy.system, source().system);
    return copy;
  });

  const members = {
    isToken: token !== null,
    token,
    items: collection("Actor.items", items),
    get system() {
      return prepared().system;
    },
    get appliedEffects() {
      return appliedEffects(source()).map((effect) => makeEffect(effect, actor));
    },
    get statuses() {
      return new Set(appliedEffects(source()).flatMap((effect) => effect.statuses));
    },
    get isOwner() {
      return actor.testUserPermission(me(), "OWNER");
    },
    /** Effects can set flags too. */
    get flags() {
      return prepared().flags;
    },
    testUserPermission(/** @type {Data} */ user, /** @type {string | number} */ level) {
      const needed = typeof level === "number" ? level : LEVELS[level];
      if (needed === undefined) throw violation(`"${level}" is not a level of ownership.`);
      return user.isGM || (base.ownership[user.id] ?? base.ownership.default ?? 0) >= needed;
    },
    async toggleStatusEffect(/** @type {string} */ id, /** @type {Data} */ options = {}) {
      only("Actor.toggleStatusEffect", options, ["active"]);
      return toggleStatus(actor, id, options.active);
    },
  };
  const ofSwade = {
    get isWildcard() {
      return base.type === "character" || (base.type === "npc" && Boolean(prepared().system.wildcard));
    },
    rollSkill: (/** @type {string} */ id, /** @type {Data} */ options) => rollSkill(actor, id, options),
    rollAttribute: (/** @type {string} */ key, /** @type {Data} */ options) => rollAttribute(actor, key, options),
  };
  const absent = { isWildcard: undefined, rollSkill: undefined };
  mix(
    members,
    swade
      ? mix(
          ofSwade,
          actorBennies(() => actor),
        )
      : absent,
  );
  /** @type {Data} */
  const actor = makeDocument("Actor", source, token, ["name", "img", "type"], members);
  for (const { _id: id } of base.items) items.set(id, makeItem(id, actor, prepared));
  return actor;
}

export const Actor = strict("Actor", {
  async create(/** @type {Data} */ data, /** @type {Data} */ options) {
    writeOptions("Actor.create", options);
    return (await write("create", "Actor", null, [expand(data)], options))[0];
  },
});
