/** The line to the server, and the module socket that rides on it. */
import { events, state } from "./state.mjs";
import { only, strict, violation } from "./strict.mjs";
import { getRoute } from "./utils.mjs";

const MESSAGE_LIMIT = 1_000_000;
const RECONNECT_MS = 500;

/** @type {WebSocket} */
let line;
/** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;
/** @type {string[]} Sent once the line is back. What was already on its way when it broke is never answered. */
const unsent = [];

/**
 * @param {URLSearchParams} seat
 * @param {Record<string, (message: Data) => unknown>} handlers By type of message. A request resolves to the result.
 * @param {string} [session] Given when a tab that already has the world connects again.
 */
export function connect(seat, handlers, session) {
  line = new WebSocket(`ws://${location.host}${getRoute("socket")}?${seat}${session ? `&session=${session}` : ""}`);
  let wasUp = !session;
  line.addEventListener("open", () => {
    wasUp = true;
    for (const text of unsent.splice(0)) line.send(text);
    if (session) events.emit("socket:connect");
  });
  line.addEventListener("close", () => {
    if (wasUp) events.emit("socket:disconnect");
    if (session) setTimeout(() => connect(seat, handlers, session), RECONNECT_MS);
  });
  line.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    session ??= message.session;
    const asker = waiting.get(message.reply);
    waiting.delete(message.reply);
    if (message.type === "error") {
      asker?.reject(message.notOffered ? violation(message.message) : new Error(message.message));
      return;
    }
    const result = message.type in handlers ? handlers[message.type](message) : message;
    asker?.resolve(result);
  });
}

/** @param {Data} message */
export function send(message) {
  const text = JSON.stringify(message);
  // A character is at most three bytes, so short messages need no counting.
  if (text.length * 3 > MESSAGE_LIMIT && new Blob([text]).size >= MESSAGE_LIMIT) {
    throw violation("A message of 1 MB or more would close the connection.");
  }
  if (line.readyState === WebSocket.OPEN) line.send(text);
  else unsent.push(text);
}

/**
 * @param {Data} message
 * @returns {Promise<any>}
 */
export function request(message) {
  return new Promise((resolve, reject) => {
    send({ ...message, id: ++lastId });
    waiting.set(lastId, { resolve, reject });
  });
}

export const socket = strict("game.socket", {
  get connected() {
    return line.readyState === WebSocket.OPEN;
  },
  /**
   * @param {string} event
   * @param {(payload: unknown, senderId: string) => void} listener
   */
  on(event, listener) {
    events.on(`socket:${event}`, listener);
  },
  /**
   * @param {string} event
   * @param {unknown} payload
   * @param {{recipients?: string[]}} [options]
   */
  emit(event, payload, options) {
    only("game.socket.emit", options, state.generation >= 14 ? ["recipients"] : []);
    send({ type: "emit", event, payload: payload ?? null, recipients: options?.recipients });
  },
});
