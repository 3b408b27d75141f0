// Works out forecasts in this GM's own Worker, in slices so short that a command in between hardly waits.
import { gather } from "../foundry/facts.mjs";
import { publishedOf, savedOf, viewOf } from "../foundry/store.mjs";
import { makeQueue } from "../queue.mjs";
import { explain, python, startPython } from "./engine.mjs";

const SLICE_MS = 20;
const REDRAW_MS = 250;
const WINDOW_RUNS = 1000;

/** Set by the window. */
export const forecasts = { onChange: () => {} };

/**
 * @typedef {object} Shown The window's forecast.
 * @property {Scene} scene
 * @property {Published} published What it is a forecast of.
 * @property {Forecast | null} result
 * @property {boolean} stale
 * @property {boolean} wanted Whether it has been asked for since its last result.
 * @property {() => void} [resume]
 */
/** @type {Shown | undefined} */
let shown;
let lastId = 0;
const inTurn = makeQueue();

/**
 * @param {"window" | "command"} purpose The Worker keeps one forecast for each.
 * @param {Scene} scene @param {ForecastOrder} order @returns {() => Promise<ForecastStep>} Does one more slice.
 */
function begin(purpose, scene, order) {
  const request = JSON.stringify({ state: savedOf(scene)?.state ?? null, facts: gather(scene, game.user) });
  const job = { purpose, id: (lastId += 1), request, ...order, seconds: SLICE_MS / 1000 };
  return () => startPython().then(() => python.forecast(job).then(JSON.parse));
}

/** @param {Scene} scene @param {ForecastOrder} order @returns {Promise<EngineResponse>} The answer to `forecast`. */
export function answerForecast(scene, order) {
  const slice = begin("command", scene, order);
  return inTurn(async () => {
    for (;;) {
      const { answer } = await slice();
      if (answer) return answer;
    }
  });
}

/** It ends when the chase changes, and pauses while the window does not ask for it. @param {Shown} own */
async function refine(own) {
  const slice = begin("window", own.scene, { runs: WINDOW_RUNS, starts: !viewOf(own.scene).chase?.round });
  let drawnAt = performance.now();
  while (own === shown && own.published === publishedOf(own.scene)) {
    const { forecast } = await slice();
    if (!forecast.done && performance.now() - drawnAt < REDRAW_MS) continue;
    if (!own.wanted) await new Promise((resolve) => (own.resume = () => resolve(null)));
    Object.assign(own, { result: forecast, stale: false, wanted: false });
    drawnAt = performance.now();
    forecasts.onChange();
    if (forecast.done) return;
  }
}

/**
 * Asking starts it, and keeps it going. After a change the earlier result stands in, marked `stale`.
 * @param {Scene | null | undefined} scene @returns {(Forecast & {stale: boolean}) | null}
 */
export function forecastOf(scene) {
  if (!scene || !game.user.isGM) return null;
  const published = publishedOf(scene);
  if (shown?.scene !== scene || shown.published !== published) {
    const own = { scene, published, result: shown?.scene === scene ? shown.result : null, stale: true, wanted: true };
    shown = own;
    refine(own).catch((error) => {
      const blank = { headline: "", margin: "", assumes: "", bars: [] };
      Object.assign(own, { result: { ...blank, done: true, progress: 1, problem: explain(error) }, stale: false });
      forecasts.onChange();
    });
  }
  shown.wanted = true;
  shown.resume?.();
  return shown.result && { ...shown.result, stale: shown.stale };
}
