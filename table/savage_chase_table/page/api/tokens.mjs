import { makeActor } from "./actors.mjs";
import { makeDocument } from "./document.mjs";
import { sizeOf } from "./grid.mjs";
import { move, tokenOptions, updateTokens } from "./movement.mjs";
import { shownAt } from "./slides.mjs";
import { state } from "./state.mjs";
import { strict } from "./strict.mjs";

const FIELDS = ["name", "hidden", "disposition", "rotation", "lockRotation", "actorId", "actorLink", "width", "height"];

/**
 * @param {Data} source
 * @param {Data} scene
 */
export function makeToken(source, scene) {
  /** @type {Data | undefined} */
  let synthetic;
  /** @type {Data} */
  const token = makeDocument("Token", () => source, scene, FIELDS, {
    get x() {
      return shownAt(token).x;
    },
    get y() {
      return shownAt(token).y;
    },
    get texture() {
      return strict("Token.texture", source.texture);
    },
    get actor() {
      const base = state.actors.get(source.actorId);
      if (!base || source.actorLink) return base ?? null;
      if (synthetic?.id !== base.id) synthetic = makeActor(base._source, token);
      return synthetic;
    },
    getSize: () => sizeOf(scene._source.grid, source),
    /** A token with no actor belongs to everyone. */
    testUserPermission: (/** @type {Data} */ user, /** @type {string | number} */ level) =>
      token.actor?.testUserPermission(user, level) ?? true,
    move: (/** @type {Data} */ path, /** @type {Data} */ options) => move(token, path, options),
    async update(/** @type {Data} */ changes, /** @type {Data} */ options) {
      tokenOptions("Token.update", options);
      return (await updateTokens(scene, [{ token, changes }], options)).updated[0];
    },
  });
  return token;
}
