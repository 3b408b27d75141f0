import { makeDocument, write, writeOptions } from "./document.mjs";
import { rollInline } from "./enrich.mjs";
import { Hooks } from "./hooks.mjs";
import { me, state } from "./state.mjs";
import { strict } from "./strict.mjs";
import { expand } from "./utils.mjs";

/** @param {Data} source */
export function makeMessage(source) {
  return makeDocument("ChatMessage", () => source, null, ["content", "whisper", "speaker"], {
    get author() {
      return state.users.get(source.author) ?? null;
    },
    get rolls() {
      return source.rolls.map((/** @type {string} */ json) => strict("Roll", JSON.parse(json)));
    },
  });
}

export const ChatMessage = strict("ChatMessage", {
  /** @returns {Promise<any>} Nothing, if a listener refuses it. */
  async create(/** @type {Data} */ data, /** @type {Data} */ options = {}) {
    writeOptions("ChatMessage.create", options, ["keepId"]);
    const message = expand(data);
    if (typeof message.content === "string") message.content = rollInline(message.content);
    const draft = strict("A new ChatMessage", { speaker: message.speaker ?? {} });
    if (!Hooks.call("preCreateChatMessage", draft, message, options, state.userId)) return undefined;
    return (await write("create", "ChatMessage", null, [message], options))[0];
  },
});

export const chatLog = strict("ui.chat", {
  /**
   * Takes what the chat box gives (HTML on 14), or a macro's plain text.
   * @param {string} typed
   */
  async processMessage(typed) {
    const message = typed.trim();
    if (!message) return undefined;
    const speaker = { scene: state.viewed?.id ?? null, actor: null, token: null, alias: me().name };
    if (!Hooks.call("chatMessage", chatLog, message, { user: state.userId, speaker })) return undefined;
    const command = /^(?:<p>)?(\/[^\s<]+)/.exec(message);
    if (command) throw new Error(`Chat knows no command ${command[1]}.`);
    return ChatMessage.create({ content: message.replaceAll("\n", "<br>"), speaker });
  },
});
