// The one window, which shows set-up or the tracker for the scene on view, and opens when it is wanted.
import { html, nothing, render } from "lit-html";
import { ID, publishedOf, viewOf } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";
import { listeners, runPressed } from "../inputs/run.mjs";
import { startUp } from "../relay/engine.mjs";
import { forgetAnswers } from "./asked.mjs";
import { keepKeys } from "./parts.mjs";
import { clearPlace } from "./placement.mjs";
import { CLOSED, painters, screen, show } from "./screen.mjs";
import { setupForm } from "./setup.mjs";
import { scrollToTurn } from "./track.mjs";
import { tracker } from "./tracker.mjs";

const WIDTH = 600;
/** The tokens and markers take their places just after the save that opens the window. */
const SETTLING_MS = 3000;

/** @param {KeyboardEvent} event */
function onKey(event) {
  keepKeys(event);
  if (event.key !== "Escape" || !screen.open) return;
  // Foundry would close the whole window.
  event.stopPropagation();
  show(CLOSED);
}

function contents() {
  const view = viewOf(canvas.scene);
  const starting = html`<label class="sc-starting" role="status">
    ${say("ui.starting")}<progress max="1" .value=${startUp.progress}></progress>
  </label>`;
  const body = view.chase ? tracker(view, view.chase, publishedOf(canvas.scene).undo) : nothing;
  const style = screen.folded && !view.setup ? "sc-folded" : "";
  return html`<div class="sc-window ${style}" tabindex="-1" data-serial=${publishedOf(canvas.scene).serial}>
    ${startUp.progress < 1 ? starting : nothing}${view.setup ? setupForm(view, view.setup) : body}
  </div>`;
}

class ChaseWindow extends foundry.applications.api.ApplicationV2 {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "savage-chase",
    classes: ["savage-chase"],
    window: { title: "SAVAGECHASE.ui.title", icon: "fa-solid fa-flag-checkered" },
    position: { width: WIDTH, height: /** @type {const} */ ("auto"), top: 50, left: 110 },
  };

  /** @override */
  async _renderHTML() {
    if (screen.open) this.#home ??= { left: this.position.left, top: this.position.top };
    return contents();
  }

  /** lit-html changes only what differs, so focus and a half-made click survive.
   * @override @param {unknown} result @param {HTMLElement} content
   */
  _replaceHTML(result, content) {
    const hadFocus = content.contains(content.ownerDocument.activeElement);
    render(result, content);
    // The button that was pressed may be gone, and the keyboard should not have to start again from the top.
    if (wantsFocus || (hadFocus && !content.contains(content.ownerDocument.activeElement))) {
      requestAnimationFrame(() => content.querySelector("div")?.focus({ preventScroll: true }));
    }
    wantsFocus = false;
  }

  /** @override */
  async _onRender() {
    const moment = `${viewOf(canvas.scene).turn?.key} ${screen.short} ${screen.folded}`;
    if (moment !== scrolledFor && (screen.short || this.element.querySelector(".sc-dense"))) scrollToTurn(this.element);
    scrolledFor = moment;
    this.#goBack();
  }

  /** @type {{left: number, top: number} | undefined} Where it was before a menu opened. */
  #home;

  /** A menu can push the window up the screen and over the tokens. Unless it was dragged meanwhile, it comes back. */
  #goBack() {
    const { left, top } = this.position;
    if (screen.open) return;
    if (left === this.#home?.left && top !== this.#home.top) this.setPosition(this.#home);
    this.#home = undefined;
  }

  /** @override */
  async _onFirstRender() {
    this.element.addEventListener("keydown", onKey);
  }

  /** @override @param {any} [options] */
  close(options) {
    isOpen = false;
    return super.close(options);
  }
}

/** @type {ChaseWindow | undefined} */
let chaseWindow;
// The window's own `rendered` is false while it redraws, and a change arriving then would be missed.
let isOpen = false;
let wantsFocus = false;
let scrolledFor = "";
/** @type {{stage: string, turn: string, key?: string, published: Published}} */
let shown = { stage: "", turn: "", published: publishedOf(null) };

let openedAt = -Infinity;

/** A window that covers none of the chase stays where its user put it. */
function keepClear() {
  if (!isOpen || !chaseWindow?.element) return;
  const { short, ...place } = clearPlace(chaseWindow.element);
  screen.short = short;
  // Foundry keeps a window on the screen, so it has to be its new size before it moves.
  chaseWindow.render().then((drawn) => isOpen && drawn.setPosition(place), console.error);
}

const keepClearSoon = foundry.utils.debounce(keepClear, 50);

export function onMapChanged() {
  if (performance.now() - openedAt < SETTLING_MS) keepClearSoon();
}

/** @param {boolean} [afresh] Whether to place it even if it is open already. */
function open(afresh = false) {
  const isNew = afresh || !isOpen;
  if (isNew) {
    openedAt = performance.now();
    screen.rows = 0;
  }
  isOpen = true;
  (chaseWindow ??= new ChaseWindow()).render({ force: true }).then(() => isNew && setTimeout(keepClear), console.error);
}

function redraw() {
  if (!chaseWindow || !isOpen) return;
  const wanted = viewOf(canvas.scene).chase || startUp.progress < 1;
  (wanted ? chaseWindow.render() : chaseWindow.close()).catch(console.error);
}

/** @param {User} user */
export function onTargetChanged(user) {
  if (user !== game.user) return;
  forgetAnswers();
  redraw();
}

export function onSelectionChanged() {
  if (screen.open === "gm") redraw();
}

/** Opens for a new stage of a chase and for a player's turn. Otherwise a closed window stays closed. */
export function followChase() {
  const published = publishedOf(canvas.scene);
  if (!game.ready) return;
  // A card that arrives after its save brings the latest result.
  if (published === shown.published) return redraw();
  const { chase, turn } = viewOf(canvas.scene);
  const stage = chase && !chase.over ? `${canvas.scene?.id} ${chase.round > 0}` : "";
  const myTurn = turn?.users.includes(game.user.id) ? turn.key : "";
  const alerted = myTurn && myTurn !== shown.turn;
  const newStage = Boolean(stage) && stage !== shown.stage;
  if (turn?.key !== shown.key) Object.assign(screen, screen.open === "gm" && !newStage ? {} : CLOSED, { member: "" });
  if (alerted || newStage) screen.folded = false;
  if (alerted || newStage) open(newStage);
  else redraw();
  // The selection that set the chase up would now drag every group at once.
  if (game.user.isGM && chase?.round && shown.stage === `${canvas.scene?.id} false`) canvas.tokens?.releaseAll();
  shown = { stage, turn: myTurn, key: turn?.key, published };
}

function onTool() {
  wantsFocus = true;
  screen.folded = false;
  const { chase } = viewOf(canvas.scene);
  const selected = game.user.isGM && Boolean(canvas.tokens?.controlled.length);
  if (chase && !(chase.over && selected)) open();
  else runPressed({ text: game.user.isGM ? "start" : "status" }).catch(console.error);
}

/** The first press brings the tracker and the keyboard together, and the next folds it away. */
function onShortcut() {
  if (!viewOf(canvas.scene).chase) return false;
  const inside = isOpen && chaseWindow?.element?.contains(document.activeElement);
  Object.assign(screen, CLOSED, { folded: Boolean(inside) && !screen.folded });
  wantsFocus = true;
  open();
  return true;
}

export function registerShortcut() {
  const names = { name: "SAVAGECHASE.ui.key", hint: "SAVAGECHASE.ui.key_hint" };
  game.keybindings?.register(ID, "tracker", { ...names, editable: [{ key: "KeyK" }], onDown: onShortcut });
}

/** @param {Record<string, {tools?: Record<string, unknown>}>} controls */
export function addChaseTool(controls) {
  const tools = controls.tokens?.tools;
  if (!tools) return;
  tools.chase = {
    name: "chase",
    order: Object.keys(tools).length,
    title: "SAVAGECHASE.ui.tool",
    icon: ChaseWindow.DEFAULT_OPTIONS.window.icon,
    button: true,
    onChange: onTool,
  };
}

painters.push(redraw);
startUp.onChange = redraw;
listeners.onOpen = () => void (viewOf(canvas.scene).chase && open());
// Somebody is waiting for Python, so show them why.
listeners.onSend = () => void (game.ready && startUp.progress < 1 && open());
