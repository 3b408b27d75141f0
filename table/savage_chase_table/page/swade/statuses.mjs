/** The swade system's statuses: the Active Effect behind each, and the others that it brings. */
import { write } from "../api/document.mjs";
import { state } from "../api/state.mjs";

/** The values of the flag `swade.expiration`. Only a Combat acts on them. */
const [START_ASKING, END, END_ASKING] = [1, 2, 3];

/**
 * `sets` are the flags under `system.status`. `also` are further statuses of the same effect, and go when it goes.
 * `related` are made as effects of their own, and stay.
 * @type {Record<string, {sets?: string[], also?: string[], related?: string[], rounds?: number, expiration?: number}>}
 */
const STATUSES = {
  shaken: { sets: ["isShaken"], rounds: 1, expiration: START_ASKING },
  distracted: { sets: ["isDistracted"], rounds: 1, expiration: END },
  vulnerable: { sets: ["isVulnerable"], rounds: 1, expiration: END },
  stunned: { sets: ["isStunned"], related: ["distracted", "prone", "vulnerable"], rounds: 1, expiration: START_ASKING },
  entangled: { sets: ["isEntangled", "isVulnerable"], also: ["vulnerable"] },
  bound: { sets: ["isBound", "isDistracted"], also: ["distracted"], related: ["entangled"] },
  incapacitated: { sets: ["isIncapacitated"] },
  dead: { related: ["incapacitated"] },
  berserk: { rounds: 10, expiration: END_ASKING },
  protection: { rounds: 5, expiration: END_ASKING },
};
const PLAIN = `aiming wild-attack defending holding frightened encumbered prone bleeding-out diseased heart-attack
  on-fire poisoned cover-shield cover reach torch burrowing flying invisible blind cold-bodied smite`.split(/\s+/);

const ids = () => (state.system === "swade" ? [...Object.keys(STATUSES), ...PLAIN] : ["dead", "prone", "blind"]);
const described = (/** @type {string} */ id) => (state.system === "swade" && STATUSES[id]) || {};

/** @param {string} word */
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export function statusEffects() {
  const list = ids().map((id) => ({ id, name: capitalised(id) }));
  // On 14 the list can also be indexed by id.
  if (state.generation >= 14) for (const each of list) Object.defineProperty(list, each.id, { value: each });
  return list;
}

/** @param {string} id */
function statusEffect(id) {
  const { sets = [], also = [], rounds = null, expiration } = described(id);
  const keys = sets.map((flag) => `system.status.${flag}`);
  const shaped =
    state.generation >= 14
      ? {
          system: { changes: keys.map((key) => ({ key, type: "override", value: true })) },
          duration: { value: rounds, units: "rounds" },
        }
      : { changes: keys.map((key) => ({ key, mode: 5, value: "true" })), duration: { rounds } };
  const flags = expiration === undefined ? {} : { swade: { expiration } };
  return { _id: id.replace("-", "").padEnd(16, "0"), name: capitalised(id), statuses: [id, ...also], flags, ...shaped };
}

/**
 * Only the status's own effect counts: Entangled makes its victim Vulnerable, but is not what this removes.
 * @param {Data} actor
 * @param {string} id
 * @param {boolean | undefined} active
 */
export async function toggleStatus(actor, id, active) {
  if (!ids().includes(id)) throw new Error(`There is no status "${id}".`);
  const own = actor._source.effects.filter((/** @type {Data} */ each) => each.statuses[0] === id);
  if (!(active ?? !own.length)) {
    const doomed = own.map((/** @type {Data} */ { _id }) => ({ _id }));
    return (await write("delete", "ActiveEffect", actor, doomed)).length ? false : undefined;
  }
  if (own.length) return true;
  // Each status has a fixed id, so the server refuses a second of it.
  const [effect] = await write("create", "ActiveEffect", actor, [statusEffect(id)], { keepId: true });
  // The system starts on these once the effect exists, and nobody waits for them.
  addRelated(actor, id).catch(reportError);
  return effect;
}

/**
 * @param {Data} actor
 * @param {string} id
 */
async function addRelated(actor, id) {
  for (const other of described(id).related ?? []) {
    if (!actor.statuses.has(other)) await toggleStatus(actor, other, true);
  }
}
