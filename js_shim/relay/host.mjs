// Runs commands one at a time, in the tab that is the host. The save goes first, and nothing shows without it.
import { orphanedCards } from "../foundry/early-cards.mjs";
import { isWritten } from "../foundry/sheet-writes.mjs";
import { NO_SAVE, hasChase, hasSave, isSaved } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { makeQueue } from "../queue.mjs";
import { carryOut, failures, finishOwed, postCards, removeCards, startFight } from "./carry-out.mjs";
import * as claim from "./claim.mjs";
import { askEngine, explain } from "./engine.mjs";
import { answerForecast } from "./forecast.mjs";
import { changeScene, takeViewers } from "./scene-change.mjs";
import { failure } from "./outcome.mjs";
import { Deposed, NotSaved, currentSave, isOwnSave, save, saveWhole } from "./saving.mjs";
import { TAB, emit } from "./signals.mjs";

/** When to try again what a command left undone. After the last, the next command or change to a sheet does. */
const RETRY_MS = [500, 2000, 8000, 30_000];
const MARK_LENGTH = 12;

class TooLate extends Error {}

const inTurn = makeQueue();
let savesAreDue = false;

/**
 * Ask the engine and save its answer, provided that nobody else has saved in the meantime.
 * @param {Scene} scene @param {User} sender @param {EngineRequest} request @param {Command} [command]
 * @returns {Promise<{response: EngineResponse, where: Scene}>}
 */
async function decide(scene, sender, request, command) {
  const before = currentSave(scene);
  const stamps = { now: Math.round(game.time.serverTime), mark: foundry.utils.randomID(MARK_LENGTH) };
  const response = await askEngine(scene, sender, { ...request, ...stamps }, command);
  if (!(await claim.confirmed())) throw new Deposed();
  claim.readScene(scene);
  if (!claim.isHost()) throw new Deposed();
  if (currentSave(scene)?.state !== before?.state) return decide(scene, sender, request, command);
  if (!response.save) return { response, where: scene };
  // A finished chase need not be written again by each new host.
  if (!command && !hasChase(scene) && isSaved(scene, response.save)) return { response, where: scene };
  if (command && game.time.serverTime > command.until) throw new TooLate();

  const where = response.scene ? await changeScene(scene, response.scene, response.save) : scene;
  const unreadable = response.keep_old ? before?.state : undefined;
  const options = { before: before ?? NO_SAVE, until: command?.until, unreadable };
  const saving = response.scene ? undefined : save(scene, response.save, options);
  // The cards travel right behind the save. Every browser hides them until it has that save.
  if (response.news && response.owed) postCards(where, response.owed);
  await saving?.catch((error) => {
    if (error instanceof NotSaved) removeCards(response.owed?.mark);
    throw error;
  });
  return { response, where };
}

/** @param {() => Promise<unknown>} job Work that no sender waits for. */
function inBackground(job) {
  inTurn(async () => (await claim.confirmed()) && job()).catch((error) => {
    if (error instanceof NotSaved) console.warn(error);
    else if (!(error instanceof Deposed)) notify("error", explain(error));
  });
}

/** @param {Scene} scene @param {EngineResponse} response @param {User} sender @param {number} [tries] */
async function carryOutOrRetry(scene, response, sender, tries = 0) {
  const { complete, rest } = await carryOut(scene, response, sender);
  // A write of this tab's may have landed after the new host's.
  rest.then(() => claim.confirmed()).then((host) => host || emit({ type: "check", scene: scene.id ?? "" }));
  if (!complete && tries < RETRY_MS.length) setTimeout(() => refresh(scene, tries + 1), RETRY_MS[tries]);
  return { rest };
}

/** Take in changes to tokens and sheets. @param {Scene} scene @param {number} [tries] */
export function refresh(scene, tries = 0) {
  inBackground(async () => {
    if (!game.scenes.has(scene.id ?? "")) return;
    const { response } = await decide(scene, game.user, { refresh: true });
    await carryOutOrRetry(scene, response, game.user, tries);
  });
}

/**
 * Finish what another tab may have left half done. What has changed since is taken in without a word in chat, since
 * the scene may have come from a backup.
 * @param {Scene} scene @param {boolean} cardIsDue The last command's sender never got an answer.
 */
async function finishLastCommand(scene, cardIsDue) {
  const { owed, reply } = await askEngine(scene, game.user, { resume: true });
  if (!owed) return void notify("error", `${scene.name}: ${reply?.text}`);
  const sheetsWereLeft = await finishOwed(scene, owed);
  const { response } = await decide(scene, game.user, { refresh: true, quietly: true });
  await carryOutOrRetry(scene, response, game.user);
  if (cardIsDue) await startFight(scene, owed);
  // A missing card alone may just mean that the GM cleared the chat log.
  if (cardIsDue || sheetsWereLeft || response.moves?.length) await postCards(scene, owed);
}

/** @param {Scene} scene */
export function resume(scene) {
  inBackground(async () => game.scenes.has(scene.id ?? "") && finishLastCommand(scene, false));
}

/** Cards whose save was refused, or came too late. By this job's turn, any save of this tab's own is decided. */
export function removeOrphanedCards() {
  if (claim.isHost()) inBackground(async () => orphanedCards().forEach(removeCards));
}

/** For a tab that has missed some parts of a save. Tabs that ask together are answered together. */
export function sendSavesAgain() {
  if (savesAreDue || !claim.isHost()) return;
  savesAreDue = true;
  inTurn(async () => (savesAreDue = false));
  const inPlay = (/** @type {Scene} */ scene) => hasChase(scene) || isOwnSave(scene);
  inBackground(() => Promise.all(game.scenes.filter(inPlay).map(saveWhole)));
}

export function takeOver() {
  // Saving each chase under this term shuts out the former host's late saves. It needs no Python, so it goes first.
  sendSavesAgain();
  removeOrphanedCards();
  game.scenes.filter(hasSave).forEach(resume);
}

/**
 * As many lines as the engine runs at once.
 * @param {Scene} scene @param {User} sender @param {Command} command @param {number} line
 */
async function runLines(scene, sender, command, line) {
  const { text, drops, tab, number, stamp } = command;
  const decided = inTurn(async () => {
    const result = await decide(scene, sender, { text, drops, tab, number, line, stamp }, command);
    if (result.response.repeat) await finishLastCommand(scene, true);
    return result;
  });
  // The next command reads tokens and sheets, so it waits for them. An answer that has far to go need not.
  const carriedOut = inTurn(async () => {
    const { response, where } = await decided;
    return response.save && carryOutOrRetry(where, response, sender);
  });
  const { response, where } = await decided;
  const next = game.scenes.get(response.goes_to ?? "");
  if (tab === TAB || next || response.owed?.writes.length) await (await carriedOut)?.rest;
  if (response.scene && !response.scene.plan) refresh(where);
  if (next) await takeViewers(scene, next);
  return { response, where };
}

/**
 * Each part of a long paste queues afresh, so that it does not hold up the other players.
 * @param {Command} command @param {User} sender @returns {Promise<Outcome>}
 */
export async function run(command, sender) {
  /** @type {Scene | undefined} */
  let scene = game.scenes.get(command.scene);
  if (!scene) return failure(say("fault.no_scene"));
  const whispers = [];
  const texts = [];
  /** @type {string | undefined} */
  let spare;
  try {
    for (let line = 0; ; ) {
      const { response, where } = await runLines(scene, sender, command, line);
      // A forecast is left to its sender's own Worker, unless further lines would change the chase first.
      const { next_line, forecast, choices, opens, owed } = response;
      const { whisper, reply } = forecast && next_line ? await answerForecast(where, forecast) : response;
      // Its sheets are the only copy of whatever has not come home.
      if (owed?.writes.every(isWritten)) spare ??= response.spare;
      if (next_line || !forecast) {
        whispers.push(...(whisper ? [whisper] : []));
        texts.push(reply?.text);
      }
      // The sender has the chase in the saved view already.
      const brief = { .../** @type {Reply} */ (reply), text: texts.join("\n"), chase: null };
      if (!next_line) return { reply: brief, scene: where.id ?? "", whispers, choices, opens, spare, forecast };
      [scene, line] = [where, next_line];
    }
  } catch (error) {
    if (error instanceof Deposed) throw error;
    if (error instanceof TooLate) return failure(say("fault.too_late"));
    if (!(error instanceof NotSaved)) return failure(explain(error));
    console.warn(error);
    if (error.cause) failures.set("save", String(error.cause));
    return failure(error.message || say("fault.not_saved"));
  }
}
