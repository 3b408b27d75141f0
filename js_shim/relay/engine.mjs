// This tab's Python, and how far its start has come. A player's tab never starts it.
import { gather } from "../foundry/facts.mjs";
import { isWritten } from "../foundry/sheet-writes.mjs";
import { publishedOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { Python, PythonError } from "../python/python.mjs";
import { currentSave } from "./saving.mjs";

export const startUp = {
  /** From 0 to 1. It is 1 whenever Python is not starting. */
  progress: 1,
  onChange: () => {},
};

/** @param {number} fraction */
function report(fraction) {
  startUp.progress = fraction;
  startUp.onChange();
}

export const python = new Python(report);

export function startPython() {
  if (!python.ready && startUp.progress === 1) report(0);
  return python.start();
}

/** @type {Promise<unknown> | undefined} */
let firstStart;

/** As soon as the user is known, so that Python starts while Foundry is still drawing the scene. */
export function startForGM() {
  if (game.user?.isGM) firstStart ??= startPython().catch((error) => notify("error", explain(error)));
}

/** @param {unknown} error @returns {string} */
export function explain(error) {
  console.error(error);
  report(1);
  if (!(error instanceof PythonError) || error.kind === "fault") return say("fault.engine");
  return say(`fault.${error.kind}`, { file: error.file ?? "" });
}

/**
 * Facts are gathered afresh each time, and only for the chase unless the engine asks for more.
 * @param {Scene} scene @param {User} sender @param {EngineRequest} request @param {Ask} [ask]
 * @returns {Promise<EngineResponse>}
 */
export async function askEngine(scene, sender, request, ask) {
  await startPython();
  /** @param {string[]} [moreActors] @returns {Promise<EngineResponse>} */
  const attempt = async (moreActors) => {
    const facts = gather(scene, sender, ask, moreActors);
    const [state, { cast, writes }] = [currentSave(scene)?.state ?? null, publishedOf(scene)];
    const written = Object.fromEntries(writes.map((write) => [write.id, isWritten(write)]));
    return JSON.parse(await python.ask(JSON.stringify({ ...request, state, facts, cast, written })));
  };
  const response = await attempt();
  return response.need ? attempt(response.need) : response;
}
