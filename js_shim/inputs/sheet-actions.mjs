// Puts a button on a skill or power rolled from a sheet on one's turn, which counts it as the action.
import { say } from "../foundry/text.mjs";
import { runPressed } from "./run.mjs";
import { figureOf, published } from "./sheet-lookup.mjs";

/** @typedef {{member: string, round: number, name: string, buttons: HTMLElement[]}} Offer */

/** @type {Map<string, Offer>} By the id of the roll's message. Only the tab that rolled has them. */
const offers = new Map();

/** @param {Offer} offer */
function isOpen({ member, round }) {
  const attacks = published();
  return attacks?.round === round && attacks.members[member]?.refusal === "";
}

/** @param {string} id */
function withdraw(id) {
  for (const button of offers.get(id)?.buttons ?? []) button.remove();
  offers.delete(id);
}

export function withdrawStaleOffers() {
  for (const [id, offer] of offers) if (!isOpen(offer)) withdraw(id);
}

/** @param {ChatMessage} message @param {Element} card */
export function drawOffer(message, card) {
  const id = message.id ?? "";
  const offer = offers.get(id);
  if (!offer) return;
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: say("sheet.count") });
  button.addEventListener("click", () => {
    withdraw(id);
    void runPressed({ text: `rolled "${offer.name.replace(/["“”»]/g, "")}" as=${offer.member}` });
  });
  offer.buttons.push(button);
  card.append(button);
}

/** @param {ChatMessage} message @param {Actor} actor @param {string} name Of the skill or power. */
export function offerToCount(message, actor, name) {
  const offer = { member: figureOf(actor)?.member ?? "", round: published()?.round ?? 0, name, buttons: [] };
  if (!isOpen(offer)) return;
  offers.set(message.id ?? "", offer);
  // Foundry may have drawn the message already.
  for (const card of document.querySelectorAll(`[data-message-id="${message.id}"]`)) drawOffer(message, card);
}
