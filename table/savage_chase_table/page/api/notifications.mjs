import { byId, h } from "../ui/dom.mjs";
import { only, strict } from "./strict.mjs";

const LIFETIME = 5000;
let lastId = 0;

/**
 * @param {"info" | "warning" | "error"} type
 * @param {string} message HTML, as in Foundry: the caller escapes it.
 * @param {Data} [options]
 */
function notify(type, message, options = {}) {
  only("ui.notifications", options, ["progress", "permanent", "console"]);
  const text = h("p", { innerHTML: String(message) });
  const bar = options.progress ? h("progress", { max: 1, value: 0 }) : null;
  const element = h("li", { className: `notification ${type}`, onclick: () => element.remove() }, text, bar);
  const remove = () => element.remove();
  byId("notifications").append(element);
  if (options.console !== false) console.info(text.textContent);
  if (!options.permanent && !bar) setTimeout(remove, LIFETIME);
  return strict("A notification", {
    id: ++lastId,
    remove,
    update(/** @type {Data} */ change) {
      only("Notification.update", change, ["pct", "message"]);
      if (change.message !== undefined) text.innerHTML = change.message;
      if (!bar || change.pct === undefined) return;
      bar.value = change.pct;
      if (change.pct >= 1) setTimeout(remove, 500);
    },
  });
}

export const notifications = strict("ui.notifications", {
  info: notify.bind(null, "info"),
  warn: notify.bind(null, "warning"),
  error: notify.bind(null, "error"),
});
