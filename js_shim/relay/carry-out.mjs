// Does at the table what the engine has decided and the scene has saved.
import { cardsOf, markUndone, postCards, showDice } from "../foundry/chat.mjs";
import { drawMarkers } from "../foundry/drawings.mjs";
import { writeSheets } from "../foundry/sheet-writes.mjs";
import { notify, say } from "../foundry/text.mjs";
import { moveTokens, neverHappened } from "../foundry/tokens.mjs";

/** One failure stops none of the others. @param {unknown[]} jobs @returns {Promise<boolean>} Whether any did something. */
async function all(jobs) {
  const results = await Promise.allSettled(jobs);
  const failed = results.find((result) => result.status === "rejected");
  if (failed) {
    console.error(failed.reason);
    notify("error", say("fault.unfinished", { error: String(failed.reason?.message ?? failed.reason) }));
  }
  return results.some((result) => result.status === "fulfilled" && result.value === true);
}

/** @param {Scene} scene @param {EngineResponse} response @returns {Promise<boolean>} Whether anything was out of place. */
export async function arrange(scene, { moves = [], markers }) {
  return (await all([moveTokens(scene, moves), markers && drawMarkers(scene, markers)])) || moves.length > 0;
}

/** @param {Scene} scene @param {EngineResponse} response @param {User} sender */
export async function carryOut(scene, response, sender) {
  const { owed, dice = [] } = response;
  showDice(dice, sender).catch(console.error);
  await all([
    arrange(scene, response),
    owed && postCards(scene, owed),
    owed && writeSheets(scene, owed, false),
    owed && moveTokens(scene, owed.homeward),
    owed?.undone && markUndone(scene, owed.undone),
  ]);
}

/**
 * Finish what another tab may have left half done, apart from the cards and the track.
 * @param {Scene} scene @param {Owed} owed @returns {Promise<boolean>} Whether anything was left.
 */
export async function replay(scene, owed) {
  const homeward = owed.homeward.filter((move) => neverHappened(scene, move));
  const jobs = [
    writeSheets(scene, owed, true),
    moveTokens(scene, homeward),
    owed.undone && markUndone(scene, owed.undone),
  ];
  return all(jobs);
}

/** @param {Scene} scene @param {Owed} owed */
export async function postIfMissing(scene, owed) {
  if (!cardsOf(scene, owed.serial).length) await all([postCards(scene, owed)]);
}
