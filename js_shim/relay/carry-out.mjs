// Does at the table what the engine has decided and the scene has saved. One failure stops none of the rest.
import { ANSWER_MS, tryTwice, withDeadline } from "../deadline.mjs";
import { cardsMarked, createCards, markCards, showDice } from "../foundry/chat.mjs";
import { startCombat } from "../foundry/combat.mjs";
import { drawMarkers } from "../foundry/drawings.mjs";
import { isWritten, writeSheets } from "../foundry/sheet-writes.mjs";
import { notify, say } from "../foundry/text.mjs";
import { moveTokens, neverHappened } from "../foundry/tokens.mjs";
import { makeQueue } from "../queue.mjs";

/** A little longer than `moveTokens` itself waits for a slide. */
const MOVE_MS = 2500;

/** What has failed in this tab: the message, by part. `doctor` lists it. @type {Map<string, string>} */
export const failures = new Map();
/** Drawing again before the last markers have arrived would double them. */
const markersInTurn = makeQueue();
/** @type {WeakMap<Scene, Record<string, Marker>>} */
const wantedMarkers = new WeakMap();

/**
 * The GM is told of each part's first failure, and not again.
 * @param {"tokens" | "markers" | "sheets" | "cards" | "dice" | "scene" | "combat"} part @param {() => Promise<unknown>} job
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function attempt(part, job) {
  try {
    await job();
    // Another sheet that cannot be changed would be news again.
    if (part === "sheets") failures.delete(part);
    return true;
  } catch (error) {
    console.warn(error);
    const message = error instanceof Error ? error.message : String(error);
    if (!failures.has(part)) notify("error", say(`fault.part.${part}`, { error: message }));
    failures.set(part, message);
    return false;
  }
}

/** @type {Promise<unknown>} Until every card so far is posted, or given up on. */
let posting = Promise.resolve();

/** @param {Scene} scene @param {Owed} owed */
export function postCards(scene, owed) {
  const [earlier, own] = [posting, attempt("cards", () => createCards(scene, owed))];
  return (posting = earlier.then(() => own));
}

/** @param {string | undefined} mark */
export function removeCards(mark) {
  for (const card of cardsMarked(mark)) card.delete().catch(console.warn);
}

/** @param {Scene} scene @param {Move[]} moves @returns {Promise<boolean>} Whether all have arrived. */
async function moveOnce(scene, moves) {
  await attempt("tokens", () => withDeadline(moveTokens(scene, moves), MOVE_MS));
  return moves.every(({ token, scene: other, path }) => {
    const [source, end] = [(game.scenes.get(other ?? "") ?? scene).tokens.get(token)?._source, path.at(-1)];
    return !source || !end || (source.x === end[0] && source.y === end[1]);
  });
}

/** After a lost answer this tab has a token's old place, which must not reach the next command.
 * @param {Scene} scene @param {Move[]} moves
 */
async function move(scene, moves) {
  return (await moveOnce(scene, moves)) || moveOnce(scene, moves);
}

/** @param {Scene} scene @param {Record<string, Marker>} markers */
function draw(scene, markers) {
  wantedMarkers.set(scene, markers);
  const latest = () => drawMarkers(scene, wantedMarkers.get(scene) ?? markers);
  return markersInTurn(() => attempt("markers", () => tryTwice(latest)));
}

/** @param {Scene} scene @param {Owed} owed */
async function strikeOut(scene, { verdicts }) {
  await posting;
  return attempt("cards", () => tryTwice(() => markCards(scene, verdicts)));
}

/** @param {Scene} scene @param {Owed} owed */
export async function startFight(scene, { combat }) {
  if (combat) await attempt("combat", () => withDeadline(startCombat(scene, combat), 2 * ANSWER_MS));
}

/**
 * Resolves once tokens and sheets are done or overdue.
 * @param {Scene} scene @param {EngineResponse} response @param {User} sender
 * @returns {Promise<{complete: boolean, rest: Promise<unknown>}>} Whether they were done; and cards and markers.
 */
export async function carryOut(scene, { owed, news, moves = [], markers, dice = [] }, sender) {
  const fresh = news ? owed : undefined;
  const needed = Promise.all([
    move(scene, moves),
    !fresh || move(scene, fresh.homeward),
    attempt("sheets", () => writeSheets(owed?.writes ?? [])),
  ]);
  const rest = Promise.all([markers && draw(scene, markers), fresh && strikeOut(scene, fresh)]);
  attempt("dice", () => showDice(dice, sender));
  const complete = (await needed).every(Boolean);
  if (fresh) await startFight(scene, fresh);
  return { complete, rest };
}

/**
 * What a refresh would not make up for, of a command whose host is gone.
 * @param {Scene} scene @param {Owed} owed @returns {Promise<boolean>} Whether any sheet was still to be changed.
 */
export async function finishOwed(scene, owed) {
  const wereLeft = !owed.writes.every(isWritten);
  const homeward = owed.homeward.filter((each) => neverHappened(scene, each));
  await Promise.all([attempt("sheets", () => writeSheets(owed.writes)), move(scene, homeward), strikeOut(scene, owed)]);
  return wereLeft;
}
