// Runs commands one at a time, in the tab that holds the lease. State is saved before anything is shown.
import { postCards } from "../foundry/chat.mjs";
import { follow, moveToNewScene } from "../foundry/scenes.mjs";
import { save, stateOf, viewOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { makeQueue } from "../queue.mjs";
import { arrange, carryOut, postIfMissing, replay } from "./carry-out.mjs";
import { consult, explain } from "./engine.mjs";
import * as lease from "./lease.mjs";
import { failure } from "./outcome.mjs";

/** Another tab has taken over. It will get the command when the sender repeats it. */
export class Deposed extends Error {}
class NotSaved extends Error {}

const inTurn = makeQueue();
/** @type {WeakMap<Scene, Saved>} What this tab last wrote or checked. */
export const known = new WeakMap();

/**
 * Ask the engine and save its answer, provided that nobody else has saved in the meantime.
 * @param {Scene} scene @param {User} sender @param {object} request @param {Ask} [ask]
 * @returns {Promise<{response: EngineResponse, where: Scene}>}
 */
async function decide(scene, sender, request, ask) {
  const state = stateOf(scene);
  const response = await consult(scene, sender, request, ask);
  if (!lease.holds()) throw new Deposed();
  if (stateOf(scene) !== state) return decide(scene, sender, request, ask);
  if (!response.save) return { response, where: scene };
  try {
    if (response.scene) return { response, where: await moveToNewScene(scene, response.scene, response.save) };
    known.set(scene, response.save);
    await save(scene, response.save, response.keep_old);
    return { response, where: scene };
  } catch (cause) {
    throw new NotSaved(undefined, { cause });
  }
}

/** @param {Scene} scene @returns {Promise<boolean>} Whether anything on the map was out of place. */
async function bringUpToDate(scene) {
  const { response } = await decide(scene, game.user, { refresh: true });
  if (response.news && response.owed) await postCards(scene, response.owed);
  return arrange(scene, response);
}

/** @param {Scene} scene @param {boolean} cardIsDue Its sender never got an answer. */
async function finishLastCommand(scene, cardIsDue) {
  const { owed, reply } = await consult(scene, game.user, { resume: true });
  if (!owed) return notify("error", `${scene.name}: ${reply?.text}`);
  const sheetsWereLeft = owed.serial ? await replay(scene, owed) : false;
  const mapWasLeft = await bringUpToDate(scene);
  // A missing card alone may just mean that the GM cleared the chat log.
  if (owed.serial && (cardIsDue || sheetsWereLeft || mapWasLeft)) await postIfMissing(scene, owed);
}

/** @param {unknown} error */
function grumble(error) {
  if (error instanceof NotSaved) console.warn(error);
  else if (!(error instanceof Deposed)) notify("error", explain(error));
}

/** Take in changes to tokens and sheets. @param {Scene} scene */
export function refresh(scene) {
  inTurn(() => bringUpToDate(scene)).catch(grumble);
}

/** On taking over: put right whatever the last host left. */
export function resume() {
  for (const scene of game.scenes) {
    if (stateOf(scene) !== null) inTurn(() => finishLastCommand(scene, false)).catch(grumble);
  }
  inTurn(rehearse).catch(grumble);
}

/** The engine is pure, so a turn whose answer is thrown away costs nothing, and the first real one runs warm. */
async function rehearse() {
  const scene = canvas.scene;
  if (!scene || !viewOf(scene).turn) return;
  for (const text of ["move ahead", "next"]) await consult(scene, game.user, { text });
}

/** @param {Scene} scene @param {User} sender @param {object} request @param {Ask} ask */
async function runLine(scene, sender, request, ask) {
  const { response, where } = await decide(scene, sender, request, ask);
  if (response.repeat) await finishLastCommand(scene, true);
  if (response.save) await carryOut(where, response, sender);
  if (where !== scene) await follow(scene, where);
  // A chase that ends on a scene of its own sends the tokens home to another, and the people go with them.
  const home = response.reply?.chase ? undefined : game.scenes.get(response.owed?.homeward[0]?.scene ?? "");
  if (home && home !== scene) await follow(scene, home);
  return { response, where };
}

/**
 * Each line of a paste queues afresh, so that a long one does not hold up the other players.
 * @param {Command} command @param {User} sender @returns {Promise<Outcome>}
 */
export async function run(command, sender) {
  const { tab, number, text, drops, stamp } = command;
  /** @type {Scene | undefined} */
  let scene = game.scenes.get(command.scene);
  if (!scene) return failure(say("fault.no_scene"));
  /** @type {object} */
  let input = { text, drops };
  const whispers = [];
  const texts = [];
  try {
    for (let line = 0; ; line += 1) {
      /** @type {Scene} */
      const here = scene;
      const request = { ...input, tab, number, line, stamp };
      const { response, where } = await inTurn(() => runLine(here, sender, request, command));
      const { whisper, rest, choices, opens } = response;
      const reply = /** @type {Reply} */ (response.reply);
      if (whisper) whispers.push(whisper);
      texts.push(reply.text);
      if (!rest?.length) return { reply: { ...reply, text: texts.join("\n") }, whispers, choices, opens };
      [scene, input] = [where, { lines: rest }];
    }
  } catch (error) {
    if (error instanceof Deposed) throw error;
    if (error instanceof NotSaved) console.warn(error);
    return failure(error instanceof NotSaved ? say("fault.not_saved") : explain(error));
  }
}
