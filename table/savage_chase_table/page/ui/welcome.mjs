/** The first thing that a newcomer reads. */
import { chatLog } from "../api/messages.mjs";
import { events, me, state } from "../api/state.mjs";
import { byId, h } from "./dom.mjs";
import { complain } from "./tools.mjs";

/** For a scene that has no story of its own. */
const ANY_SCENE = { story: "A GM selects the tokens of both sides, and starts a chase.", commands: {} };

/** @param {boolean} shown */
function show(shown) {
  byId("welcome").hidden = !shown;
  localStorage.setItem("welcomed", shown ? "" : "yes");
}

function draw() {
  const { story, commands: own } = state.viewed?.getFlag("world", "welcome") ?? ANY_SCENE;
  const offered = Object.entries({ ...own, help: "everything else" }).map(([word, does]) => [`!chase ${word}`, does]);
  const commands = offered.flatMap(([command, effect]) => [
    h("button", { type: "button", onclick: () => chatLog.processMessage(command).catch(complain) }, command),
    h("span", {}, effect),
  ]);
  const role = me().isGM
    ? "You are the GM, and may act for anyone. To be a player too, pick a seat below."
    : `You are ${me().character?.name ?? "watching"}. A GM's tab must be open too.`;
  byId("welcome").replaceChildren(
    h("button", { type: "button", className: "dismiss", ariaLabel: "Close", onclick: () => show(false) }, "×"),
    h("h2", {}, "Savage Chase"),
    h("p", {}, `${story} Type in the chat, or click:`),
    h("div", { className: "commands" }, ...commands),
    h("p", {}, role),
    h(
      "small",
      {},
      "Drag a token to move it, double-click for its sheet, T to target. Right-drag pans; the wheel zooms.",
    ),
  );
}

export function startWelcome() {
  draw();
  events.on("view", draw);
  show(!localStorage.getItem("welcomed"));
  events.on("help", () => show(Boolean(byId("welcome").hidden)));
}
