/** Where a token appears to be while it slides. Its source holds the destination all along. */
import { state } from "./state.mjs";

const CELLS_A_SECOND = 6;

/** @typedef {{points: Point[], marks: number[], start: number, duration: number, done: Promise<void>}} Slide */
/** @type {WeakMap<Data, Slide>} */
export const slides = new WeakMap();

/**
 * @param {Data} token
 * @returns {Point}
 */
export function shownAt(token) {
  const slide = slides.get(token);
  const part = slide ? (performance.now() - slide.start) / slide.duration : 1;
  if (!slide || part >= 1) return { x: token._source.x, y: token._source.y };
  const leg = slide.marks.findIndex((mark) => mark > part);
  const [from, to] = [slide.points[leg - 1], slide.points[leg]];
  const within = (part - slide.marks[leg - 1]) / (slide.marks[leg] - slide.marks[leg - 1]);
  return { x: from.x + (to.x - from.x) * within, y: from.y + (to.y - from.y) * within };
}

/**
 * @param {Data} token
 * @param {Point[]} points From where it appears now to its destination.
 * @param {Data} options The update's.
 */
export function startSlide(token, points, { animate, animation }) {
  slides.delete(token);
  let length = 0;
  const travelled = points.map(({ x, y }, i) => (length += i && Math.hypot(x - points[i - 1].x, y - points[i - 1].y)));
  const duration = animation?.duration ?? (1000 * length) / token.parent.grid.size / CELLS_A_SECOND;
  if (animate === false || !length || !duration || token.parent !== state.viewed) return;
  /** @type {Promise<void>} */
  const done = new Promise((resolve) => {
    setTimeout(() => {
      if (slides.get(token)?.done === done) slides.delete(token);
      resolve();
    }, duration);
  });
  slides.set(token, {
    points,
    marks: travelled.map((each) => each / length),
    start: performance.now(),
    duration,
    done,
  });
}
