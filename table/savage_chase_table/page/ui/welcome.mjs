/** The first thing that a newcomer reads. */
import { chatLog } from "../api/messages.mjs";
import { events, me } from "../api/state.mjs";
import { byId, h } from "./dom.mjs";
import { complain } from "./tools.mjs";

const COMMANDS = {
  "!chase move": "gain ground",
  "!chase evade": "be harder to hit",
  "!chase help": "everything else",
};

/** @param {boolean} shown */
function show(shown) {
  byId("welcome").hidden = !shown;
  localStorage.setItem("welcomed", shown ? "" : "yes");
}

export function startWelcome() {
  const commands = Object.entries(COMMANDS).flatMap(([command, effect]) => [
    h("button", { type: "button", onclick: () => chatLog.processMessage(command).catch(complain) }, command),
    h("span", {}, effect),
  ]);
  const role = me().isGM
    ? "You are the GM, and may act for anyone. To be a player too, pick a seat below."
    : `You are ${me().character?.name ?? "watching"}. A GM's tab must be open too.`;
  byId("welcome").append(
    h("button", { type: "button", className: "dismiss", ariaLabel: "Close", onclick: () => show(false) }, "×"),
    h("h2", {}, "Savage Chase"),
    h("p", {}, "The Kingfisher is running for the border with two cars on its tail. Type in the chat, or click:"),
    h("div", { className: "commands" }, ...commands),
    h("p", {}, role),
    h(
      "small",
      {},
      "Drag a token to move it, double-click for its sheet, T to target. Right-drag pans; the wheel zooms.",
    ),
  );
  show(!localStorage.getItem("welcomed"));
  events.on("help", () => show(Boolean(byId("welcome").hidden)));
}
