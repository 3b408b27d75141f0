import { ID } from "./store.mjs";

/** @param {string} key */
function shown(key) {
  const text = `SAVAGECHASE.settings.${key}`;
  return { name: `${text}.name`, hint: `${text}.hint`, scope: /** @type {const} */ ("world"), config: true };
}

/** @param {() => void} onHostChanged */
export function registerSettings(onHostChanged) {
  game.settings.register(ID, "flee_after", { ...shown("flee_after"), type: Number, default: 3 });
  game.settings.register(ID, "flee_against", {
    ...shown("flee_against"),
    type: String,
    default: "furthest",
    choices: {
      furthest: "SAVAGECHASE.settings.flee_against.furthest",
      nearest: "SAVAGECHASE.settings.flee_against.nearest",
    },
  });
  game.settings.register(ID, "trust_players", { ...shown("trust_players"), type: Boolean, default: false });
  game.settings.register(ID, "host", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: onHostChanged,
  });
}

export function chaseSettings() {
  return {
    flee_after: Number(game.settings.get(ID, "flee_after")) || 0,
    flee_against: game.settings.get(ID, "flee_against"),
    trust_players: game.settings.get(ID, "trust_players"),
  };
}
