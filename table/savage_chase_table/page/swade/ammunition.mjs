/** Whether a weapon can fire, and what firing takes from it or from what its owner carries. */
import { Hooks } from "../api/hooks.mjs";
import { notifications } from "../api/notifications.mjs";
import { rule } from "./settings.mjs";

/** @type {Record<string, Parameters<typeof rule>[0]>} */
const CARRIES = { character: "ammoFromInventory", npc: "npcAmmo", vehicle: "vehicleAmmo" };

/** @param {string} type An actor's. */
export const usesInventory = (type) => rule(CARRIES[type]);

/** @param {Data} weapon */
const ammoOf = (weapon) => weapon.actor.items.find((/** @type {Data} */ each) => each.name === weapon.system.ammo);

/**
 * A weapon with no Reload Type needs an item named as its ammunition, even where that is not then used up.
 * @param {Data} weapon
 * @returns {number}
 */
function shotsLeft(weapon) {
  const { reloadType, shots, currentShots, quantity } = weapon.system;
  if (reloadType === "none") return ammoOf(weapon)?.system.quantity ?? 0;
  return reloadType === "self" ? shots * (quantity - 1) + currentShots : currentShots;
}

/**
 * @param {Data} item
 * @param {number} count
 */
export function canExpend(item, count) {
  if (item.type !== "weapon" || !rule("ammoManagement") || item.system.isMelee) return true;
  return count <= shotsLeft(item);
}

/**
 * @param {Data} item
 * @param {number} count
 */
export async function consume(item, count) {
  if (item.type !== "weapon" || !rule("ammoManagement")) return;
  const { reloadType, shots } = item.system;
  if (reloadType === "none" && !usesInventory(item.actor.type)) return;
  const left = shotsLeft(item) - count;
  if (left < 0) return void notifications.warn("Not enough ammunition.");
  Hooks.call("swadePreConsumeItem", item, count);
  if (reloadType === "none") await ammoOf(item).update({ "system.quantity": left });
  else if (reloadType === "self") {
    await item.update({ system: { quantity: Math.ceil(left / shots), currentShots: left && (left % shots || shots) } });
  } else await item.update({ "system.currentShots": left });
  Hooks.call("swadeConsumeItem", item, count);
}
