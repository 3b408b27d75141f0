// The latest result, read from the newest chat card that this user may see. So the save need not carry it.
import { html, nothing } from "lit-html";
import { ID, publishedOf } from "../foundry/store.mjs";
import { contentOf } from "./chat-cards.mjs";

/** A result further back than this is no longer news. */
const MESSAGES_SEARCHED = 30;

/** @param {ChatMessage} message */
function stands(message) {
  const flag = (/** @type {"scene" | "mark" | "undone" | "replaced"} */ key) => message.getFlag(ID, key);
  const saved = publishedOf(canvas.scene).marks.includes(String(flag("mark")));
  const mine = !message.whisper.length || message.whisper.includes(game.user.id);
  return flag("scene") === canvas.scene?.id && saved && mine && message.author?.isGM && !flag("undone") && !flag("replaced");
}

/** @returns {Element | undefined} */
function latestItem() {
  const template = document.createElement("template");
  for (const message of game.messages.contents.slice(-MESSAGES_SEARCHED).reverse()) {
    if (!stands(message)) continue;
    template.innerHTML = contentOf(message);
    const items = [...template.content.querySelectorAll(".sc-item:not(.sc-plain)")];
    if (items.length) return items.findLast((item) => item.querySelector(".sc-damage")) ?? items.at(-1);
  }
  return undefined;
}

export function latestResult() {
  const item = latestItem();
  if (!item) return nothing;
  const texts = (/** @type {string} */ selector) => [...item.querySelectorAll(selector)].map((part) => part.textContent);
  const [total] = texts(".sc-roll .sc-total");
  const harm = texts(".sc-damage .sc-verdict").join("; ");
  return html`${total ? html`<b class="sc-latest-total ${item.classList[1]}" title=${texts(".sc-sum").join("\n")}>${total}</b>` : nothing}
    <span class="sc-latest-text" title="${texts(".sc-sentence")} ${harm}">
      <span>${texts(".sc-sentence")}</span> ${harm ? html`<b>${harm}</b>` : nothing}
    </span>`;
}
