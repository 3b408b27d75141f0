/** The scene tabs and controls above the map, and the seats and switches below it. */
import { view } from "../api/canvas.mjs";
import { send } from "../api/connection.mjs";
import { DialogV2 } from "../api/dialog.mjs";
import { Hooks } from "../api/hooks.mjs";
import { localize } from "../api/i18n.mjs";
import { Scene } from "../api/scenes.mjs";
import { events, me, state } from "../api/state.mjs";
import { only } from "../api/strict.mjs";
import { fit } from "./camera.mjs";
import { byId, h } from "./dom.mjs";
import { openSettings } from "./settings-window.mjs";
import { complain, deleteSelection, hideSelection, tools, useTool } from "./tools.mjs";

/**
 * @param {string} label
 * @param {string} title
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Data} [more]
 */
const button = (label, title, onclick, more = {}) => h("button", { type: "button", title, onclick, ...more }, label);

/** The copy has a new id, and the same flags and token ids. @param {Data} scene */
function duplicate(scene) {
  const data = { ...scene.toObject(), name: `${scene.name} (Copy)`, active: false };
  Scene.create(data, { keepEmbeddedIds: true }).catch(complain);
}

function drawTabs() {
  const listed = [...state.scenes.values()].filter((scene) => me().isGM || scene.active || scene === state.viewed);
  const tabs = listed.map((scene) =>
    button(scene.name, scene.active ? "The players are here" : "Look at this scene", () => view(scene), {
      className: scene.active ? "active-scene" : "",
      ariaPressed: String(scene === state.viewed),
    }),
  );
  const { viewed } = state;
  const activate = () => viewed?.activate().catch(complain);
  if (me().isGM && viewed && !viewed.active) tabs.push(button("Activate", "Bring the players here", activate));
  if (me().isGM && viewed) tabs.push(button("+ Duplicate", "Make a copy of this scene", () => duplicate(viewed)));
  byId("scene-tabs").replaceChildren(...tabs);
}

/** @returns {HTMLElement[]} The buttons that the module adds to the token controls. */
function moduleTools() {
  const controls = { tokens: { name: "tokens", tools: /** @type {Record<string, Data>} */ ({}) } };
  Hooks.callAll("getSceneControlButtons", controls);
  const added = Object.values(controls.tokens.tools);
  for (const tool of added) only("A tool", tool, ["name", "order", "title", "icon", "visible", "button", "onChange"]);
  return added
    .filter((tool) => tool.visible !== false)
    .sort((a, b) => a.order - b.order)
    .map(({ name, title, onChange }) =>
      button(localize(title), localize(title), (event) => onChange(event, true), { className: "added", dataset: { tool: name } }),
    );
}

/** @param {HTMLElement[]} added */
function drawControls(added) {
  /** @type {(name: typeof tools.active, label: string, title: string) => HTMLElement} */
  const tool = (name, label, title) =>
    button(label, title, () => useTool(name), { ariaPressed: String(tools.active === name), dataset: { tool: name } });
  const forGM = [
    tool("line", "Line", "Click along a route, then double-click to finish"),
    button("Hide", "Hide or reveal the selection (H)", hideSelection),
    button("Delete", "Delete the selection (Delete)", deleteSelection),
  ];
  byId("scene-controls").replaceChildren(
    ...added,
    tool("select", "Select", "Click, shift-click or drag a box. Right-drag pans, and the wheel zooms"),
    tool("target", "Target", "Click a token, or point at it and press T"),
    tool("ruler", "Ruler", "Drag to measure"),
    ...(me().isGM ? forGM : []),
    button("Fit", "Show the whole map (F)", fit),
  );
}

/** @param {string} theme */
function useTheme(theme) {
  localStorage.setItem("theme", theme);
  for (const each of ["dark", "light"]) document.body.classList.toggle(`theme-${each}`, each === theme);
}

async function reset() {
  const answer = await DialogV2.wait({
    window: { title: "Reset the demo" },
    content: "<p>The chase, the chat and every change to this world will be lost.</p>",
    buttons: [
      { action: "reset", label: "Reset" },
      { action: "keep", label: "Keep playing", default: true },
    ],
  });
  if (answer === "reset") send({ type: "reset" });
}

/** @param {Data} user */
const seatOf = (user) => user.id.replace(/0+$/, "");

function drawSeats() {
  const links = [...state.users.values()].map((user) =>
    h(
      "a",
      {
        href: `?user=${seatOf(user)}`,
        target: user === me() ? "" : "_blank",
        title: user.active ? "At the table" : "Take this seat in a new tab",
        className: user.active ? "seat online" : "seat",
        style: `--seat:${user._source.color}`,
        ariaCurrent: String(user === me()),
      },
      user.name,
    ),
  );
  byId("seats").replaceChildren(...links);
}

function drawStatus() {
  const version = (/** @type {number} */ each) =>
    h(
      "a",
      { href: `?user=${seatOf(me())}&foundry=${each}`, ariaCurrent: String(each === state.generation) },
      `${each}`,
    );
  const otherTheme = () => useTheme(document.body.classList.contains("theme-dark") ? "light" : "dark");
  byId("status-bar").append(
    h("p", {}, h("strong", {}, "A practice table, not Foundry."), " It imitates version"),
    h("nav", { ariaLabel: "Foundry version to imitate" }, version(13), version(14)),
    h("nav", { id: "seats", ariaLabel: "Seats" }),
    button("Help", "How to play here", () => events.emit("help")),
    button("Theme", "Light or dark", otherTheme),
    button("Settings", "The module's settings", openSettings),
    me().isGM ? button("Reset demo", "Start again from the beginning", reset) : "",
  );
}

export function startBars() {
  useTheme(localStorage.getItem("theme") ?? "dark");
  const added = moduleTools();
  drawTabs();
  drawControls(added);
  drawStatus();
  drawSeats();
  events.on("view", drawTabs);
  events.on("tool", () => drawControls(added));
  events.on("presence", drawSeats);
  events.on("Scene", (_action, _scene, changes) => {
    if (!changes || "name" in changes || "active" in changes) drawTabs();
  });
}
