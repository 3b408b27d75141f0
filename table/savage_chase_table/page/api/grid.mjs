/** A scene's geometry, from its source data. */
import { diagonalRule } from "./core-settings.mjs";

/** From corner to corner, a hexagon is this many times its size. */
const LONG = 2 / Math.sqrt(3);

/** @param {Data} grid */
export function cellOf({ type, size }) {
  const rows = type === 2 || type === 3;
  const columns = type === 4 || type === 5;
  const width = columns ? size * LONG : size;
  const height = rows ? size * LONG : size;
  // Hexagons interlock, so along one axis they repeat every three quarters.
  return { rows, columns, width, height, stepX: width * (columns ? 0.75 : 1), stepY: height * (rows ? 0.75 : 1) };
}

/** @param {Data} grid */
export function gridOf(grid) {
  return grid.type === 1 ? { ...grid, isSquare: true, diagonals: diagonalRule() } : { ...grid, isSquare: false };
}

/** @param {Data} scene */
export function dimensionsOf({ width, height, padding, grid }) {
  const { stepX, stepY } = cellOf(grid);
  const sceneX = Math.ceil((padding * width) / stepX - 1e-9) * stepX;
  const sceneY = Math.ceil((padding * height) / stepY - 1e-9) * stepY;
  const padded = { width: width + 2 * sceneX, height: height + 2 * sceneY };
  return { sceneX, sceneY, sceneWidth: width, sceneHeight: height, ...padded };
}

/**
 * @param {Data} grid
 * @param {Data} token
 */
export function sizeOf(grid, { width, height }) {
  const cell = cellOf(grid);
  const interlocked = (/** @type {number} */ cells) => 0.75 * Math.floor(cells) + 0.5 * (cells % 1) + 0.25;
  return {
    width: (cell.columns ? interlocked(width) : width) * cell.width,
    height: (cell.rows ? interlocked(height) : height) * cell.height,
  };
}

/**
 * @param {Data} token A document.
 * @param {Point} [corner]
 * @returns {Point}
 */
export function centreOf(token, corner = token._source) {
  const { width, height } = token.getSize();
  return { x: corner.x + width / 2, y: corner.y + height / 2 };
}

/**
 * The nearest place on the grid for a token's corner.
 * @param {Data} grid
 * @param {Point} corner
 * @returns {Point}
 */
export function snap(grid, { x, y }) {
  if (grid.type === 0) return { x, y };
  const { rows, columns, stepX, stepY } = cellOf(grid);
  const even = grid.type % 2;
  const shift = (/** @type {number} */ line) => (Math.abs(line + even) % 2) / 2;
  const across = rows ? shift(Math.round(y / stepY)) : 0;
  const down = columns ? shift(Math.round(x / stepX)) : 0;
  return { x: (Math.round(x / stepX - across) + across) * stepX, y: (Math.round(y / stepY - down) + down) * stepY };
}

/**
 * In the scene's units. On a square grid a world setting says what diagonals cost.
 * @param {Data} grid
 * @param {Point} from
 * @param {Point} to
 */
export function measure(grid, from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (grid.type !== 1) return (Math.hypot(across, down) / grid.size) * grid.distance;
  const [long, short] = [Math.max(across, down) / grid.size, Math.min(across, down) / grid.size];
  const extra = [0, (Math.SQRT2 - 1) * short, short / 2, short, Math.floor(short / 2), Math.ceil(short / 2), short];
  return (long + extra[diagonalRule()]) * grid.distance;
}

/**
 * How much of the way is travelled before a wall or the canvas's edge is met, or null if none is.
 * @param {Data} scene
 * @param {Point} from
 * @param {Point} to
 */
export function firstWall(scene, from, to) {
  const { width, height } = dimensionsOf(scene);
  const edges = [
    [0, 0, width, 0],
    [width, 0, width, height],
    [0, height, width, height],
    [0, 0, 0, height],
  ];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const hits = [...edges, ...scene.walls.map((/** @type {Data} */ wall) => wall.c)].flatMap(([x1, y1, x2, y2]) => {
    const cross = dx * (y2 - y1) - dy * (x2 - x1);
    const along = ((x1 - from.x) * (y2 - y1) - (y1 - from.y) * (x2 - x1)) / cross;
    const onWall = ((x1 - from.x) * dy - (y1 - from.y) * dx) / cross;
    return along > 0 && along <= 1 && onWall >= 0 && onWall <= 1 ? [along] : [];
  });
  return hits.length ? Math.min(...hits) : null;
}
