// Connects the hooks of `swade`, Better Rolls and SWADE Tools to the parts that handle rolls made on sheets.
import { drawOffer, withdrawStaleOffers } from "./sheet-actions.mjs";
import { afterRoll, beforeDamage, beforeRoll, onDialog, onRollPosted } from "./sheet-attacks.mjs";
import { onBetterRollsCard, onBetterRollsRoll, onSwadeToolsRoll } from "./sheet-modules.mjs";

export function listenToSheetRolls() {
  for (const kind of /** @type {const} */ (["Skill", "Attribute"])) {
    Hooks.on(`swadePreRoll${kind}`, beforeRoll);
    Hooks.on(`swadeRoll${kind}`, afterRoll);
  }
  Hooks.on("renderRollDialog", onDialog);
  Hooks.on("swadeRollDamage", beforeDamage);
  Hooks.on("BRSWCardActionsPopulated", onBetterRollsCard);
  Hooks.on("BRSW-RollItem", onBetterRollsRoll);
  Hooks.on("createChatMessage", (message, _options, userId) => {
    // Some modules put SWADE Tools' flags on the system's own rolls.
    if (userId === game.user.id && !onRollPosted(message)) onSwadeToolsRoll(message);
  });
  Hooks.on("renderChatMessageHTML", drawOffer);
  Hooks.on("updateScene", withdrawStaleOffers);
}
