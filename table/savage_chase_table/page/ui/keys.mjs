/** The keyboard on the map. */
import { select, selected } from "../api/canvas.mjs";
import { cellOf } from "../api/grid.mjs";
import { offerKey } from "../api/keybindings.mjs";
import { notifications } from "../api/notifications.mjs";
import { state } from "../api/state.mjs";
import { fit } from "./camera.mjs";
import { hovered, toggleTarget } from "./pointer.mjs";
import { deleteSelection, finishLine, hideSelection, isMine, shiftSelection, tools, useTool } from "./tools.mjs";

/**
 * @param {number} across
 * @param {number} down
 */
const step = (across, down) => () => {
  if (!state.viewed) return;
  const { stepX, stepY } = cellOf(state.viewed._source.grid);
  shiftSelection({ x: across * stepX, y: down * stepY }, "keyboard");
};

function selectNextToken() {
  const mine = state.viewed?.tokens.filter(isMine) ?? [];
  if (mine.length) select([mine[(mine.indexOf(selected("Token")[0]) + 1) % mine.length]]);
}

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const KEYS = {
  arrowleft: step(-1, 0),
  arrowright: step(1, 0),
  arrowup: step(0, -1),
  arrowdown: step(0, 1),
  t: (event) => toggleTarget(hovered("token"), event.shiftKey),
  tab: selectNextToken,
  " ": () => notifications.info("In Foundry, Space pauses the game."),
  h: hideSelection,
  f: fit,
  delete: deleteSelection,
  escape: () => (tools.active === "select" ? select([]) : useTool("select")),
};

export function startKeys() {
  addEventListener("keydown", (event) => {
    // As in Foundry, only a field or a form's button keeps its keys: arrows pressed on a window's button still move the selected token.
    const typing = /** @type {Element} */ (event.target).closest("input, textarea, select, [contenteditable], form button");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (offerKey(event)) return event.preventDefault();
    const action = event.key === "Enter" && tools.line.length ? finishLine : KEYS[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action(event);
  });
}
