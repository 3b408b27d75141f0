import { h } from "../ui/dom.mjs";
import { ApplicationV2 } from "./application.mjs";
import { localize } from "./i18n.mjs";
import { only, strict } from "./strict.mjs";

/** A window of the table's own, drawn afresh by a function at each render. */
export class Panel extends ApplicationV2 {
  /**
   * @param {Data} options
   * @param {() => Node} draw
   * @param {() => void} [closed]
   */
  constructor(options, draw, closed = () => undefined) {
    super(options);
    this._renderHTML = async () => draw();
    this._replaceHTML = (/** @type {Node} */ result, /** @type {HTMLElement} */ content) =>
      content.replaceChildren(result);
    this._onClose = closed;
    this._onFirstRender = () => /** @type {HTMLElement | null} */ (this.element?.querySelector("[autofocus]"))?.focus();
  }
}

/**
 * @param {Data} config
 * @returns {Promise<string | null>} The action of the button pressed, or null if the dialog was closed.
 */
async function wait(config) {
  only("DialogV2.wait", config, ["window", "position", "classes", "content", "buttons", "modal", "rejectClose"]);
  const { content = "", buttons, modal, rejectClose, classes = [], ...options } = config;
  if (!buttons?.length) throw new Error("A dialog needs at least one button.");
  for (const button of buttons) only("A dialog's button", button, ["action", "label", "icon", "default"]);
  return new Promise((resolve, reject) => {
    const button = (/** @type {Data} */ { action, label, default: autofocus = false }) =>
      h("button", { type: "submit", autofocus, dataset: { action } }, localize(label));
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      resolve(event.submitter?.dataset.action ?? null);
      void panel.close();
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => void (event.key === "Escape" && panel.close());
    const draw = () =>
      h(
        "form",
        { className: "table-form", onsubmit, onkeydown },
        h("div", { className: "dialog-content", innerHTML: content }),
        h("footer", { className: "form-footer" }, ...buttons.map(button)),
      );
    const closed = () => (rejectClose ? reject(new Error("The dialog was closed.")) : resolve(null));
    const panel = new Panel({ ...options, classes: ["dialog", ...(modal ? ["modal"] : []), ...classes] }, draw, closed);
    panel.render({ force: true }).catch(reject);
  });
}

export const DialogV2 = strict("DialogV2", { wait });
