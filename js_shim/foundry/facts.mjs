// Gathers the plain facts that the engine needs. `py_rules/savage_chase/facts.py` describes them.
import { chaseSettings } from "./settings.mjs";
import { actorAt, crewOf, isSwade, sheetOf, systemFacts } from "./sheets.mjs";
import { ID, publishedOf } from "./store.mjs";
import { turnsTokens } from "./tokens.mjs";

const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** @param {TokenDocument} token */
function describeToken(token) {
  // The document's own x and y lag behind while it slides.
  const { x, y, rotation } = token._source;
  const { width, height } = token.getSize();
  return {
    name: token.name,
    img: (VIDEO.test(token.texture.src ?? "") ? token.actor?.img : token.texture.src) ?? "",
    x,
    y,
    width,
    height,
    rotation,
    locked: token.lockRotation,
    hidden: token.hidden,
    disposition: token.disposition,
    actor: token.actor?.uuid ?? null,
    base: token.actor && token.actorId ? `Actor.${token.actorId}` : null,
  };
}

/** @param {Actor} actor @param {User[]} players */
function describeActor(actor, players) {
  const owners = players.filter((user) => actor.testUserPermission(user, "OWNER")).map((user) => user.id);
  return { name: actor.name, img: actor.img ?? "", owners, sheet: sheetOf(actor) };
}

/** @param {Scene} scene */
export function describeScene(scene) {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const { size, distance, units } = scene.grid;
  const squares = scene.grid.isSquare ? { diagonals: /** @type {foundry.grid.SquareGrid} */ (scene.grid).diagonals } : {};
  return { id: scene.id, name: scene.name, active: scene.active, x, y, width, height, size, distance, units, ...squares };
}

/**
 * The points of the drawing that the GM has selected, or else of the newest line that is not ours.
 * @param {Scene} scene @param {string} [selected] @returns {number[][]}
 */
function drawnLine(scene, selected) {
  const lines = scene.drawings.filter((drawing) => drawing.shape.type === "p" && !drawing.getFlag(ID, "key"));
  const line = lines.find((drawing) => drawing.id === selected) ?? lines.at(-1);
  if (!line) return [];
  const { points } = line.shape;
  const [halfWidth, halfHeight] = [(line.shape.width ?? 0) / 2, (line.shape.height ?? 0) / 2];
  const onScene = new DOMMatrix()
    .translate(line.x + halfWidth, line.y + halfHeight)
    .rotate(line.rotation)
    .translate(-halfWidth, -halfHeight);
  return Array.from({ length: points.length >> 1 }, (_, index) => {
    const { x, y } = onScene.transformPoint({ x: points[2 * index], y: points[2 * index + 1] });
    return [x, y];
  });
}

/**
 * @param {Scene} scene
 * @param {User} sender
 * @param {Ask} [ask]
 * @param {string[]} [moreActors] Given when the engine has asked for the whole scene.
 */
export function gather(scene, sender, ask, moreActors) {
  const { cast } = publishedOf(scene);
  const tokens = moreActors ? scene.tokens.contents : cast.tokens.flatMap((id) => scene.tokens.get(id) ?? []);
  const actors = new Set(tokens.flatMap((token) => token.actor ?? []));
  for (const actor of [...cast.actors, ...(moreActors ?? [])].flatMap((uuid) => actorAt(uuid) ?? [])) {
    actors.add(actor);
  }
  if (moreActors) for (const member of [...actors].flatMap(crewOf)) actors.add(member);
  const players = game.users.filter((user) => !user.isGM);
  const gms = isSwade() ? game.users.filter((user) => user.isGM) : [];
  return {
    sender: { id: sender.id, gm: sender.isGM, character: sender.character?.uuid ?? null },
    language: game.i18n.lang,
    settings: chaseSettings(),
    system: systemFacts(scene),
    scene: describeScene(scene),
    auto_rotate: turnsTokens(),
    tokens: Object.fromEntries(tokens.map((token) => [token.id, describeToken(token)])),
    actors: Object.fromEntries([...actors].map((actor) => [actor.uuid, describeActor(actor, players)])),
    pools: Object.fromEntries(gms.map((user) => [user.id, Number(user.getFlag("swade", "bennies")) || 0])),
    partial: !moreActors,
    selected: ask?.selected ?? [],
    targets: ask?.targets ?? [],
    line: moreActors ? drawnLine(scene, ask?.drawing) : [],
  };
}
