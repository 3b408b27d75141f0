// Runs in the page before anything else, so that the clock is the browser's and no driver's round trip counts.
/* global Hooks, game, ui, canvas, ChatMessage */
// Every long task counts, whoever caused it: the module's hooks run inside the table's tasks.
window.longTasks = [];
new PerformanceObserver((list) => {
  window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask", buffered: true });

window.sent = [];
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
  window.sent.push(text);
  if (window.sent.length > 200) window.sent.shift();
  send.call(this, text);
};

const frame = () => new Promise(requestAnimationFrame);
const fired = (hook) => new Promise((resolve) => Hooks.once(hook, () => resolve()));
const chase = () => game.modules.get("savage-chase").api;

/** Milliseconds from the start of the work until it is done and each of the hooks has fired. */
async function time(work, ...hooks) {
  const ended = hooks.map(fired);
  const start = performance.now();
  await Promise.all([work(), ...ended]);
  return performance.now() - start;
}

/** Until the frame that draws the next chat card. */
async function cardShown() {
  const { id } = await new Promise((resolve) => Hooks.once("createChatMessage", (message) => resolve({ id: message.id })));
  do await frame();
  while (!document.querySelector(`#chat-log [data-message-id="${id}"]`)?.checkVisibility());
}

/** The empty label is the main button of the form that is open. */
async function findButton(label) {
  const live = () => [...document.querySelectorAll("button:not([aria-disabled=true]):not(#chat-log *)")];
  const isIt = (each) => (label ? each.textContent.trim().startsWith(label) : each.matches(".sc-primary"));
  for (const end = performance.now() + 5000; performance.now() < end; await frame()) {
    const found = live().findLast(isIt);
    if (found) return found;
  }
  throw new Error(`No button starts with "${label}": ${live().map((each) => each.textContent.trim())}`);
}

window.bench = {
  api: (text) =>
    time(async () => {
      const reply = await chase().run(text);
      if (!reply.ok) throw new Error(`${text}: ${reply.text}`);
    }),
  async chat(text, ...hooks) {
    const took = await time(() => ui.chat.processMessage(`!chase ${text}`), "createChatMessage", ...hooks);
    const { content } = game.messages.contents.at(-1);
    if (content.includes("sc-refusal")) throw new Error(`${text}: ${content}`);
    return took;
  },
  plainChat: () => time(() => ui.chat.processMessage("Hello"), "createChatMessage"),
  /** Only the last press is timed. Any menu that is left open is closed afterwards. */
  async button(labels, hook = "createChatMessage") {
    for (const label of labels.slice(0, -1)) {
      (await findButton(label)).click();
      await frame();
      await frame();
    }
    const button = await findButton(labels.at(-1));
    const took = await time(() => button.click(), hook);
    document.querySelector("#savage-chase .sc-toggle[aria-expanded=true]:not([aria-label^=Fold])")?.click();
    return took;
  },
  /** Until both the card and the tracker show the result. Also notes how soon the window first changed. */
  async pressUntilShown(label) {
    const [button, tracker] = [await findButton(label), document.getElementById("savage-chase")];
    const serial = () => tracker.querySelector("[data-serial]").dataset.serial;
    const [before, start] = [serial(), performance.now()];
    const observer = new MutationObserver(() => {
      observer.disconnect();
      window.bench.acknowledged = performance.now() - start;
    });
    observer.observe(tracker, { subtree: true, childList: true, attributes: true });
    return time(async () => {
      button.click();
      await cardShown();
      while (serial() === before) await frame();
    });
  },
  /** The floor: a message to the GM, who posts the card at once. */
  serveFloor(content) {
    game.socket.on("module.savage-chase", ({ type }) => type === "floor" && ChatMessage.create({ content }));
  },
  floor: (count) => time(() => (game.socket.emit("module.savage-chase", { type: "floor", count }), cardShown())),
  /** From the moment that Foundry reports the drop. */
  drag(name, pixels) {
    const token = canvas.scene.tokens.find((each) => each.name === name);
    const destination = { x: token._source.x + pixels, y: token._source.y };
    const movement = { method: "dragging", destination, pending: { waypoints: [] } };
    return time(() => Hooks.call("preMoveToken", token, movement, {}), "createChatMessage");
  },
  /** From the saved view arriving to the tracker's new layout, with its deliberate wait. */
  async redraw(text) {
    let start;
    const tracker = document.getElementById("savage-chase");
    Hooks.once("updateScene", () => (start = performance.now()));
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        tracker.getBoundingClientRect();
        resolve(performance.now() - start);
      });
      observer.observe(tracker, { subtree: true, childList: true, characterData: true });
    });
    await chase().run(text);
    return drawn;
  },

  /** The GM's half of the baseline: the writes of a move, in the module's order, with no engine and no tracker. */
  async serveBaseline(content, bytes) {
    const { scene } = canvas;
    const [ring] = await scene.createEmbeddedDocuments("Drawing", [{ shape: { type: "e", width: 260, height: 260 } }]);
    const spares = scene.tokens.filter(({ name }) => name.startsWith("Spare"));
    const options = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, animation: { duration: 700 } };
    game.socket.on("module.savage-chase", async ({ type, count }) => {
      if (type !== "baseline") return;
      await scene.update({ flags: { world: { save: String(count).padEnd(bytes) } } });
      for (const token of spares) token.move({ x: token._source.x + (count % 2 ? 500 : -500) }, options);
      scene.updateEmbeddedDocuments("Drawing", [{ _id: ring.id, x: count }]);
      ChatMessage.create({ content });
    });
  },
  baseline: (count) =>
    time(() => game.socket.emit("module.savage-chase", { type: "baseline", count }), "createChatMessage", "updateToken"),
};
