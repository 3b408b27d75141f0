/** Take a seat, load the module through its manifest, and start the world in Foundry's order. */
import { onTargets, view } from "./api/canvas.mjs";
import { connect, request, send } from "./api/connection.mjs";
import { installGlobals, stage } from "./api/globals.mjs";
import { Hooks } from "./api/hooks.mjs";
import { addTranslations, language } from "./api/i18n.mjs";
import { notifications } from "./api/notifications.mjs";
import { events, me, state } from "./api/state.mjs";
import { loadWorld, onWrite } from "./api/sync.mjs";
import { onPresence } from "./api/users.mjs";
import { SWADE_TEXT } from "./swade/config.mjs";
import { startSystem } from "./swade/system.mjs";
import { startBars } from "./ui/bars.mjs";
import { startBoard } from "./ui/board.mjs";
import { startChat } from "./ui/chat.mjs";
import { h } from "./ui/dom.mjs";
import { startKeys } from "./ui/keys.mjs";
import { startPointer } from "./ui/pointer.mjs";
import { startWelcome } from "./ui/welcome.mjs";

/**
 * @param {Data} manifest
 * @param {string} base
 */
async function loadModule({ styles = [], languages = [], esmodules = [] }, base) {
  const address = (/** @type {string} */ path) => new URL(path, base).href;
  const styled = styles.map((/** @type {string | Data} */ style) => {
    const { src, layer = "modules" } = typeof style === "string" ? { src: style } : style;
    const rule = `@import ${JSON.stringify(address(src))} ${layer ? `layer(${layer})` : ""};`;
    return new Promise((done) => document.head.append(h("style", { onload: done, onerror: done }, rule)));
  });
  // English stands in for whatever the language in use lacks.
  const codes = [...new Set(["en", language()])];
  const wanted = codes.flatMap((code) => languages.filter((/** @type {Data} */ { lang }) => lang === code));
  const texts = Promise.all(wanted.map(async (/** @type {Data} */ { path }) => (await fetch(address(path))).json()));
  for (const path of esmodules) await import(address(path)).catch(reportError);
  await Promise.all(styled);
  return texts.catch((error) => (reportError(error), []));
}

/** @param {Data} module */
async function runWorldScript(module) {
  const { script } = await request({ type: "claimScript" });
  if (!script) return;
  // A tab that closed halfway has left part of a chase behind.
  if (module.api.view?.()) await module.api.run("!chase end restore");
  await module.api.run(script);
  send({ type: "scriptDone" });
}

/** @param {Data} welcome */
async function start(welcome) {
  loadWorld(welcome);
  const module = installGlobals(welcome.constants);
  const texts = await loadModule(welcome.manifest, welcome.moduleUrl);
  startSystem();
  Hooks.callAll("init");
  // Foundry loads its languages after `init`, so text asked for there comes back as its key.
  for (const catalogue of [...(state.system === "swade" ? [SWADE_TEXT] : []), ...texts]) addTranslations(catalogue);
  stage.documents = true;
  Hooks.callAll("setup");
  for (const part of [startBoard, startPointer, startKeys, startChat, startBars, startWelcome]) part();
  await view([...state.scenes.values()].find((scene) => scene.active) ?? null);
  stage.ready = true;
  Hooks.callAll("ready");
  for (const deliver of early.splice(0)) deliver();
  document.body.dataset.ready = "true";
  if (welcome.world.script && me().isGM && module.api) await runWorldScript(module);
}

/** @type {(() => unknown)[]} */
const early = [];

/**
 * What others do while this tab loads is kept until it is ready.
 * @param {(message: Data) => unknown} handler
 */
const whenReady = (handler) => (/** @type {Data} */ message) => {
  if (stage.ready) return handler(message);
  return new Promise((resolve) => early.push(() => resolve(handler(message))));
};

const seat = new URLSearchParams(location.search);
connect(seat, {
  welcome: start,
  reload: () => location.reload(),
  write: whenReady(onWrite),
  presence: whenReady(onPresence),
  targets: whenReady(onTargets),
  // Nothing keeps a module's message for a listener that is not there yet.
  emit: ({ event, payload, user }) => events.emit(`socket:${event}`, payload, user),
});

// The version belongs to the whole table. Left in the address, it would switch everyone back at each reload.
seat.delete("foundry");
history.replaceState(null, "", seat.size ? `?${seat}` : location.pathname);

events.on("socket:disconnect", () => {
  const advice = state.userId
    ? "The practice table does not answer. If it has stopped, start it again."
    : 'There is no such seat. <a href="?user=gm">Sit as the GM</a>.';
  events.on("socket:connect", notifications.error(advice, { permanent: true }).remove);
});
