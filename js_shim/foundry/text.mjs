// Sentences from the catalogue, and Foundry's notifications.

/** @param {string} key @param {Record<string, string>} [values] @returns {string} */
export function say(key, values) {
  const full = `SAVAGECHASE.${key}`;
  return values ? game.i18n.format(full, values) : game.i18n.localize(full);
}

/**
 * Notifications are HTML, and the text may hold a name.
 * @param {"info" | "warn" | "error"} level @param {string} text @param {{permanent?: boolean}} [options]
 */
export function notify(level, text, options) {
  return ui.notifications[level](foundry.utils.escapeHTML(text), { ...options, console: false });
}
