// Answers to the tracker's questions. Each is asked once, and holds until the chase changes.
import { publishedOf } from "../foundry/store.mjs";
import { askQuietly } from "../inputs/run.mjs";
import { redraw } from "./screen.mjs";

/** @type {WeakMap<Published, Map<string, Reply | undefined>>} */
const answers = new WeakMap();

/** @param {string} question @returns {Reply | undefined} Nothing while the answer is on its way. */
export function answerTo(question) {
  const published = publishedOf(canvas.scene);
  const known = answers.get(published) ?? new Map();
  if (!known.has(question)) {
    answers.set(published, known.set(question, undefined));
    askQuietly(question)
      .then(({ reply }) => known.set(question, reply) && redraw())
      .catch(console.error);
  }
  return known.get(question);
}

/** For when something that the save does not hold has changed, or a GM may have come back. */
export function forgetAnswers() {
  answers.delete(publishedOf(canvas.scene));
}
