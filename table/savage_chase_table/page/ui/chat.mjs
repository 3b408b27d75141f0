/** The chat log and the box under it. */
import { enrich } from "../api/enrich.mjs";
import { Hooks } from "../api/hooks.mjs";
import { chatLog } from "../api/messages.mjs";
import { events, state } from "../api/state.mjs";
import { describeModifier } from "../swade/roll-dialog.mjs";
import { byId, h } from "./dom.mjs";
import { complain } from "./tools.mjs";

const SHOWN = 100;

/** @param {Data} source */
const isForMe = ({ whisper, author }) => !whisper.length || whisper.includes(state.userId) || author === state.userId;

/**
 * Every tab has every message. A whisper is not drawn for others, unless it has rolls: then they get a stub.
 * @param {Data} message
 */
const isDrawn = (message) => isForMe(message._source) || message._source.rolls.length > 0;

/** @param {Data} message */
function body(message) {
  const { content, flavor } = message._source;
  const element = h("div", { className: "message-content" });
  if (!isForMe(message._source)) element.append("A private roll.");
  else if (message.rolls.length && !content.includes("<")) {
    for (const { formula, modifiers, total } of message.rolls) {
      const active = modifiers.filter((/** @type {Data} */ each) => !each.ignore).map(describeModifier);
      const detail = h("small", {}, [formula, ...active].join(", "));
      element.append(
        h("div", { innerHTML: flavor }),
        h("div", { className: "dice-roll" }, detail, h("b", {}, `${total}`)),
      );
    }
  } else {
    element.innerHTML = content;
    enrich(element);
  }
  return element;
}

/** @param {Data} message */
function card(message) {
  const { speaker, whisper } = message._source;
  const to = whisper.map((/** @type {string} */ id) => state.users.get(id)?.name).join(", ");
  const sender = h("h4", { className: "message-sender" }, speaker.alias || message.author?.name);
  const header = h("header", { className: "message-header" }, sender, to && h("span", {}, `To: ${to}`));
  const className = `chat-message message${whisper.length ? " whisper" : ""}`;
  const element = h("li", { className, dataset: { messageId: message.id } }, header, body(message));
  // The element is not yet in the page when the hook gets it.
  Hooks.callAll("renderChatMessageHTML", message, element, {});
  return element;
}

let scrolling = 0;

/** Once a frame at most, since scrolling forces a layout. */
function scrollDown() {
  cancelAnimationFrame(scrolling);
  scrolling = requestAnimationFrame(() => byId("chat-log").scrollTo(0, byId("chat-log").scrollHeight));
}

/**
 * @param {string} action
 * @param {Data} message
 */
function onMessage(action, message) {
  const log = byId("chat-log");
  const old = log.querySelector(`:scope > [data-message-id="${message.id}"]`);
  if (old || action !== "create") {
    old?.replaceWith(...(action !== "delete" && isDrawn(message) ? [card(message)] : []));
  } else if (isDrawn(message)) {
    log.append(card(message));
    if (log.childElementCount > SHOWN) log.firstElementChild?.remove();
    scrollDown();
  }
}

/**
 * What Foundry 14's editor makes of typed text: a paragraph for each line, with entities.
 * @param {string} text
 */
const asParagraphs = (text) =>
  text
    .split(/\r?\n/)
    .map((line) => h("p", {}, line).outerHTML)
    .join("");

function chatBox() {
  const rich = state.generation >= 14;
  const common = { id: "chat-message", ariaLabel: "Chat message", spellcheck: false };
  const hint = "Type !chase help";
  const editor = { contentEditable: "plaintext-only", role: "textbox", ariaMultiLine: "true", dataset: { hint } };
  /** @type {HTMLElement} */
  const box = rich ? h("div", { ...common, ...editor }) : h("textarea", { ...common, placeholder: hint });
  const value = rich ? "innerText" : "value";
  let last = "";
  box.addEventListener("keydown", (event) => {
    const text = String(Reflect.get(box, value)).replace(/\n+$/, "");
    if (event.key === "ArrowUp" && !text) Reflect.set(box, value, last);
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    Reflect.set(box, value, "");
    if (!text.trim()) return;
    last = text;
    chatLog.processMessage(rich ? asParagraphs(text) : text).catch(complain);
  });
  return box;
}

export function startChat() {
  byId("chat-form").append(chatBox());
  byId("chat-log").append(...[...state.messages.values()].filter(isDrawn).slice(-SHOWN).map(card));
  scrollDown();
  events.on("ChatMessage", onMessage);
}
