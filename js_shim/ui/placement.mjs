// Finds the window a place on the screen that is clear of the chase's tokens.
import { viewOf } from "../foundry/store.mjs";

/** What Foundry's own controls take at each edge. */
const EDGE = { left: 110, top: 50, right: 12, bottom: 36 };
/** Around a token, for its name and the turn's ring. */
const MARGIN = 14;
/** The window grows to about this when its user's turn comes. */
const USUAL_HEIGHT = 310;
const PLACES_ALONG_A_SIDE = 5;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @returns {Box[]} */
function tokenBoxes() {
  const tokens = (viewOf(canvas.scene).tokens ?? []).flatMap((id) => canvas.scene?.tokens.get(id) ?? []);
  return tokens.map((token) => {
    const [{ x, y }, { width, height }] = [token._source, token.getSize()];
    const near = canvas.clientCoordinatesFromCanvas({ x, y });
    const far = canvas.clientCoordinatesFromCanvas({ x: x + width, y: y + height });
    return { left: near.x - MARGIN, top: near.y - MARGIN, right: far.x + MARGIN, bottom: far.y + MARGIN };
  });
}

/** @param {number} from @param {number} to */
function spread(from, to) {
  const gap = Math.max(0, to - from) / (PLACES_ALONG_A_SIDE - 1);
  return Array.from({ length: PLACES_ALONG_A_SIDE }, (_, n) => Math.round(from + n * gap));
}

/** @param {DOMRect} now @returns {{left: number, top: number} | undefined} Nothing if no place is better than this. */
export function clearSpot(now) {
  const boxes = tokenBoxes();
  const height = Math.max(now.height, USUAL_HEIGHT);
  const covered = (/** @type {{left: number, top: number}} */ { left, top }) =>
    boxes.filter((box) => box.left < left + now.width && box.right > left && box.top < top + height && box.bottom > top).length;
  const sidebar = document.getElementById("sidebar")?.getBoundingClientRect().left || innerWidth;
  const lefts = [...spread(EDGE.left, sidebar - EDGE.right - now.width), 0];
  const tops = [...spread(EDGE.top, innerHeight - EDGE.bottom - height), 0];
  const [best] = tops.flatMap((top) => lefts.map((left) => ({ left, top }))).sort((one, other) => covered(one) - covered(other));
  return covered(best) < covered(now) ? best : undefined;
}
