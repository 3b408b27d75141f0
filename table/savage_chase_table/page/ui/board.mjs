/** The map. A change redraws only the document that it touched. */
import { cellOf, dimensionsOf } from "../api/grid.mjs";
import { events, me, state } from "../api/state.mjs";
import { camera, fit } from "./camera.mjs";
import { byId, h, pixels, svg } from "./dom.mjs";
import { drawDrawing, markDrawings } from "./drawing-layer.mjs";
import { drawToken, markTokens } from "./token-layer.mjs";

const GEOMETRY = ["width", "height", "padding", "grid", "background", "backgroundColor"];

/** @param {Data} grid */
function gridPattern(grid) {
  const { size, type } = grid;
  const line = { fill: "none", stroke: "#000", "stroke-opacity": 0.11, "stroke-width": size / 30 };
  const tile = { id: "grid-cell", patternUnits: "userSpaceOnUse" };
  if (type === 1) {
    return svg("pattern", { ...tile, width: size, height: size }, svg("rect", { ...line, width: size, height: size }));
  }
  const { rows, width, height } = cellOf(grid);
  const quarter = Math.max(width, height) / 4;
  // Drawn for rows of hexagons. Columns are the same with the axes swapped.
  const d = `M0 1 .5 0 1 1V3L.5 4 0 3ZM.5 4V6`.replace(/V(\d)|([\d.]+) ([\d.]+)/g, (_, down, x, y) =>
    down ? `V${down * quarter}` : `${x * size} ${y * quarter}`,
  );
  const patternTransform = `${rows ? "" : "matrix(0 1 1 0 0 0)"} translate(${(type % 2) * (size / 2)})`;
  return svg("pattern", { ...tile, width: size, height: 6 * quarter, patternTransform }, svg("path", { ...line, d }));
}

/** @param {Data} scene A source. */
function drawGround(scene) {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, ...padded } = dimensionsOf(scene);
  const { src, color } = scene.levels?.[0].background ?? { ...scene.background, color: scene.backgroundColor };
  byId("board").style.width = `${padded.width}px`;
  byId("board").style.height = `${padded.height}px`;
  byId("ground").style.cssText = `${pixels({ left: x, top: y, width, height })};background:${color}`;
  if (src) byId("ground").append(h("img", { src, alt: "", draggable: false }));
  if (scene.grid.type) {
    byId("lines").append(gridPattern(scene.grid), svg("rect", { x, y, width, height, fill: "url(#grid-cell)" }));
  }
  if (!me().isGM) return;
  for (const { c } of scene.walls) byId("lines").append(svg("polyline", { class: "wall", points: c.join(" ") }));
}

function drawScene() {
  for (const id of ["ground", "lines", "drawings", "tokens", "overlay"]) byId(id).replaceChildren();
  const scene = state.viewed;
  byId("board").hidden = !scene;
  if (!scene) return;
  drawGround(scene._source);
  for (const drawing of scene.drawings) drawDrawing("create", drawing);
  for (const token of scene.tokens) drawToken("create", token);
  mark();
  fit();
}

function mark() {
  markTokens();
  markDrawings();
}

export function startBoard() {
  events.on("view", drawScene);
  events.on("marks", mark);
  events.on("presence", mark);
  events.on("Token", drawToken);
  events.on("Drawing", drawDrawing);
  events.on("Scene", (_action, scene, changes = {}) => {
    if (scene === state.viewed && GEOMETRY.some((key) => key in changes)) drawScene();
  });
  /** @param {Data} actor */
  const redraw = (actor) => {
    for (const token of state.viewed?.tokens ?? []) if (token.actorId === actor.id) drawToken("update", token);
  };
  events.on("Actor", (_action, actor) => redraw(actor));
  events.on("ActiveEffect", (_action, effect) => redraw(effect.parent));
  addEventListener("resize", () => camera.fitted && fit());
}
