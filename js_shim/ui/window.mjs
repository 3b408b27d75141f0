// The one window, which shows set-up or the tracker for the scene on view, and opens when it is wanted.
import { html, nothing, render } from "lit-html";
import { publishedOf, viewOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { listeners, runPressed } from "../inputs/run.mjs";
import { startUp } from "../relay/engine.mjs";
import { setupForm } from "./setup.mjs";
import { tracker } from "./tracker.mjs";

const WIDTH = 600;

function contents() {
  const view = viewOf(canvas.scene);
  const starting = html`<label class="sc-starting" role="status">
    ${say("ui.starting")}<progress max="1" .value=${startUp.progress}></progress>
  </label>`;
  const body = view.chase ? tracker(view, view.chase, publishedOf(canvas.scene).undo) : nothing;
  return html`<div class="sc-window" tabindex="-1" data-serial=${publishedOf(canvas.scene).serial}>
    ${startUp.progress < 1 ? starting : nothing}${view.setup ? setupForm(view.setup) : body}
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
/** @type {ReturnType<typeof notify> | undefined} */
let turnAlert;
let shown = { stage: "", turn: "", published: publishedOf(null) };

function open() {
  isOpen = true;
  (chaseWindow ??= new ChaseWindow()).render({ force: true }).catch(console.error);
}

function redraw() {
  if (!chaseWindow || !isOpen) return;
  const wanted = viewOf(canvas.scene).chase || startUp.progress < 1;
  (wanted ? chaseWindow.render() : chaseWindow.close()).catch(console.error);
}

/** Opens for a new stage of a chase and for a player's turn. Otherwise a closed window stays closed. */
export function followChase() {
  const published = publishedOf(canvas.scene);
  if (!game.ready || published === shown.published) return;
  const { chase, turn } = viewOf(canvas.scene);
  const stage = chase && !chase.over ? `${canvas.scene?.id} ${chase.round > 0}` : "";
  const myTurn = turn?.users.includes(game.user.id) ? turn.key : "";
  const alerted = myTurn && myTurn !== shown.turn;
  if (myTurn !== shown.turn) {
    turnAlert?.remove();
    turnAlert = alerted ? notify("info", say("ui.your_turn", { name: turn?.name ?? "" })) : undefined;
  }
  if (alerted || (stage && stage !== shown.stage)) open();
  else redraw();
  // The selection that set the chase up would now drag every group at once.
  if (game.user.isGM && chase?.round && shown.stage === `${canvas.scene?.id} false`) canvas.tokens?.releaseAll();
  shown = { stage, turn: myTurn, published };
}

function onTool() {
  wantsFocus = true;
  const { chase } = viewOf(canvas.scene);
  const selected = game.user.isGM && Boolean(canvas.tokens?.controlled.length);
  if (chase && !(chase.over && selected)) open();
  else runPressed({ text: game.user.isGM ? "start" : "status" }).catch(console.error);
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

startUp.onChange = redraw;
listeners.onOpen = () => void (viewOf(canvas.scene).chase && open());
// Somebody is waiting for Python, so show them why.
listeners.onSend = () => void (game.ready && startUp.progress < 1 && open());
