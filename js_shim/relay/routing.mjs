// Connects the socket to this tab's outbox and, in a GM's tab, to the host's inbox.
import { ID } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import * as claim from "./claim.mjs";
import { sendSavesAgain, takeOver } from "./host.mjs";
import { admit } from "./inbox.mjs";
import { Outbox } from "./outbox.mjs";
import { TAB, emit, listen } from "./signals.mjs";
import { refreshSoon } from "./watch.mjs";

const ready = Promise.withResolvers();

export const outbox = new Outbox(TAB, deliver, ready.promise);
/** For what the window asks by itself, which must not hold up a press. */
export const questions = new Outbox(`${TAB}_q`, deliver, ready.promise);

/** @param {Command} command */
function deliver(command) {
  // An emit never comes back to its own tab.
  if (!claim.isHost()) emit(command);
  if (game.user.isGM) serve(command, game.user).catch(console.error);
}

/** @param {string | undefined} tab @param {number | undefined} number @param {Outcome} [outcome] */
function answer(tab, number, outcome) {
  for (const each of [outbox, questions]) each.hear(tab, number, outcome);
}

/** @param {Command} command @param {User} sender */
async function serve(command, sender) {
  const { tab, number } = command;
  const local = tab.startsWith(TAB) && sender === game.user;
  // A repeat means that the sender has waited, perhaps for a host that is gone.
  if (command.again) claim.challenge();
  // A tab that takes over gets the command afresh, unless its sender has had an answer by then.
  if (!claim.isHost() || !(await claim.confirmed())) return;
  if (local) answer(tab, number);
  else if (command.again) emit({ type: "heard", tab, number });
  const { term } = claim.current();
  const outcome = await admit(command, sender);
  if (!outcome) return;
  if (local) answer(tab, number, outcome);
  else emit({ type: "outcome", user: sender.id ?? "", term, tab, number, outcome }, sender.id ?? "");
}

/** @param {Signal} signal @param {User} sender */
function hear(signal, sender) {
  switch (signal.type) {
    case "command":
      return game.user.isGM && serve(signal, sender).catch(console.error);
    case "heard":
      claim.noteHeard();
      return answer(signal.tab, signal.number);
    case "outcome":
      // A former host's refusal comes too late: the new one may be running the command.
      if (!signal.outcome?.reply.ok && signal.term < claim.current().term) return;
      return signal.user === game.user.id && answer(signal.tab, signal.number, signal.outcome);
    case "anyone":
      return claim.isHost() && emit({ type: "heard" });
    case "back":
      return sendSavesAgain();
    case "who":
      return emit({ type: "host", claim: claim.current() }, sender.id ?? "");
    case "host":
      return claim.onTold(signal.claim);
    case "check":
      return claim.isHost() && refreshSoon(game.scenes.get(signal.scene));
    case "follow":
      return canvas.scene?.id === signal.from && game.scenes.get(signal.to)?.view();
  }
}

export function connect() {
  listen(hear);
  game.socket.on("disconnect", claim.onDisconnect);
  game.socket.on("connect", claim.onReconnect);
  game.socket.on("connect", () => emit({ type: "back" }));
  claim.readSetting();
  claim.challenge(true);
  if (game.user.isGM && !game.modules.get(ID).socket) notify("warn", say("fault.no_socket"));
  ready.resolve(null);
}

export function onHostChanged() {
  const before = claim.current();
  claim.readSetting();
  if (claim.current() === before) return;
  if (claim.isHost()) takeOver();
  outbox.repeat();
}

export function onUserConnected() {
  if (!game.ready) return;
  if (!claim.hostIsOnline()) claim.challenge();
  outbox.repeat();
}
