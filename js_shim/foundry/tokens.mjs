// Slides tokens to where the engine says they belong.

const SLIDE_MS = 700;
const LONGEST_WAIT_MS = 2000;

/** @returns {boolean} Foundry's own setting, which the community's types do not list. */
export function turnsTokens() {
  return Boolean(game.settings.get("core", /** @type {any} */ ("tokenAutoRotate")));
}

/**
 * Resolves once the move is recorded. Foundry 14's own promise also waits for the slide, and for ever if it is paused.
 * @param {TokenDocument} token @param {Move["path"]} path @param {boolean} animate @returns {Promise<void>}
 */
async function slide(token, path, animate) {
  const waypoints = path.map(([x, y]) => ({ x, y }));
  const end = waypoints[waypoints.length - 1];
  const arrived = () => token._source.x === end.x && token._source.y === end.y;
  if (arrived()) return;
  const { promise, resolve, reject } = Promise.withResolvers();
  const hook = Hooks.on("updateToken", (changed) => void (changed === token && arrived() && resolve(null)));
  const timer = setTimeout(resolve, LONGEST_WAIT_MS);
  const options = {
    method: /** @type {const} */ ("api"),
    autoRotate: false,
    showRuler: false,
    constrainOptions: { ignoreWalls: true, ignoreCost: true },
    animate,
    animation: { duration: SLIDE_MS },
    // Otherwise the camera of whoever has the token selected jumps along with it.
    ...(game.release.generation >= 14 ? { pan: false } : {}),
  };
  token.move(waypoints, options).then(resolve, reject);
  try {
    await promise;
  } finally {
    clearTimeout(timer);
    Hooks.off("updateToken", hook);
  }
}

/** @param {Scene} scene @param {Move} move */
function tokenOf(scene, move) {
  return (move.scene ? game.scenes.get(move.scene) : scene)?.tokens.get(move.token);
}

/** @param {Scene} scene @param {Move} move @returns {boolean} Whether the token is still where the move starts. */
export function neverHappened(scene, move) {
  const source = tokenOf(scene, move)?._source;
  return Boolean(source && move.start && source.x === move.start[0] && source.y === move.start[1]);
}

/** @param {Scene} scene @param {Move[]} moves */
export async function moveTokens(scene, moves) {
  await Promise.all(
    moves.map(async (move) => {
      const token = tokenOf(scene, move);
      if (!token) return;
      const { path, rotation, hidden } = move;
      // Players must not see where a token goes once it is hidden, nor where one that is shown comes from.
      if (hidden && !token.hidden) await token.update({ hidden });
      if (path.length) await slide(token, path, hidden !== false);
      if (rotation !== undefined && rotation !== token._source.rotation) await token.update({ rotation });
      if (hidden === false && token.hidden) await token.update({ hidden });
    }),
  );
}
