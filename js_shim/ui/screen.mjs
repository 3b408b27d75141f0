// What this tab has open in the tracker. None of it is saved, and nobody else sees it.

export const screen = {
  folded: false,
  /** Whether a long track scrolls, so that the window fits beside the tokens. */
  short: false,
  /** How many of set-up's rows have been drawn before. */
  rows: 0,
  /** @type {"" | "menu" | "gm"} */
  open: "",
  /** The id of the member who was picked, if not the usual one. */
  member: "",
  /** The action whose choices are on show. */
  verb: "",
  /** Whether they were reached through the menu. */
  fromMenu: false,
  /** @type {Record<string, string>} The words picked for it, by picker. */
  picked: {},
};

/** @type {(() => void)[]} */
export const painters = [];

export function redraw() {
  for (const paint of painters) paint();
}

/** @param {Partial<typeof screen>} change */
export function show(change) {
  Object.assign(screen, change);
  redraw();
}

/** @type {Partial<typeof screen>} */
export const CLOSED = { open: "", verb: "", picked: {} };
