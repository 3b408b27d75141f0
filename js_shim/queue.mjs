/**
 * A queue whose jobs run one at a time, in order. One that fails does not hold up the next.
 * @param {Promise<unknown>} [first] What the first job waits for.
 * @returns {<T>(job: () => Promise<T>) => Promise<T>}
 */
export function makeQueue(first = Promise.resolve()) {
  let last = first;
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
