/** Bring this tab's documents into line with what the server says has happened, then fire the hooks. */
import { addCombatant, makeCombat } from "../swade/combat.mjs";
import { fromUuid, makeActor, makeEffect, sheetsChanged, updateItem } from "./actors.mjs";
import { forget, view } from "./canvas.mjs";
import { Hooks } from "./hooks.mjs";
import { makeMessage } from "./messages.mjs";
import { describe } from "./movement.mjs";
import { embedded, makeDrawing, makeScene } from "./scenes.mjs";
import { onWorldSetting } from "./settings.mjs";
import { shownAt, startSlide } from "./slides.mjs";
import { events, me, state } from "./state.mjs";
import { makeToken } from "./tokens.mjs";
import { makeUser } from "./users.mjs";
import { merge } from "./utils.mjs";

/** @type {Record<string, {key: string, make: (source: Data, parent: any) => Data, top?: Map<string, Data>}>} */
const KINDS = {
  User: { key: "users", make: makeUser, top: state.users },
  Actor: { key: "actors", make: makeActor, top: state.actors },
  Scene: { key: "scenes", make: makeScene, top: state.scenes },
  ChatMessage: { key: "messages", make: makeMessage, top: state.messages },
  Combat: { key: "combats", make: makeCombat, top: state.combats },
  Token: { key: "tokens", make: makeToken },
  Drawing: { key: "drawings", make: makeDrawing },
};

/** @param {Data} welcome */
export function loadWorld({ world, user, online, manifest }) {
  const { generation, system, settings } = world;
  Object.assign(state, { generation, system, settings, manifest, userId: user, online: new Set(online) });
  for (const { key, make, top } of Object.values(KINDS)) {
    if (top) for (const source of world[key]) top.set(source._id, make(source, null));
  }
}

/**
 * @param {Data} message
 * @returns {Data[]} The documents written.
 */
export function onWrite({ action, kind, parent: uuid, data, options, user }) {
  if (kind === "Setting") {
    for (const { key, value } of data) onWorldSetting(key, value);
    return [];
  }
  const parent = uuid ? fromUuid(uuid) : null;
  // A tab that was offline, or lost an answer, hears of changes to documents that it never got.
  if (uuid && !parent) return [];
  if (action !== "create" && kind in KINDS && !(kind === "Actor" && parent)) {
    data = data.filter((/** @type {Data} */ { _id }) => home(kind, parent).has(_id));
  }
  const { _movement: movements = {}, ...operation } = options;
  /** @type {Data[]} */
  const documents = data.map((/** @type {Data} */ each) => {
    if (kind === "ActiveEffect") return writeEffect(action, /** @type {Data} */ (parent), each);
    if (kind === "Item") return updateItem(/** @type {Data} */ (parent), each);
    if (kind === "Combatant") return addCombatant(/** @type {Data} */ (parent), each);
    if (action === "create") return create(kind, parent, each);
    if (action === "delete") return remove(kind, parent, each._id);
    return update(kind, parent, each, movements[each._id], operation);
  });
  if (["Actor", "ActiveEffect", "Item"].includes(kind)) sheetsChanged();

  for (const [index, document] of documents.entries()) {
    const changed = action === "update" ? [data[index]] : [];
    events.emit(kind, action, document, ...changed);
    Hooks.callAll(`${action}${kind}`, document, ...changed, operation, user);
  }
  for (const document of documents.filter(({ id }) => id in movements)) {
    Hooks.callAll("moveToken", document, describe(movements[document.id]), operation, state.users.get(user));
  }
  if (kind === "Scene") followScenes(action, data);
  return documents;
}

/**
 * @param {string} kind
 * @param {Data | null} parent
 */
const home = (kind, parent) => KINDS[kind].top ?? embedded(/** @type {Data} */ (parent), kind);

/**
 * @param {string} kind
 * @param {Data | null} parent
 * @param {Data} source
 */
function create(kind, parent, source) {
  const document = KINDS[kind].make(source, parent);
  home(kind, parent).set(source._id, document);
  parent?._source[KINDS[kind].key].push(source);
  return document;
}

/**
 * @param {string} kind
 * @param {Data | null} parent
 * @param {string} id
 */
function remove(kind, parent, id) {
  const document = /** @type {Data} */ (home(kind, parent).get(id));
  home(kind, parent).delete(id);
  const sources = parent?._source[KINDS[kind].key];
  sources?.splice(sources.indexOf(document._source), 1);
  forget(document);
  return document;
}

/**
 * @param {string} kind
 * @param {Data | null} parent
 * @param {Data} change
 * @param {Data | undefined} movement
 * @param {Data} operation
 */
function update(kind, parent, { _id: id, ...changes }, movement, operation) {
  if (kind === "Actor" && parent) {
    merge(parent._source.delta, changes);
    return parent.actor;
  }
  const document = /** @type {Data} */ (home(kind, parent).get(id));
  if (movement) startSlide(document, [shownAt(document), ...movement.passed.waypoints], operation);
  merge(document._source, changes);
  if (changes.hidden && !me().isGM) forget(document);
  return document;
}

/**
 * @param {string} action
 * @param {Data} actor
 * @param {Data} data
 */
function writeEffect(action, actor, data) {
  const isIt = (/** @type {Data} */ effect) => effect._id === data._id;
  const source = actor._source.effects.find(isIt) ?? data;
  const holder = actor.token?._source.delta ?? actor._source;
  if (action === "update") merge(source, data);
  else {
    holder.effects = (holder.effects ?? []).filter((/** @type {Data} */ effect) => !isIt(effect));
    if (action === "create") holder.effects.push(data);
    // An effect of the world's actor stays there, and the token notes that it has none of it.
    else if (state.actors.get(actor.id)?._source.effects.some(isIt)) holder.effects.push({ ...data, _tombstone: true });
  }
  return makeEffect(source, actor);
}

/**
 * Everyone is taken to a scene when it is activated, and is left with none when theirs is deleted.
 * @param {string} action
 * @param {Data[]} data
 */
function followScenes(action, data) {
  const activated = data.find((each) => each.active);
  if (activated) void view(state.scenes.get(activated._id) ?? null);
  else if (action === "delete" && data.some((each) => each._id === state.viewed?.id)) void view(null);
}
