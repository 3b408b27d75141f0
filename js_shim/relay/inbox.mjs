// Lets each command in to the host once, however often it is sent, and keeps one player from crowding out the rest.
import { say } from "../foundry/text.mjs";
import { run } from "./host.mjs";
import { failure } from "./outcome.mjs";
import { Deposed } from "./saving.mjs";

const MOST_A_SECOND = 20;
const REMEMBERED = 200;

/**
 * The save knows too, but not of refusals.
 * @type {Map<string, {command: Command, outcome: Promise<Outcome | undefined>}>}
 */
const admitted = new Map();
/** @type {Map<User, {times: number[], waiting: number}>} */
const traffic = new Map();

/** @param {Command} command @param {User} sender @returns {Promise<Outcome | undefined>} Nothing, if deposed. */
export function admit(command, sender) {
  const key = `${sender.id}:${command.tab}:${command.number}`;
  const earlier = admitted.get(key);
  if (earlier) {
    // A sender who hears from the host goes on waiting, and says so.
    earlier.command.until = command.until;
    return earlier.outcome;
  }

  const own = traffic.get(sender) ?? { times: [], waiting: 0 };
  traffic.set(sender, own);
  own.times = own.times.filter((time) => performance.now() - time < 1000);
  if (!sender.isGM && Math.max(own.times.length, own.waiting) >= MOST_A_SECOND) {
    return Promise.resolve(failure(say("fault.too_fast", { limit: String(MOST_A_SECOND) })));
  }
  own.times.push(performance.now());
  own.waiting += 1;

  const outcome = run(command, sender)
    .catch((error) => {
      admitted.delete(key);
      if (error instanceof Deposed) return undefined;
      throw error;
    })
    .finally(() => (own.waiting -= 1));
  admitted.set(key, { command, outcome });
  if (admitted.size > REMEMBERED) admitted.delete(admitted.keys().next().value ?? "");
  return outcome;
}
