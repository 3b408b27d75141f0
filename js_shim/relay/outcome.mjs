// Answers that the engine never saw.

/** @param {string} text @returns {Outcome} */
export function success(text) {
  return { reply: { ok: true, text, roll: null, chase: null }, whispers: [] };
}

/** @param {string} text @returns {Outcome} */
export function failure(text) {
  const sentence = `<p class="sc-sentence">${foundry.utils.escapeHTML(text)}</p>`;
  return {
    reply: { ok: false, text, roll: null, chase: null },
    whispers: [`<div class="sc-card"><section class="sc-item sc-refusal">${sentence}</section></div>`],
  };
}
