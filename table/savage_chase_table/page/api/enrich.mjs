/** Foundry rewrites the text of a message: inline rolls, document links and addresses. Entities do not stop it. */

const INLINE_ROLL = /\[\[(.+?)\]\]/g;
const LINK = /@\w+\[([^\]]+)\](?:\{([^}]+)\})?/g;
const ADDRESS = /(?:https?:\/\/|www\.)[^\s<]+/g;

/**
 * @param {Node} root
 * @param {RegExp} pattern
 * @param {(match: RegExpExecArray) => Node} replacement
 */
function rewrite(root, pattern, replacement) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(replacement(match));
    }
  }
}

/**
 * @param {string} className
 * @param {string} textContent
 */
const anchor = (className, textContent) => Object.assign(document.createElement("a"), { className, textContent });

/** @param {number} sides */
export const rollDie = (sides) => 1 + Math.floor(Math.random() * sides);

/**
 * The total of a sum of numbers and dice, such as "2d6+1".
 * @param {string} formula
 */
export function rollFormula(formula) {
  let total = 0;
  for (const [, sign, count, sides] of formula.matchAll(/([+-]?)\s*(?=\d|d\d)(\d*)(?:d(\d+))?/g)) {
    const dice = Array.from({ length: sides ? Math.min(Number(count || 1), 999) : 0 }, () => rollDie(Number(sides)));
    total += (sign === "-" ? -1 : 1) * (sides ? dice.reduce((sum, die) => sum + die, 0) : Number(count));
  }
  return total;
}

/** @param {RegExpExecArray} match */
const inlineRoll = ([, formula]) => anchor("inline-roll", String(rollFormula(formula)));

/**
 * Inline rolls are made once, as the message is created, and stored in it.
 * @param {string} html
 */
export function rollInline(html) {
  if (!html.includes("[[")) return html;
  const template = document.createElement("template");
  template.innerHTML = html;
  rewrite(template.content, INLINE_ROLL, inlineRoll);
  return template.innerHTML;
}

/** @param {HTMLElement} element */
export function enrich(element) {
  rewrite(element, LINK, ([, uuid, label]) => anchor("content-link", label ?? uuid));
  rewrite(element, ADDRESS, ([address]) => {
    const href = address.startsWith("www.") ? `https://${address}` : address;
    return Object.assign(anchor("hyperlink", address), { href, target: "_blank", rel: "noopener noreferrer" });
  });
  rewrite(element, INLINE_ROLL, inlineRoll);
}
