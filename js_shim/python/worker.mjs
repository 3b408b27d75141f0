// The Worker's entry. It is given one job at a time, and ends each with "done" or "failed".
import { boot } from "./boot.mjs";
import { PythonError } from "./error.mjs";

/** Long enough for a command that waited for start-up to arrive before the first step of optional work. */
const IDLE_MS = 30;

/** @type {import("./boot.mjs").Engine} */
let engine;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;
let warm = false;

/** @param {FromPythonWorker} message */
const send = (message) => postMessage(message);

addEventListener("message", async (/** @type {MessageEvent<ToPythonWorker>} */ { data }) => {
  clearTimeout(idleTimer);
  try {
    send({ type: "done", value: await perform(data) });
  } catch (error) {
    const { kind, message, file } = classify(error);
    send({ type: "failed", kind, message, file });
  }
  if (engine && !warm) idleTimer = setTimeout(warmUp, IDLE_MS);
});

/** @param {ToPythonWorker} job @returns {Promise<string>} */
async function perform(job) {
  switch (job.type) {
    case "start":
      engine = await boot(job.source, job.files, (fraction, awaited) => send({ type: "progress", fraction, awaited }));
      return "";
    case "ask":
      return engine.handle(job.request);
    case "forecast":
      return engine.forecast(job.purpose, job.id, job.request, job.runs, job.starts, job.seconds);
    case "memory":
      return String(engine.memory());
  }
}

/** One step to a task, so that a command waits for one step at most. */
function warmUp() {
  try {
    warm = Boolean(engine.warmUp.next().done);
  } catch (error) {
    warm = true; // The work is optional, and a command that needs it will report the fault.
    console.error(error);
  }
  if (!warm) idleTimer = setTimeout(warmUp);
}

/** @param {unknown} error @returns {PythonError} */
function classify(error) {
  if (error instanceof PythonError) return error;
  // Pyodide gives a Python exception a `type`. Anything else, such as a wasm trap, leaves the interpreter unusable.
  const raised = error instanceof Error && "type" in error;
  return new PythonError(raised ? "fault" : "crashed", error instanceof Error ? error.message : String(error));
}
