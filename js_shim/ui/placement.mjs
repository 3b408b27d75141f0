// Finds the window a place on the screen that is clear of the chase's tokens, and if it can, of their track.
import { ID, viewOf } from "../foundry/store.mjs";
import { SHORT_TRACK } from "./track.mjs";

/** What Foundry's own controls take at each edge. */
const EDGE = { left: 110, top: 50, right: 12, bottom: 36 };
/** Around a token, for its name and the turn's ring. */
const MARGIN = 14;
/** The height of the rest of the window on its user's turn. */
const AROUND_THE_TRACK = 215;
const PLACES_ALONG_A_SIDE = 5;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{tokens: Box[], markers: Box[]}} Boxes The markers show where tokens will go. */

/** @param {{x: number, y: number}} corner @param {{width?: number | null, height?: number | null}} size @returns {Box} */
function onScreen({ x, y }, { width, height }) {
  const near = canvas.clientCoordinatesFromCanvas({ x, y });
  const far = canvas.clientCoordinatesFromCanvas({ x: x + (width ?? 0), y: y + (height ?? 0) });
  return { left: near.x - MARGIN, top: near.y - MARGIN, right: far.x + MARGIN, bottom: far.y + MARGIN };
}

/** @returns {Boxes} */
function chaseBoxes() {
  const tokens = (viewOf(canvas.scene).tokens ?? []).flatMap((id) => canvas.scene?.tokens.get(id) ?? []);
  const markers = canvas.scene?.drawings.filter((drawing) => Boolean(drawing.getFlag(ID, "key"))) ?? [];
  return {
    tokens: tokens.map((token) => onScreen(token._source, token.getSize())),
    markers: markers.map(({ _source }) => onScreen(_source, _source.shape)),
  };
}

/** @param {number} from @param {number} to */
function spread(from, to) {
  const gap = Math.max(0, to - from) / (PLACES_ALONG_A_SIDE - 1);
  return Array.from({ length: PLACES_ALONG_A_SIDE }, (_, n) => Math.round(from + n * gap));
}

/** Of equally good places, where it is comes first.
 * @param {DOMRect} now @param {number} height @param {Boxes} boxes
 */
function bestPlace(now, height, boxes) {
  const place = (/** @type {number} */ left, /** @type {number} */ top) => {
    const under = (/** @type {Box} */ box) =>
      box.left < left + now.width && box.right > left && box.top < top + height && box.bottom > top;
    return { left, top, covered: boxes.tokens.filter(under).length, inTheWay: boxes.markers.filter(under).length };
  };
  const sidebar = document.getElementById("sidebar")?.getBoundingClientRect().left || innerWidth;
  const lefts = [...spread(EDGE.left, sidebar - EDGE.right - now.width), 0];
  const tops = [...spread(EDGE.top, innerHeight - EDGE.bottom - height), 0];
  // Foundry would push a window that has grown back onto the screen.
  const lowest = Math.max(0, innerHeight - height);
  const places = [place(now.left, Math.min(now.top, lowest)), ...tops.flatMap((top) => lefts.map((left) => place(left, top)))];
  const [best] = places.sort((one, other) => one.covered - other.covered || one.inTheWay - other.inTheWay);
  // On a small screen it is better to lie over the hotbar than over tokens.
  const atTheFoot = lefts.map((left) => place(left, lowest));
  return [best, ...atTheFoot].sort((one, other) => one.covered - other.covered)[0];
}

/** @param {HTMLElement} element @returns {{left: number, top: number, short: boolean}} */
export function clearPlace(element) {
  const [now, boxes] = [element.getBoundingClientRect(), chaseBoxes()];
  const track = element.querySelector(".sc-lanes")?.scrollHeight ?? 0;
  const whole = bestPlace(now, track + AROUND_THE_TRACK, boxes);
  const short = bestPlace(now, Math.min(track, SHORT_TRACK) + AROUND_THE_TRACK, boxes);
  const { left, top } = whole.covered ? short : whole;
  return { left, top, short: whole.covered > 0 };
}
