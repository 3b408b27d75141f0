// A card is sent right behind its save, and may overtake it or outlive it. It shows only while that save stands.
import { ID, publishedOf } from "./store.mjs";

/** By then no host will take the save back. */
const SETTLED_MS = 30_000;

/** @type {Map<ChatMessage, {scene: string, mark: string}>} Cards that arrived just now, or whose save never did. */
const watched = new Map();
// A rule by id also holds when the card is drawn again, or in a second place.
const hiding = new CSSStyleSheet();
let rules = "";

/** @param {{scene: string, mark: string}} card @returns {number} From the end of the save's marks, or -1. */
function age({ scene, mark }) {
  return publishedOf(game.scenes.get(scene)).marks.toReversed().indexOf(mark);
}

export function hideUnsavedCards() {
  const selectors = [];
  for (const [message, card] of watched) {
    if (age(card) > 0 || !game.messages.has(message.id ?? "") || !game.scenes.has(card.scene)) watched.delete(message);
    else if (age(card) < 0) selectors.push(`[data-message-id="${message.id}"]`);
  }
  const wanted = selectors.length ? `${selectors.join()} { display: none !important }` : "";
  if (wanted === rules) return;
  hiding.replaceSync((rules = wanted));
  if (!document.adoptedStyleSheets.includes(hiding)) document.adoptedStyleSheets.push(hiding);
}

/** @param {ChatMessage} message @returns {boolean} Whether it is a card whose save this tab does not have. */
export function watchCard(message) {
  const [scene, mark] = [message.getFlag(ID, "scene"), message.getFlag(ID, "mark")];
  if (!scene || !mark || !message.author?.isGM) return false;
  const card = { scene, mark };
  watched.set(message, card);
  setTimeout(() => age(card) >= 0 && watched.delete(message), SETTLED_MS);
  hideUnsavedCards();
  return age(card) < 0;
}

/** @returns {Set<string>} The marks of the cards that are hidden. */
export function orphanedCards() {
  hideUnsavedCards();
  return new Set([...watched.values()].filter((card) => age(card) < 0).map(({ mark }) => mark));
}
