import { userBennies } from "../swade/bennies.mjs";
import { makeDocument } from "./document.mjs";
import { Hooks } from "./hooks.mjs";
import { events, state } from "./state.mjs";
import { mix } from "./strict.mjs";

const ASSISTANT = 3;

/** Full GMs come before assistants, and then the lowest id. */
export function activeGM() {
  const present = [...state.users.values()].filter((user) => user.isGM && user.active);
  return present.sort((a, b) => b._source.role - a._source.role || (a.id < b.id ? -1 : 1))[0] ?? null;
}

/** @param {Data} source */
export function makeUser(source) {
  const members = {
    targets: new Set(),
    get isGM() {
      return source.role >= ASSISTANT;
    },
    get isActiveGM() {
      return activeGM()?.id === source._id;
    },
    get active() {
      return state.online.has(source._id);
    },
    get character() {
      return state.actors.get(source.character) ?? null;
    },
  };
  // Under another system the getter is really absent, so asking for it is a fair probe.
  mix(members, state.system === "swade" ? userBennies(() => user) : { bennies: undefined });
  /** @type {Data} */
  const user = makeDocument("User", () => source, null, ["name"], members);
  return user;
}

/** @param {Data} message */
export function onPresence({ user: id, active }) {
  const user = /** @type {Data} */ (state.users.get(id));
  if (active) state.online.add(id);
  else {
    state.online.delete(id);
    user.targets.clear();
  }
  events.emit("presence");
  Hooks.callAll("userConnected", user, active);
}
