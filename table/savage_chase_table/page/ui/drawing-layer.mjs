import { selected } from "../api/canvas.mjs";
import { me, state } from "../api/state.mjs";
import { byId, h, svg } from "./dom.mjs";

/** @param {Data} source */
function outline({ shape, strokeWidth, strokeColor, strokeAlpha, fillType, fillColor, fillAlpha }) {
  const [width, height] = [shape.width ?? 0, shape.height ?? 0];
  const paint = {
    class: "outline",
    stroke: strokeColor,
    "stroke-width": strokeWidth,
    "stroke-opacity": strokeAlpha,
    fill: fillType ? fillColor : "none",
    "fill-opacity": fillAlpha,
  };
  if (shape.type === "p") return svg(fillType ? "polygon" : "polyline", { ...paint, points: shape.points.join(" ") });
  if (shape.type === "r") return svg("rect", { ...paint, width, height });
  return svg("ellipse", { ...paint, cx: width / 2, cy: height / 2, rx: width / 2, ry: height / 2 });
}

/** @param {Data} source */
function label({ shape, text, fontSize, textColor, textAlpha }) {
  const style = `font-size:${fontSize}px;color:${textColor};opacity:${textAlpha}`;
  const box = { width: shape.width || 1, height: shape.height || 1 };
  return svg("foreignObject", box, h("div", { className: "drawing-text", style }, text));
}

/**
 * @param {string} action
 * @param {Data} drawing
 */
export function drawDrawing(action, drawing) {
  if (drawing.parent !== state.viewed) return;
  const source = drawing._source;
  document.getElementById(`drawing-${drawing.id}`)?.remove();
  if (action === "delete" || (source.hidden && !me().isGM)) return;
  const { x, y, rotation, shape, sort } = source;
  const shown = outline(source);
  // A thin line is hard to click, so a wider, invisible copy takes the pointer.
  const grip = me().isGM && !source.locked && /** @type {SVGElement} */ (shown.cloneNode());
  if (grip) grip.setAttribute("class", "grip");
  const attributes = {
    id: `drawing-${drawing.id}`,
    class: `map-drawing ${source.hidden ? "concealed" : ""} ${selected().includes(drawing) ? "selected" : ""}`,
    "data-drawing": drawing.id,
    "data-sort": sort,
    transform: `translate(${x} ${y}) rotate(${rotation} ${shape.width / 2} ${shape.height / 2})`,
  };
  const layer = byId("drawings");
  const above = [...layer.children].find((other) => Number(other.getAttribute("data-sort")) > sort);
  layer.insertBefore(svg("g", attributes, grip, shown, source.text && label(source)), above ?? null);
}

export function markDrawings() {
  const chosen = new Set(selected("Drawing").map((drawing) => drawing.id));
  for (const element of byId("drawings").children) {
    element.classList.toggle("selected", chosen.has(element.getAttribute("data-drawing")));
  }
}
