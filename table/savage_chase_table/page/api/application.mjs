/** Windows. */
import { h } from "../ui/dom.mjs";
import { localize } from "./i18n.mjs";
import { only, strict } from "./strict.mjs";
import { merge } from "./utils.mjs";

let lastId = 0;
let topmost = 100;

/**
 * The options of each class in the chain, base first. Lists of CSS classes add up.
 * @param {any} subclass
 * @param {Data} given
 */
function mergedOptions(subclass, given) {
  const layers = [given];
  for (let each = subclass; each; each = Object.getPrototypeOf(each)) {
    if (Object.hasOwn(each, "DEFAULT_OPTIONS")) layers.unshift(each.DEFAULT_OPTIONS);
  }
  const options = layers.reduce((merged, layer) => merge(merged, layer), {});
  only("ApplicationV2", options, ["id", "classes", "tag", "window", "position"]);
  only("ApplicationV2 window", options.window, ["title", "icon", "resizable"]);
  only("ApplicationV2 position", options.position, ["width", "height", "top", "left"]);
  options.classes = layers.flatMap((layer) => layer.classes ?? []);
  return Object.freeze(options);
}

/**
 * @param {HTMLElement} handle
 * @param {() => (across: number, down: number) => void} begin
 */
function onDrag(handle, begin) {
  handle.addEventListener("pointerdown", (start) => {
    if (/** @type {Element} */ (start.target).closest("button")) return;
    const follow = begin();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (now) => follow(now.clientX - start.clientX, now.clientY - start.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export class ApplicationV2 {
  /** @type {Data} */
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    tag: "div",
    window: { title: "", resizable: false },
    position: { width: "auto", height: "auto" },
  };

  /** @type {HTMLElement | null} */
  #element = null;
  #rendered = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #refit = () => void this.setPosition();

  constructor(options = {}) {
    this.options = mergedOptions(new.target, options);
    this.id = this.options.id.replace("{id}", String(++lastId));
    /** @type {Data} */
    this.position = { ...this.options.position };
  }

  get element() {
    return this.#element;
  }

  /** False during a render, as in Foundry, where it means "in the RENDERED state". */
  get rendered() {
    return this.#rendered;
  }

  get title() {
    return localize(this.options.window.title);
  }

  /** @param {Data} [options] */
  async render(options = {}) {
    only("ApplicationV2.render", options, ["force"]);
    return this.#inTurn(() => this.#render(options));
  }

  /** @param {Data} [options] */
  async close(options = {}) {
    only("ApplicationV2.close", options, ["animate"]);
    return this.#inTurn(async () => {
      if (!this.#element) return;
      this.#element.remove();
      this.#element = null;
      this.#rendered = false;
      removeEventListener("resize", this.#refit);
      this._onClose(options);
    });
  }

  bringToFront() {
    if (!this.#element) throw new Error("A window that is not open cannot be brought to the front.");
    this.#element.style.zIndex = String(++topmost);
  }

  /** @param {Data} [change] */
  setPosition(change = {}) {
    only("ApplicationV2.setPosition", change, ["width", "height", "top", "left"]);
    if (!this.#element) throw new Error("A window that is not open has no position.");
    const position = Object.assign(this.position, change);
    const { style } = this.#element;
    for (const side of /** @type {const} */ (["width", "height"])) {
      style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
    }
    style.maxHeight = "";
    const spare = { left: innerWidth - this.#element.offsetWidth, top: innerHeight - this.#element.offsetHeight };
    for (const side of /** @type {const} */ (["left", "top"])) {
      position[side] = Math.max(0, Math.min(position[side] ?? spare[side] / 2, spare[side]));
      style[side] = `${position[side]}px`;
    }
    // Content that grows between renders scrolls instead of running off the screen.
    style.maxHeight = `${innerHeight - position.top}px`;
    return position;
  }

  /** @type {(options: Data) => Promise<Data>} */
  async _prepareContext() {
    return {};
  }

  /** @type {(context: Data, options: Data) => Promise<any>} */
  async _renderHTML() {
    throw new Error("An application must define _renderHTML.");
  }

  /** @type {(result: any, content: HTMLElement, options: Data) => void} */
  _replaceHTML() {
    throw new Error("An application must define _replaceHTML.");
  }

  /** @type {(context: Data, options: Data) => void | Promise<void>} */
  _onFirstRender() {}

  /** @type {(context: Data, options: Data) => void | Promise<void>} */
  _onRender() {}

  /** @type {(options: Data) => void} */
  _onClose() {}

  /**
   * Renders and closes happen one at a time, and never within the call that asks for them.
   * @param {() => Promise<void>} work
   */
  async #inTurn(work) {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => undefined);
    await turn;
    return this;
  }

  /** @param {Data} given */
  async #render(given) {
    if (!this.#element && !given.force) return;
    const options = { ...given, isFirstRender: !this.#element };
    const context = await this._prepareContext(options);
    this.#rendered = false;
    const element = (this.#element ??= this.#frame());
    const result = await this._renderHTML(context, options);
    this._replaceHTML(result, /** @type {HTMLElement} */ (element.querySelector(".window-content")), options);
    if (!element.isConnected) {
      document.getElementById(this.id)?.remove();
      document.body.append(element);
      addEventListener("resize", this.#refit);
    }
    this.#rendered = true;
    this.setPosition();
    if (given.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
  }

  #frame() {
    const close = { type: "button", className: "header-control", ariaLabel: "Close", onclick: () => this.close() };
    const title = h("h1", { className: "window-title" }, this.title);
    const header = h("header", { className: "window-header" }, title, h("button", close, "×"));
    const className = ["application", ...this.options.classes].join(" ");
    /** @type {HTMLElement} */
    const element = h(
      this.options.tag,
      { id: this.id, className },
      header,
      h("section", { className: "window-content" }),
    );
    element.addEventListener("pointerdown", () => this.bringToFront());
    onDrag(header, () => {
      const { left, top } = this.position;
      return (across, down) => this.setPosition({ left: left + across, top: top + down });
    });
    if (this.options.window.resizable) {
      onDrag(element.appendChild(h("div", { className: "window-resize-handle" })), () => {
        const { offsetWidth, offsetHeight } = element;
        return (across, down) => this.setPosition({ width: offsetWidth + across, height: offsetHeight + down });
      });
    }
    return element;
  }
}

// Reading a member that no class in the chain has throws, while a subclass may still add its own.
const beyond = new Proxy(strict("ApplicationV2", {}), {
  set: (_target, key, value, receiver) => Reflect.set({}, key, value, receiver),
});
Object.setPrototypeOf(ApplicationV2.prototype, beyond);
