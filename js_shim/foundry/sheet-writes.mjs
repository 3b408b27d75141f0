// Makes the changes to `swade` sheets that Python decides.
import { actorAt, isVehicle } from "./sheets.mjs";
import { ID } from "./store.mjs";

/** @param {Actor} actor @param {Write[]} writes @param {Record<string, unknown>} update */
async function writeActor(actor, writes, update) {
  for (const { field, after } of writes) {
    if (field === "wounds" || field === "bennies") update[`system.${field}.value`] = after;
    else if (isVehicle(actor)) update["system.status.isWrecked"] = Boolean(after);
    else await actor.toggleStatusEffect(field === "down" ? "incapacitated" : field, { active: Boolean(after) });
  }
  await actor.update(update);
}

/**
 * Each sheet is stamped in the same update as its numbers, so a replay after a crash skips those that are done.
 * @param {Scene} scene @param {Owed} owed @param {boolean} replay @returns {Promise<boolean>} Whether any was written.
 */
export async function writeSheets(scene, { writes, serial }, replay) {
  const holders = Map.groupBy(writes, ({ user, token, actor }) => {
    if (user) return game.users.get(user);
    return token ? scene.tokens.get(token)?.actor : actorAt(actor);
  });
  const started = [...holders].map(([holder, own]) => {
    if (!holder || (replay && /** @type {Actor} */ (holder).getFlag(ID, "written")?.[scene.id ?? ""] === serial)) return;
    /** @type {Record<string, unknown>} */
    const update = { [`flags.${ID}.written.${scene.id}`]: serial };
    if (!own[0].user) return writeActor(/** @type {Actor} */ (holder), own, update);
    update["flags.swade.bennies"] = own.at(-1)?.after;
    return /** @type {User} */ (holder).update(update);
  });
  await Promise.all(started);
  return started.some(Boolean);
}
