// Foundry waits for ever on a write whose answer is lost, so nothing here waits on one without a limit.

export const ANSWER_MS = 2000;

/** The write may still happen. */
export class Overdue extends Error {}

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @template T @param {Promise<T>} work @param {number} [ms] @returns {Promise<T>} */
export function withDeadline(work, ms = ANSWER_MS) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Overdue(`no answer in ${ms / 1000} s`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * For a write that does no harm if it arrives twice.
 * @template T @param {() => Promise<T>} write @param {number} [ms] For each try. @returns {Promise<T>}
 */
export function tryTwice(write, ms) {
  const start = async () => write();
  const first = start();
  // If the first was only slow, the second may be refused because of it.
  return withDeadline(first, ms).catch(() => withDeadline(firstToWork([first, start()]), ms));
}

/** @template T @param {Promise<T>[]} tries @returns {Promise<T>} If all fail, it fails as the last did. */
export function firstToWork(tries) {
  return Promise.any(tries).catch((error) => Promise.reject(error.errors.at(-1)));
}
