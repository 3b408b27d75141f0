// Keeps the scene's Drawings the same as the engine's list of markers.
import { ID } from "./store.mjs";

const SOLID = 1;
const LOOKS = {
  step: { strokeColor: "#ffffff", strokeAlpha: 0.45, line: 0.05 },
  turn: { strokeColor: "#ffd75e", strokeAlpha: 1, line: 0.1 },
  scale: { fillColor: "#14181f", textColor: "#ffffff" },
  evade: { fillColor: "#0b5cad", textColor: "#ffffff" },
};

/** @param {string} key @param {Marker} marker @returns {any} Foundry's branded numbers cannot be written in JSDoc. */
function drawingFor(key, marker) {
  const { kind, x, y, width, height, points, cell = 0, text, font, hidden = false } = marker;
  const look = LOOKS[kind];
  const paint =
    "line" in look
      ? { strokeColor: look.strokeColor, strokeAlpha: look.strokeAlpha, strokeWidth: Math.ceil(cell * look.line) }
      : { ...look, fillType: SOLID, fillAlpha: 0.85, strokeWidth: 0, text, fontSize: font };
  const shape = points ? { type: "p", width, height, points } : { type: kind === "turn" ? "e" : "r", width, height };
  return { x, y, shape, ...paint, hidden, locked: true, flags: { [ID]: { key, look: JSON.stringify(marker) } } };
}

/** @param {Record<string, Marker>} markers */
export function drawingsFor(markers) {
  return Object.entries(markers).map(([key, marker]) => drawingFor(key, marker));
}

/** @param {Scene} scene @param {Record<string, Marker>} markers @returns {Promise<boolean>} Whether any changed. */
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
  const fresh = drawingsFor(missing);
  await Promise.all([
    stale.length && scene.deleteEmbeddedDocuments("Drawing", stale),
    changed.length && scene.updateEmbeddedDocuments("Drawing", changed),
    fresh.length && scene.createEmbeddedDocuments("Drawing", fresh),
  ]);
  return stale.length + changed.length + fresh.length > 0;
}
