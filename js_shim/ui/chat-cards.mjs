// Brings the buttons on chat cards to life for those who may press them, and only while they are on offer.
import { ID, viewOf } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";
import { isMine, press } from "./parts.mjs";

/** Older cards than these cannot come back to life, even by undo. */
const WATCHED = 200;

/** @type {{element: HTMLButtonElement, scene: string}[]} The log may be in another window, so they are kept, not queried. */
let watched = [];

/** @param {(typeof watched)[number]} entry @returns {Button | undefined} */
function offerFor({ element, scene }) {
  const offer = viewOf(game.scenes.get(scene)).offers?.find(({ key }) => key === element.dataset.chaseOffer);
  return offer && isMine(offer) ? offer : undefined;
}

/** @param {(typeof watched)[number]} entry */
function update(entry) {
  const dead = !offerFor(entry);
  if (entry.element.disabled !== dead) entry.element.disabled = dead;
}

export function refreshCards() {
  watched.forEach(update);
}

/** @param {ChatMessage} message @param {HTMLElement} card */
export function decorateCard(message, card) {
  const scene = message.getFlag(ID, "scene");
  // Anybody can put our flag on a message of their own, with a button that is not what it says.
  if (!scene || !message.author?.isGM) return;
  if (message.getFlag(ID, "undone")) {
    const label = Object.assign(document.createElement("p"), { className: "sc-stamp", textContent: say("ui.undone") });
    card.querySelector(".sc-card")?.classList.add("sc-undone");
    card.querySelector(".sc-card")?.prepend(label);
    return;
  }
  for (const element of card.querySelectorAll("button[data-chase-offer]")) {
    const entry = { element: /** @type {HTMLButtonElement} */ (element), scene };
    entry.element.addEventListener("click", (event) => {
      const offer = offerFor(entry);
      if (offer) press(event, offer, scene);
    });
    update(entry);
    watched = [...watched.slice(-WATCHED), entry];
  }
}
