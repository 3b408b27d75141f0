// The ways to send a command, which differ only in how the answer is shown.
import { whisperToSelf } from "../foundry/chat.mjs";
import { offerToRemove } from "../foundry/scenes.mjs";
import { publishedOf, viewOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { explain } from "../relay/engine.mjs";
import { answerForecast } from "../relay/forecast.mjs";
import { failure } from "../relay/outcome.mjs";
import { LONGEST_TEXT } from "../relay/signals.mjs";
import { outbox, questions } from "../relay/routing.mjs";

/** Set by the window, which itself sends commands through this file. */
export const listeners = { onOpen: () => {}, onSend: () => {} };

/** @param {Partial<Ask>} what @returns {Ask | null} */
function withContext(what) {
  const scene = what.scene ?? canvas.scene?.id;
  if (!scene) return null;
  if (!canvas.scene) return { ...what, scene };
  const targets = [...game.user.targets].map((token) => token.id ?? "");
  if (!game.user.isGM) return { ...what, scene, targets };
  return {
    ...what,
    scene,
    targets,
    selected: canvas.tokens?.controlled.map((token) => token.id ?? ""),
    drawing: canvas.drawings?.controlled[0]?.id ?? undefined,
  };
}

/** @param {Partial<Ask>} what @returns {Promise<Outcome>} */
async function send(what) {
  // The selection counts as it was when the command was given, unless the world was still loading.
  const early = game.ready ? withContext(what) : null;
  const answered = outbox.send(() => early ?? withContext(what));
  listeners.onSend();
  const outcome = await answered;
  if (outcome.opens) listeners.onOpen();
  const spare = game.scenes.get(outcome.spare ?? "");
  if (spare) offerToRemove(spare).catch((error) => notify("error", String(error)));
  // The save arrives before the answer, so the chase need not travel twice.
  const scene = game.scenes.get(outcome.scene ?? "") ?? canvas.scene;
  if (outcome.forecast && scene) return withForecast(outcome, scene, outcome.forecast);
  return { ...outcome, reply: { ...outcome.reply, chase: viewOf(scene).chase } };
}

/** Commands go on meanwhile. @param {Outcome} outcome @param {Scene} scene @param {ForecastOrder} order */
async function withForecast(outcome, scene, order) {
  const notice = notify("info", say("forecast.working"), { permanent: true });
  try {
    const { reply, whisper } = /** @type {Required<EngineResponse>} */ (await answerForecast(scene, order));
    const text = [outcome.reply.text, reply.text].filter(Boolean).join("\n");
    return { ...outcome, reply: { ...reply, text }, whispers: [...outcome.whispers, whisper] };
  } catch (error) {
    return failure(explain(error));
  } finally {
    notice.remove();
  }
}

/** @param {string} text @returns {Promise<Outcome>} */
export function runQuietly(text) {
  return send({ text: text.slice(0, LONGEST_TEXT) });
}

/** For a command that changes nothing. It neither waits for presses nor holds them up. @param {string} text */
export function askQuietly(text) {
  return questions.send(() => withContext({ text }));
}

/** @param {string} text */
export async function runTyped(text) {
  const { whispers } = await runQuietly(text);
  if (whispers.length) await whisperToSelf(whispers.join(""));
}

/** @param {Partial<Ask>} what @returns {Promise<Outcome>} */
export async function runPressed(what) {
  const scene = what.scene ? game.scenes.get(what.scene) : canvas.scene;
  const outcome = await send({ stamp: publishedOf(scene).serial, ...what });
  if (!outcome.reply.ok) notify("warn", outcome.reply.text);
  else if (outcome.whispers.length) await whisperToSelf(outcome.whispers.join(""));
  return outcome;
}

/** The caller gets the answer, so nothing private is posted. @param {string} text @returns {Promise<Reply>} */
export async function runForMacro(text) {
  const { reply } = await runQuietly(String(text));
  if (!reply.ok) notify("warn", reply.text);
  return reply;
}
