// The baseline's module: it starts the stock Worker, and hands back its one answer.
/* global Hooks, game */

async function answer() {
  const wheels = await (await fetch(new URL("wheels.json", import.meta.url))).json();
  const worker = new Worker(new URL("worker.mjs", import.meta.url), { type: "module" });
  worker.postMessage({ wheels, request: globalThis.request ?? JSON.stringify({ text: "new vehicle" }) });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(JSON.parse(data).reply);
    worker.onerror = (event) => reject(new Error(event.message));
  });
}

Hooks.once("setup", () => {
  const reply = answer();
  game.modules.get("savage-chase").api = { run: () => reply };
});
