// Keeps the scene's Drawings the same as the engine's list of markers.
import { ID, ID_LENGTH } from "./store.mjs";

const SOLID = 1;
const LOOKS = {
  step: { strokeColor: "#ffffff", strokeAlpha: 0.45, line: 0.05 },
  turn: { strokeColor: "#ffd75e", strokeAlpha: 1, line: 0.1 },
  scale: { fillColor: "#14181f", textColor: "#ffffff" },
  effect: { fillColor: "#5b3a9e", textColor: "#ffffff" },
  hazard: { fillColor: "#b3261e", textColor: "#ffffff" },
  evade: { fillColor: "#0b5cad", textColor: "#ffffff" },
};
/** A GM sees a hidden drawing at half strength, so its label needs all the contrast there is. */
const HIDDEN_FILL = { fillColor: "#1c0000", fillAlpha: 1 };

/** @param {string} key @param {Marker} marker @returns {any} Foundry's branded numbers cannot be written in JSDoc. */
function drawingFor(key, marker) {
  const { kind, x, y, width, height, points, cell = 0, text, font, hidden = false } = marker;
  const look = LOOKS[kind];
  const strokeWidth = "line" in look ? Math.ceil(cell * look.line) : 0;
  const paint =
    "line" in look
      ? { strokeColor: look.strokeColor, strokeAlpha: look.strokeAlpha }
      : { ...look, fillType: SOLID, fillAlpha: 0.85, ...(hidden ? HIDDEN_FILL : {}), text, fontSize: font };
  // Foundry 13 may refuse a shape that is thinner than its stroke, so an upright line gets a box with room in it.
  const pad = points ? strokeWidth : 0;
  const outline = points ? { type: "p", points: points.map((n) => n + pad) } : { type: kind === "turn" ? "e" : "r" };
  return {
    x: x - pad,
    y: y - pad,
    shape: { ...outline, width: width + 2 * pad, height: height + 2 * pad },
    strokeWidth,
    ...paint,
    hidden,
    locked: true,
    // Above fog and darkness.
    interface: true,
    flags: { [ID]: { key, look: JSON.stringify(marker) } },
  };
}

/** With an id of its own, a marker that is sent twice is made once. @param {string} key */
function idFor(key) {
  return key.replace(/\W/g, "").padStart(ID_LENGTH, "0");
}

/** @param {Scene} scene @param {Record<string, Marker>} markers */
export async function drawMarkers(scene, markers) {
  const missing = { ...markers };
  const stale = [];
  const changed = [];
  for (const drawing of scene.drawings) {
    const key = drawing.getFlag(ID, "key");
    if (!key) continue;
    const marker = missing[key];
    delete missing[key];
    if (!marker) stale.push(drawing.id ?? "");
    else if (drawing.getFlag(ID, "look") !== JSON.stringify(marker)) {
      changed.push({ _id: drawing.id, ...drawingFor(key, marker) });
    }
  }
  const fresh = Object.entries(missing).map(([key, marker]) => ({ _id: idFor(key), ...drawingFor(key, marker) }));
  await Promise.all([
    stale.length && scene.deleteEmbeddedDocuments("Drawing", stale),
    changed.length && scene.updateEmbeddedDocuments("Drawing", changed),
    fresh.length && scene.createEmbeddedDocuments("Drawing", fresh, { keepId: true }),
  ]);
}
