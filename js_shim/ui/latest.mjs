// The latest result, read from the newest chat card that this user may see. So the save need not carry it.
import { html, nothing } from "lit-html";
import { ID, publishedOf } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";
import { contentOf } from "./chat-cards.mjs";
import { offerButtons, offersFor } from "./offers.mjs";

/** A result further back than this is no longer news. */
const MESSAGES_SEARCHED = 30;
/** Enough for one hit. Further ones are on their cards and in the menu, until their turn comes. */
const MOST_OFFERS = 5;

/** @param {ChatMessage} message */
function stands(message) {
  const flag = (/** @type {"scene" | "mark" | "undone" | "replaced"} */ key) => message.getFlag(ID, key);
  const saved = publishedOf(canvas.scene).marks.includes(String(flag("mark")));
  const mine = !message.whisper.length || message.whisper.includes(game.user.id);
  return flag("scene") === canvas.scene?.id && saved && mine && message.author?.isGM && !flag("undone") && !flag("replaced");
}

/** @param {Element} item @param {Button[]} offers @returns {Button[]} Those that are on it in chat. */
function offersOn(item, offers) {
  return offersFor(item.querySelector("[data-chase-offers]"), offers);
}

/** Of a card's several results: the last that can be acted on, else the last hit. @param {Button[]} offers */
function latestItem(offers) {
  const template = document.createElement("template");
  for (const message of game.messages.contents.slice(-MESSAGES_SEARCHED).reverse()) {
    if (!stands(message)) continue;
    template.innerHTML = contentOf(message);
    const items = [...template.content.querySelectorAll(".sc-item:not(.sc-plain)")];
    const live = items.findLast((item) => offersOn(item, offers).length);
    if (items.length) return live ?? items.findLast((item) => item.querySelector(".sc-damage")) ?? items.at(-1);
  }
  return undefined;
}

/** @param {Element} item */
function resultOf(item) {
  const texts = (/** @type {string} */ selector) => [...item.querySelectorAll(selector)].map((part) => part.textContent);
  const [total] = texts(".sc-roll .sc-total");
  const harm = texts(".sc-damage .sc-verdict").join("; ");
  return html`${total ? html`<b class="sc-latest-total ${item.classList[1]}" title=${texts(".sc-sum").join("\n")}>${total}</b>` : nothing}
    <span class="sc-latest-text" title="${texts(".sc-sentence")} ${harm}">
      <span>${texts(".sc-sentence")}</span> ${harm ? html`<b>${harm}</b>` : nothing}
    </span>`;
}

/** @param {string} style @param {string} label @param {unknown} text @param {Button[]} offers */
function row(style, label, text, offers) {
  if (!text && !offers.length) return nothing;
  return html`<div class="sc-latest ${style}" role="group" aria-label=${label}>
    <div class="sc-latest-result" role="status">${text}</div>
    ${offers.length ? html`<div class="sc-latest-offers">${offerButtons(offers)}</div>` : nothing}
  </div>`;
}

/**
 * The latest result with its own buttons, and apart from it the first thing that still waits from before.
 * @param {Button[]} offers @returns {{rows: unknown, shown: Button[]}}
 */
export function latest(offers) {
  const item = latestItem(offers);
  const onIt = item ? offersOn(item, offers) : [];
  const own = offers.filter((offer) => !offer.note || onIt.includes(offer)).slice(0, MOST_OFFERS);
  const others = offers.filter((offer) => offer.note && !onIt.includes(offer));
  const note = others[0]?.note;
  const earlier = others.filter((offer) => offer.note === note).slice(0, MOST_OFFERS);
  const caption = note && html`<span class="sc-latest-text" title=${note}>${note}</span>`;
  const rows = [row("", say("ui.latest"), item && resultOf(item), own), row("sc-earlier", say("ui.earlier"), caption, earlier)];
  return { rows, shown: [...own, ...earlier] };
}
