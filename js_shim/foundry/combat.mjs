// Foundry's Combats. The game system deals their cards and takes their turns, so a chase only looks on, or fills one.

/** One that is tied to no scene applies to all. @param {Scene} scene */
function combatOn(scene) {
  const active = game.combats.filter((combat) => combat.active);
  return active.find((combat) => combat.scene === scene) ?? active.find((combat) => !combat.scene);
}

/** @param {Combat} combat @param {Scene} scene @returns {string[]} */
function tokensIn(combat, scene) {
  return combat.combatants.contents.flatMap(({ sceneId, tokenId }) => (sceneId === scene.id && tokenId) || []);
}

/** @param {Scene} scene @returns {string[] | null} The tokens in a Combat that has begun there, if one has. */
export function fighting(scene) {
  const combat = combatOn(scene);
  return combat?.started ? tokensIn(combat, scene) : null;
}

/**
 * Puts the tokens in the scene's Combat, or in a new one. Doing it again changes nothing.
 * @param {Scene} scene @param {string[]} ids
 */
export async function startCombat(scene, ids) {
  const combat =
    combatOn(scene) ?? (await foundry.documents.Combat.implementation.create({ scene: scene.id, active: true }));
  if (!combat) throw new Error("The Combat was not made.");
  const present = tokensIn(combat, scene);
  const missing = ids.flatMap((id) => (present.includes(id) ? [] : (scene.tokens.get(id) ?? [])));
  const combatants = missing.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
}
