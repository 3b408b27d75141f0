// Sends this tab's commands one at a time, and repeats each until it is answered. The host ignores the repeats.
import { say } from "../foundry/text.mjs";
import { makeQueue } from "../queue.mjs";
import { failure } from "./outcome.mjs";
import { TAB } from "./signals.mjs";

const REPEAT_MS = 1000;
/** Long enough for a GM's browser to load the world. */
const MOST_UNHEARD = 30;

export class Outbox {
  #sent = 0;
  #inTurn;
  /** @type {{command: Command, unheard: number, resolve: (outcome: Outcome) => void} | undefined} */
  #open;
  #deliver;

  /** @param {(command: Command) => void} deliver @param {Promise<unknown>} ready */
  constructor(deliver, ready) {
    this.#deliver = deliver;
    this.#inTurn = makeQueue(ready);
  }

  /** @param {() => Ask | null} ask Called when its turn comes. @returns {Promise<Outcome>} */
  send(ask) {
    return this.#inTurn(() => this.#sendNow(ask()));
  }

  /** @param {Ask | null} ask @returns {Promise<Outcome>} */
  async #sendNow(ask) {
    if (!ask) return failure(say("fault.no_scene"));
    if (!game.users.activeGM) return failure(say("fault.no_gm"));
    const { promise, resolve } = Promise.withResolvers();
    /** @type {Command} */
    const command = { ...ask, type: "command", tab: TAB, number: (this.#sent += 1) };
    const open = (this.#open = { command, unheard: 0, resolve });
    const timer = setInterval(() => {
      open.unheard += 1;
      if (open.unheard > MOST_UNHEARD) resolve(failure(say("fault.no_answer")));
      else this.repeat();
    }, REPEAT_MS);
    this.#deliver(command);
    try {
      return await promise;
    } finally {
      clearInterval(timer);
      this.#open = undefined;
    }
  }

  /** With no GM left it gives up, so that nothing runs later by surprise. */
  repeat() {
    if (!game.users.activeGM) this.#open?.resolve(failure(say("fault.gm_left")));
    else if (this.#open) this.#deliver({ ...this.#open.command, again: true });
  }

  /** @param {string | undefined} tab @param {number | undefined} number @param {Outcome} [outcome] */
  hear(tab, number, outcome) {
    if (tab !== TAB || !this.#open || this.#open.command.number !== number) return;
    this.#open.unheard = 0;
    if (outcome) this.#open.resolve(outcome);
  }
}
