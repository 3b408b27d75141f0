/** The mouse on the map. */
import { select, selected, target, targetsOf } from "../api/canvas.mjs";
import { centreOf, measure, snap } from "../api/grid.mjs";
import { me, state } from "../api/state.mjs";
import { camera, onMap, pan, zoomAt } from "./camera.mjs";
import { byId, svg } from "./dom.mjs";
import { openSheet } from "./sheet.mjs";
import { finishLine, guide, isMine, overlay, shiftSelection, tools } from "./tools.mjs";

/** In screen pixels. Anything shorter is a click. */
const DRAG = 4;

/** @typedef {{move?: (event: PointerEvent) => void, drop?: (event: PointerEvent) => void, click?: () => void}} Gesture */

const pointer = { clientX: 0, clientY: 0 };

/**
 * @param {"token" | "drawing"} kind
 * @returns {Data | undefined} The document under the pointer.
 */
export function hovered(kind) {
  const element = document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest(`#map [data-${kind}]`);
  return state.viewed?.[`${kind}s`].get(element?.getAttribute(`data-${kind}`));
}

/**
 * @param {Data[]} list
 * @param {Data} document
 */
const toggled = (list, document) =>
  list.includes(document) ? list.filter((each) => each !== document) : [...list, document];

/**
 * @param {Data | undefined} token
 * @param {boolean} add
 */
export function toggleTarget(token, add) {
  const kept = targetsOf(me()).filter((each) => add || each === token);
  target(token ? toggled(kept, token) : kept);
}

/**
 * @param {Data} grid
 * @param {Point} from
 * @param {Point} to
 */
function ruler(grid, from, to) {
  const reading = `${Number(measure(grid, from, to).toFixed(1))} ${grid.units}`;
  return [guide([from, to]), svg("text", { class: "reading", x: to.x, y: to.y, dy: "-1em" }, reading)];
}

/**
 * @param {PointerEvent} start
 * @returns {Gesture}
 */
function panning(start) {
  let last = start;
  return {
    move(event) {
      pan(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    },
  };
}

/**
 * @param {PointerEvent} start
 * @param {Data} token
 * @returns {Gesture}
 */
function dragging(start, token) {
  const wasSelected = selected().includes(token);
  if (!wasSelected) select(start.shiftKey ? [...selected(), token] : [token]);
  const { grid } = token.parent._source;
  const from = onMap(start);
  /** Shift lets a token off the grid. */
  const offset = (/** @type {PointerEvent} */ event) => {
    const [to, { x, y }] = [onMap(event), token._source];
    const loose = { x: x + to.x - from.x, y: y + to.y - from.y };
    const corner = event.shiftKey ? loose : snap(grid, loose);
    return { x: corner.x - x, y: corner.y - y };
  };
  return {
    click: () => wasSelected && select(start.shiftKey ? toggled(selected(), token) : [token]),
    drop: (event) => shiftSelection(offset(event), "dragging"),
    move(event) {
      const by = offset(event);
      const shifted = (/** @type {Point} */ { x, y }) => ({ x: x + by.x, y: y + by.y });
      const ghosts = selected("Token").map((each) =>
        svg("rect", { class: "band", ...shifted(each._source), ...each.getSize() }),
      );
      overlay(...ghosts, ...ruler(grid, centreOf(token), shifted(centreOf(token))));
    },
  };
}

/**
 * @param {PointerEvent} start
 * @param {Data} scene
 * @returns {Gesture}
 */
function boxing(start, scene) {
  const from = onMap(start);
  const box = (/** @type {PointerEvent} */ event) => {
    const { x, y } = onMap(event);
    return {
      x: Math.min(x, from.x),
      y: Math.min(y, from.y),
      width: Math.abs(x - from.x),
      height: Math.abs(y - from.y),
    };
  };
  const kept = start.shiftKey ? selected() : [];
  const drawing = hovered("drawing");
  return {
    click: () => select(drawing ? toggled(kept, drawing) : kept),
    move: (event) => overlay(svg("rect", { class: "band", ...box(event) })),
    drop(event) {
      const { x, y, width, height } = box(event);
      const inside = scene.tokens.filter((/** @type {Data} */ token) => {
        const centre = centreOf(token);
        const within = centre.x >= x && centre.x <= x + width && centre.y >= y && centre.y <= y + height;
        return within && isMine(token) && (me().isGM || !token.hidden);
      });
      select([...kept, ...inside]);
    },
  };
}

/** @param {Point} point */
function addCorner({ x, y }) {
  const last = tools.line.at(-1);
  // The second click of a double click adds nothing.
  if (!last || Math.hypot(x - last.x, y - last.y) * camera.zoom > DRAG) {
    tools.line.push({ x: Math.round(x), y: Math.round(y) });
  }
  overlay(guide(tools.line));
}

/**
 * @param {PointerEvent} start
 * @param {Data} scene
 * @returns {Gesture}
 */
function gestureFor(start, scene) {
  if (start.button !== 0) return panning(start);
  const token = hovered("token");
  const from = onMap(start);
  if (tools.active === "target") return { click: () => toggleTarget(token, start.shiftKey) };
  if (tools.active === "ruler") return { move: (event) => overlay(...ruler(scene._source.grid, from, onMap(event))) };
  if (tools.active === "line") {
    addCorner(from);
    return { move: (event) => overlay(guide([...tools.line, onMap(event)])), drop: (event) => addCorner(onMap(event)) };
  }
  return token && isMine(token) ? dragging(start, token) : boxing(start, scene);
}

export function startPointer() {
  const map = byId("map");
  /** @type {{start: PointerEvent, gesture: Gesture, moved: boolean} | null} */
  let held = null;
  const track = (/** @type {PointerEvent} */ { clientX, clientY }) => Object.assign(pointer, { clientX, clientY });

  map.addEventListener("pointerdown", (start) => {
    track(start);
    if (!state.viewed) return;
    held = { start, gesture: gestureFor(start, state.viewed), moved: false };
    map.setPointerCapture(start.pointerId);
  });
  addEventListener("pointermove", (event) => {
    track(event);
    if (!held) {
      if (tools.line.length) overlay(guide([...tools.line, onMap(event)]));
      return;
    }
    held.moved ||= Math.hypot(event.clientX - held.start.clientX, event.clientY - held.start.clientY) > DRAG;
    if (held.moved) held.gesture.move?.(event);
  });
  map.addEventListener("pointerup", (event) => {
    if (!tools.line.length) overlay();
    if (held?.moved) held.gesture.drop?.(event);
    else held?.gesture.click?.();
    held = null;
  });
  map.addEventListener("pointercancel", () => (held = null));
  map.addEventListener("dblclick", () => {
    const token = hovered("token");
    if (tools.active === "line") finishLine();
    else if (tools.active === "select" && token?.actor && isMine(token)) openSheet(token.actor);
  });
  map.addEventListener("wheel", zoomAt, { passive: true });
  map.addEventListener("contextmenu", (event) => event.preventDefault());
}
