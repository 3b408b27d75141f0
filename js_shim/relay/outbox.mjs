// Sends this tab's commands one at a time, and repeats each until it is answered. The host ignores the repeats.
import { publishedOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { makeQueue } from "../queue.mjs";
import { failure, success } from "./outcome.mjs";

const REPEAT_MS = 1000;
const TELL_MS = 4000;
/** From the host's last word until no host will save the command. Long enough for a GM's browser to load the world. */
const LIFE_MS = 20_000;
/** After that, time for a save that was already on its way to arrive or be taken back. */
const GRACE_MS = 10_000;

export class Outbox {
  #sent = 0;
  #inTurn;
  /** @type {{command: Command, resolve: (outcome: Outcome) => void} | undefined} */
  #open;
  #deliver;
  #tab;

  /**
   * @param {string} tab What its commands are sent as.
   * @param {(command: Command) => void} deliver @param {Promise<unknown>} ready
   */
  constructor(tab, deliver, ready) {
    this.#tab = tab;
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
    const until = game.time.serverTime + LIFE_MS;
    const number = (this.#sent += 1);
    this.#open = { command: { ...ask, type: "command", tab: this.#tab, number, until }, resolve };
    /** @type {ReturnType<typeof notify> | undefined} */
    let notice;
    const repeating = setInterval(() => this.repeat(), REPEAT_MS);
    const telling = setTimeout(() => (notice = notify("info", say("fault.waiting"), { permanent: true })), TELL_MS);
    this.#deliver({ ...this.#open.command });
    try {
      return await promise;
    } finally {
      clearInterval(repeating);
      clearTimeout(telling);
      notice?.remove();
      this.#open = undefined;
    }
  }

  repeat() {
    if (!this.#open) return;
    const { command, resolve } = this.#open;
    const { heard } = publishedOf(game.scenes.get(command.scene));
    if (game.time.serverTime < command.until + GRACE_MS) this.#deliver({ ...command, again: true });
    // The host may have gone between saving and answering.
    else if (heard[command.tab] === command.number) resolve(success(say("done")));
    else resolve(failure(say("fault.no_answer")));
  }

  /** @param {string | undefined} tab @param {number | undefined} number @param {Outcome} [outcome] */
  hear(tab, number, outcome) {
    if (tab !== this.#tab || !this.#open || this.#open.command.number !== number) return;
    this.#open.command.until = game.time.serverTime + LIFE_MS;
    if (outcome) this.#open.resolve(outcome);
  }
}
