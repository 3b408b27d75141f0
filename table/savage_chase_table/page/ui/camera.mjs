/** Pan and zoom. */
import { dimensionsOf } from "../api/grid.mjs";
import { state } from "../api/state.mjs";
import { byId } from "./dom.mjs";

export const camera = { x: 0, y: 0, zoom: 1, fitted: true };

/** @param {Partial<typeof camera>} change */
function aim(change) {
  Object.assign(camera, { fitted: false }, change);
  const { style } = byId("board");
  style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.zoom})`;
  // Names and outlines keep their size on the screen.
  style.setProperty("--pixel", `${1 / camera.zoom}px`);
}

/** Show the whole map. A wide one sits low, clear of the windows that open at the top. */
export function fit() {
  if (!state.viewed) return;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensionsOf(state.viewed._source);
  const { width, height } = byId("map").getBoundingClientRect();
  const zoom = Math.min(width / sceneWidth, height / sceneHeight);
  const x = (width - sceneWidth * zoom) / 2 - sceneX * zoom;
  aim({ zoom, x, y: (height - sceneHeight * zoom) * 0.85 - sceneY * zoom, fitted: true });
}

/**
 * @param {number} across
 * @param {number} down
 */
export function pan(across, down) {
  aim({ x: camera.x + across, y: camera.y + down });
}

/**
 * @param {{clientX: number, clientY: number}} event
 * @returns {Point}
 */
export function onMap({ clientX, clientY }) {
  const { left, top } = byId("map").getBoundingClientRect();
  return { x: (clientX - left - camera.x) / camera.zoom, y: (clientY - top - camera.y) / camera.zoom };
}

/** @param {WheelEvent} event */
export function zoomAt(event) {
  const { x, y } = onMap(event);
  const zoom = Math.min(Math.max(camera.zoom * 0.999 ** event.deltaY, 0.005), 4);
  aim({ zoom, x: camera.x + x * (camera.zoom - zoom), y: camera.y + y * (camera.zoom - zoom) });
}
