/** What every document has, and how a change is asked of the server. */
import { request } from "./connection.mjs";
import { Hooks } from "./hooks.mjs";
import { state } from "./state.mjs";
import { mix, only, strict } from "./strict.mjs";
import { diff, expand, getProperty } from "./utils.mjs";

/**
 * Nothing changes in this tab until the server has answered.
 * @param {"create" | "update" | "delete"} action
 * @param {string} kind
 * @param {Data | null} parent
 * @param {Data[]} data
 * @param {Data} [options]
 * @returns {Promise<Data[]>}
 */
export async function write(action, kind, parent, data, options = {}) {
  if (!data.length) return [];
  return request({ type: "write", action, kind, parent: parent?.uuid ?? null, data, options });
}

/**
 * A module may tag its own writes with an option named after it.
 * @param {string} name
 * @param {Data | undefined} options
 * @param {string[]} [known]
 */
export function writeOptions(name, options, known = []) {
  only(name, options, [...known, state.manifest.id]);
}

/**
 * The difference is taken from this tab's copy, which lacks any write that is still on its way.
 * @param {Data} document
 * @param {Data} changes
 * @returns {Data[]} One update, or none if nothing differs.
 */
export function difference(document, changes) {
  const changed = diff(document._source, expand(changes));
  return Object.keys(changed).length ? [{ ...changed, _id: document.id }] : [];
}

/** @param {string} scope */
function checkScope(scope) {
  if (!["core", "world", state.system, state.manifest.id].includes(scope)) {
    throw new Error(`"${scope}" is neither the system nor an active module, so it has no flags.`);
  }
}

/**
 * @param {string} kind
 * @param {() => Data} source
 * @param {Data | null} parent
 * @param {string[]} fields Read straight from the source.
 * @param {Data} members
 * @returns {Data}
 */
export function makeDocument(kind, source, parent, fields, members) {
  const id = source()._id;
  /** @type {Data} */
  const common = {
    id,
    uuid: `${parent ? `${parent.uuid}.` : ""}${kind}.${id}`,
    documentName: kind,
    parent,
    get _source() {
      return source();
    },
    toObject: () => structuredClone(source()),
    toJSON: () => structuredClone(source()),
    getFlag(/** @type {string} */ scope, /** @type {string} */ key) {
      checkScope(scope);
      return getProperty(source().flags[scope], key);
    },
    async setFlag(/** @type {string} */ scope, /** @type {string} */ key, /** @type {unknown} */ value) {
      checkScope(scope);
      return document.update({ flags: { [scope]: { [key]: value } } });
    },
    async unsetFlag(/** @type {string} */ scope, /** @type {string} */ key) {
      checkScope(scope);
      return document.update({ flags: { [scope]: { [key.replace(/[^.]+$/, "-=$&")]: null } } });
    },
    async update(/** @type {Data} */ changes, /** @type {Data} */ options) {
      writeOptions(`${kind}.update`, options);
      // A listener may add to the changes, or refuse them.
      const expanded = expand(changes);
      if (!Hooks.call(`preUpdate${kind}`, document, expanded, options ?? {}, state.userId)) return undefined;
      return (await write("update", kind, parent, difference(document, expanded), options)).at(-1);
    },
    async delete() {
      return (await write("delete", kind, parent, [{ _id: id }]))[0];
    },
  };
  for (const key of fields) Object.defineProperty(common, key, { get: () => source()[key] });
  const document = strict(kind, mix(common, members));
  return document;
}
