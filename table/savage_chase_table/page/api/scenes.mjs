import { view } from "./canvas.mjs";
import { difference, makeDocument, write, writeOptions } from "./document.mjs";
import { dimensionsOf, gridOf } from "./grid.mjs";
import { tokenOptions, updateTokens } from "./movement.mjs";
import { collection, strict, violation } from "./strict.mjs";
import { makeToken } from "./tokens.mjs";
import { expand, randomID } from "./utils.mjs";

/** @type {WeakMap<Data, Record<string, Map<string, Data>>>} */
const contents = new WeakMap();

/**
 * @param {Data} scene
 * @param {string} kind
 */
export function embedded(scene, kind) {
  const documents = contents.get(scene)?.[kind];
  if (!documents) throw violation(`The practice table's scenes offer no ${kind}.`);
  return documents;
}

/**
 * @param {Data} source
 * @param {Data} scene
 */
export function makeDrawing(source, scene) {
  return makeDocument("Drawing", () => source, scene, ["x", "y", "rotation"], {
    get shape() {
      return strict("Drawing.shape", source.shape);
    },
  });
}

/** @param {Data} source */
export function makeScene(source) {
  const [tokens, drawings] = [new Map(), new Map()];
  /** @type {Data} */
  const scene = makeDocument("Scene", () => source, null, ["name", "active"], {
    tokens: collection("Scene.tokens", tokens),
    drawings: collection("Scene.drawings", drawings),
    get grid() {
      return strict("Scene.grid", gridOf(source.grid));
    },
    get dimensions() {
      return strict("Scene.dimensions", dimensionsOf(source));
    },
    activate: async () => (await scene.update({ active: true })) ?? scene,
    view: () => view(scene).then(() => scene),

    async createEmbeddedDocuments(/** @type {string} */ kind, /** @type {Data[]} */ data, /** @type {Data} */ options) {
      writeOptions("Scene.createEmbeddedDocuments", options, ["keepId"]);
      return write("create", kind, scene, expand(data), options);
    },
    async updateEmbeddedDocuments(/** @type {string} */ kind, /** @type {Data[]} */ data, /** @type {Data} */ options) {
      (kind === "Token" ? tokenOptions : writeOptions)("Scene.updateEmbeddedDocuments", options);
      const orders = data.map((changes) => ({ token: existing(scene, kind, changes._id), changes }));
      if (kind === "Token") return (await updateTokens(scene, orders, options)).updated;
      const updates = data.flatMap((changes) => difference(existing(scene, kind, changes._id), changes));
      return write("update", kind, scene, updates, options);
    },
    async deleteEmbeddedDocuments(
      /** @type {string} */ kind,
      /** @type {string[]} */ ids,
      /** @type {Data} */ options,
    ) {
      writeOptions("Scene.deleteEmbeddedDocuments", options);
      const doomed = ids.map((id) => ({ _id: existing(scene, kind, id).id }));
      return write("delete", kind, scene, doomed, options);
    },
  });
  contents.set(scene, { Token: tokens, Drawing: drawings });
  for (const token of source.tokens) tokens.set(token._id, makeToken(token, scene));
  for (const drawing of source.drawings) drawings.set(drawing._id, makeDrawing(drawing, scene));
  return scene;
}

/**
 * @param {Data} scene
 * @param {string} kind
 * @param {string} id
 */
function existing(scene, kind, id) {
  const document = embedded(scene, kind).get(id);
  if (!document) throw new Error(`This scene has no ${kind} with the id ${id}.`);
  return document;
}

export const Scene = strict("Scene", {
  async create(/** @type {Data} */ data, /** @type {Data} */ { keepEmbeddedIds = false, ...options } = {}) {
    writeOptions("Scene.create", options, ["keepId"]);
    const scene = expand(data);
    // The types give both defaults for this option, so the table takes the awkward one.
    if (!keepEmbeddedIds) scene.tokens &&= scene.tokens.map((/** @type {Data} */ each) => ({ ...each, _id: randomID() }));
    return (await write("create", "Scene", null, [scene], options))[0];
  },
});
