/** Combats, as far as a chase meets them: who is in one, and whether it has begun. Nobody is dealt a card. */
import { Panel } from "../api/dialog.mjs";
import { makeDocument, write, writeOptions } from "../api/document.mjs";
import { events, me, state } from "../api/state.mjs";
import { collection, strict, violation } from "../api/strict.mjs";
import { h } from "../ui/dom.mjs";

/**
 * @param {Data} source
 * @param {Data} combat
 */
function makeCombatant(source, combat) {
  return makeDocument("Combatant", () => source, combat, ["tokenId", "sceneId", "actorId", "hidden", "system"], {
    get token() {
      return state.scenes.get(source.sceneId)?.tokens.get(source.tokenId) ?? null;
    },
  });
}

/**
 * @param {Data} combat
 * @param {Data} source
 */
export function addCombatant(combat, source) {
  combat._source.combatants.push(source);
  return makeCombatant(source, combat);
}

/** @param {Data} source */
export function makeCombat(source) {
  /** @type {Data} */
  const combat = makeDocument("Combat", () => source, null, ["active", "round"], {
    /** A Combat may be tied to no scene. */
    get scene() {
      return state.scenes.get(source.scene) ?? null;
    },
    get started() {
      return source.round > 0;
    },
    get combatants() {
      const all = source.combatants.map((/** @type {Data} */ each) => [each._id, makeCombatant(each, combat)]);
      return collection("Combat.combatants", new Map(all));
    },
    async createEmbeddedDocuments(/** @type {string} */ kind, /** @type {Data[]} */ data, /** @type {Data} */ options) {
      if (kind !== "Combatant") throw violation(`The practice table's Combats offer no ${kind}.`);
      writeOptions("Combat.createEmbeddedDocuments", options);
      return write("create", kind, combat, data, options);
    },
  });
  return combat;
}

export const Combat = strict("Combat", {
  async create(/** @type {Data} */ data, /** @type {Data} */ options) {
    writeOptions("Combat.create", options);
    return (await write("create", "Combat", null, [data], options))[0];
  },
});

/** The one that applies to the scene in view. */
const activeCombat = () =>
  [...state.combats.values()].find((combat) => combat.active && [null, state.viewed].includes(combat.scene));

/** @param {Data} actor */
export function holdsJoker(actor) {
  return activeCombat()?.combatants.some(
    (/** @type {Data} */ each) => each.system.hasJoker && each.token?.actor === actor,
  );
}

function draw() {
  const combat = activeCombat();
  const seen = combat?.combatants.filter((/** @type {Data} */ each) => me().isGM || !each.hidden) ?? [];
  const end = h("button", { type: "button", onclick: () => combat?.delete().catch(reportError) }, "End the Combat");
  return h(
    "div",
    { className: "table-form" },
    h("p", {}, seen.map((/** @type {Data} */ each) => each.token?.name).join(", ")),
    h("small", {}, "In Foundry, swade would deal the cards and run the fight from here."),
    me().isGM && end,
  );
}

/** The table has no combat tracker, so a small window lists who is in a new Combat. */
export function showCombats() {
  const options = { id: "combat", window: { title: "Combat" }, position: { width: 280, left: 60, top: 60 } };
  const panel = new Panel(options, draw);
  const show = () => void (activeCombat() ? panel.render({ force: true }) : panel.close());
  for (const kind of ["Combat", "Combatant"]) events.on(kind, show);
}
