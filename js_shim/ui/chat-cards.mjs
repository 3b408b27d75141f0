// Finishes a chat card for whoever looks at it: the GM's fuller form, a stamp, and the buttons that they can press now.
import { render } from "lit-html";
import { ID, viewOf } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";
import { myOffers, offerButtons, offersFor } from "./offers.mjs";
import { keepKeys } from "./parts.mjs";
import { painters } from "./screen.mjs";

/** Older cards than these cannot come back to life, even by undo. */
const WATCHED = 200;

/** @type {{element: HTMLElement, scene: string, live?: boolean}[]} The log may be in another window, so they are kept, not queried. */
let watched = [];

/** @param {(typeof watched)[number]} entry */
function update(entry) {
  const { element, scene } = entry;
  const offers = offersFor(element, myOffers(viewOf(game.scenes.get(scene))));
  if (!offers.length && !entry.live) return;
  entry.live = offers.length > 0;
  render(offerButtons(offers, scene), element);
}

export function refreshCards() {
  watched.forEach(update);
}

/** @param {ChatMessage} message A card by a GM. @returns {string} Its HTML for this user. */
export function contentOf(message) {
  return (game.user.isGM && message.getFlag(ID, "gm")) || message.content;
}

/** @param {ChatMessage} message @param {HTMLElement} drawn */
export function decorateCard(message, drawn) {
  const scene = message.getFlag(ID, "scene");
  const posted = drawn.querySelector(".sc-card");
  // Anybody can put our flags on a message of their own, and the server cleans no HTML in a flag.
  if (!scene || !posted || !message.author?.isGM) return;
  if (contentOf(message) !== message.content) posted.outerHTML = contentOf(message);
  for (const sum of drawn.querySelectorAll(".sc-sum")) sum.setAttribute("title", sum.textContent ?? "");
  const stamp = message.getFlag(ID, "undone") ? say("ui.undone") : message.getFlag(ID, "replaced") ? say("ui.replaced") : "";
  if (stamp) {
    const card = drawn.querySelector(".sc-card");
    card?.classList.add("sc-void");
    card?.prepend(Object.assign(document.createElement("p"), { className: "sc-stamp", textContent: stamp }));
    return;
  }
  for (const element of drawn.querySelectorAll("[data-chase-offers]")) {
    const entry = { element: /** @type {HTMLElement} */ (element), scene };
    entry.element.addEventListener("keydown", keepKeys);
    update(entry);
    watched = [...watched.slice(-WATCHED), entry];
  }
}

painters.push(refreshCards);
