// Connects the socket to this tab's outbox and, in a GM's tab, to the host.
import { ID } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { admit } from "./door.mjs";
import { explain, startPython } from "./engine.mjs";
import { resume } from "./host.mjs";
import * as lease from "./lease.mjs";
import { Outbox } from "./outbox.mjs";
import { TAB, emit, listen } from "./signals.mjs";

const ready = Promise.withResolvers();

export const outbox = new Outbox((command) => {
  // An emit never comes back to its own tab.
  if (!lease.holds()) emit(command);
  if (game.user.isGM) serve(command, game.user).catch(console.error);
}, ready.promise);

/** @param {Command} command @param {User} sender */
async function serve(command, sender) {
  const { tab, number } = command;
  const local = sender === game.user && tab === TAB;
  // A repeat means that the sender has waited, perhaps for a host that is gone.
  if (command.again) lease.challenge(resume);
  if (!(await lease.decided())) return;
  if (local) outbox.hear(tab, number);
  else if (command.again) emit({ type: "heard", tab, number });
  const outcome = await admit(command, sender);
  if (!outcome) return;
  if (local) outbox.hear(tab, number, outcome);
  else emit({ type: "outcome", user: sender.id ?? "", tab, number, outcome }, sender.id ?? "");
}

/** @param {Signal} signal @param {User} sender */
function hear(signal, sender) {
  if (signal.type === "command" && game.user.isGM) serve(signal, sender).catch(console.error);
  if (signal.type === "anyone" && lease.holds()) emit({ type: "heard" });
  if (signal.type === "outcome" && signal.user === game.user.id) outbox.hear(signal.tab, signal.number, signal.outcome);
  if (signal.type === "heard") {
    lease.noteHeard();
    outbox.hear(signal.tab, signal.number);
  }
}

export function connect() {
  listen(hear);
  if (game.user.isGM) {
    startPython().catch((error) => notify("error", explain(error)));
    lease.challenge(resume, true);
    if (!game.modules.get(ID).socket) notify("warn", say("fault.no_socket"));
  }
  ready.resolve(null);
}

export function onHostChanged() {
  outbox.repeat();
}

export function onUserConnected() {
  if (!game.ready) return;
  if (!lease.hostIsOnline()) lease.challenge(resume);
  outbox.repeat();
}
