// Which one of the GMs' tabs is the host, and runs commands. A tab claims that in a world setting, with a term that is
// greater than any before it.
import { sleep, withDeadline } from "../deadline.mjs";
import { ID, termOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { TAB, emit } from "./signals.mjs";

const PATIENCE_MS = 1500;
/** A tab that has just opened need not wait as long: nothing suggests that the host is merely busy. */
const FIRST_PATIENCE_MS = 700;
const ACTIVE_GM_HEAD_START_MS = 500;

/** @type {Claim} The greatest that this tab knows of. The setting itself may hold an older one that arrived late. */
let latest = { user: "", tab: "", term: 0 };
let onHeard = () => {};
/** @type {Promise<void> | undefined} */
let bidding;
/** @type {PromiseWithResolvers<void> | undefined} From losing the connection until the others have said who is host. */
let doubt;
/** Foundry does not send again what a tab missed while it was offline, and saving on top of that would lose play. */
let outOfDate = false;
/** @type {ReturnType<typeof notify> | undefined} */
let reloadAdvice;

export const current = () => latest;

export function isHost() {
  return game.user.isGM && latest.tab === TAB;
}

/** @returns {Promise<boolean>} Whether this tab is the host, once any bid or doubt of its own is settled. */
export async function confirmed() {
  await bidding;
  await doubt?.promise;
  return isHost();
}

/** @param {Claim} claim */
function learn(claim) {
  if (claim.term > latest.term || (claim.term === latest.term && claim.tab > latest.tab)) latest = claim;
}

/** @param {Claim} claim */
function write({ user, tab, term }) {
  return withDeadline(game.settings.set(ID, "host", `${user}.${tab}.${term}`));
}

export function readSetting() {
  const [user, tab = "", term] = game.settings.get(ID, "host").split(".");
  learn({ user, tab, term: Number(term) || 0 });
  if (isHost() && tab !== TAB) write(latest).catch(console.warn);
}

/** A scene from another world may bear a term that no claim here has reached. @param {Scene} scene */
export function readScene(scene) {
  learn({ user: "", tab: "", term: termOf(scene) });
}

export function noteHeard() {
  onHeard();
}

export function hostIsOnline() {
  const user = game.users.get(latest.user);
  return Boolean(user?.active && user.isGM);
}

/** @param {number} patience @returns {Promise<boolean>} */
function hostAnswers(patience) {
  const online = hostIsOnline();
  if (online) emit({ type: "anyone" });
  return new Promise((resolve) => {
    onHeard = () => resolve(true);
    setTimeout(resolve, (online ? patience : 0) + (game.user.isActiveGM ? 0 : ACTIVE_GM_HEAD_START_MS), false);
  });
}

/** @param {number} patience */
async function bid(patience) {
  await doubt?.promise;
  const rival = latest;
  // After a reload the host is this tab's former self, and nobody is there to wait for.
  if (sessionStorage.getItem(ID) !== rival.tab && (await hostAnswers(patience))) return;
  if (latest !== rival) return;
  if (outOfDate) {
    reloadAdvice ??= notify("error", say("fault.out_of_date"), { permanent: true });
    return;
  }
  game.scenes.forEach(readScene);
  sessionStorage.setItem(ID, TAB);
  const claim = { user: game.user.id, tab: TAB, term: Math.max(latest.term + 1, Math.round(game.time.serverTime)) };
  await write(claim);
}

/** Take over, unless the host answers. @param {boolean} [justOpened] */
export function challenge(justOpened = false) {
  if (!game.user.isGM || isHost()) return;
  bidding ??= bid(justOpened ? FIRST_PATIENCE_MS : PATIENCE_MS)
    .catch(console.warn)
    .finally(() => (bidding = undefined));
}

export function onDisconnect() {
  if (isHost()) doubt ??= Promise.withResolvers();
  else outOfDate = true;
}

/** A host has missed no save, unless another tab took over meanwhile. Every tab that was there knows that. */
export async function onReconnect() {
  if (!doubt) return;
  emit({ type: "who" });
  await sleep(PATIENCE_MS);
  if (!game.socket.connected) return;
  outOfDate ||= !isHost();
  doubt?.resolve();
  doubt = undefined;
}

/** @param {Claim} claim Another tab's answer to "who". */
export function onTold(claim) {
  if (doubt) learn(claim);
}
