/* global Hooks, game */
/** Notes what it hears in `heard`, for tests to read. */
const heard = (globalThis.heard = []);
const note = (...entry) => void heard.push(entry);

Hooks.once("init", () => {
  note("init", game.user, game.i18n.localize("PROBE.tool"));
  game.modules.get("savage-chase").api = { run: async (text) => note("run", text) };
  const laps = { name: "PROBE.laps", scope: "world", config: true, type: Number, default: 3 };
  game.settings.register("savage-chase", "laps", { ...laps, onChange: (value) => note("laps", value) });
  game.settings.register("savage-chase", "loud", { scope: "client", type: Boolean, default: false });
  game.socket.on("module.savage-chase", (payload, sender) => note("socket", payload, sender));
});
Hooks.on("canvasReady", (canvas) => note("canvasReady", canvas.scene.name));
Hooks.on("ready", () => note("ready"));
Hooks.on("userConnected", (user, connected) => note("userConnected", user.name, connected));

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  const onChange = () => note("tool");
  tokens.tools.probe = { name: "probe", order: 9, title: "PROBE.tool", icon: "fa-car", button: true, onChange };
});

Hooks.on("chatMessage", (_log, message) => {
  note("chatMessage", message);
  return !message.includes("!chase");
});
Hooks.on("createChatMessage", (message) => note("createChatMessage", message.speaker.alias));
Hooks.on("renderChatMessageHTML", (_message, html) =>
  note("render", html.querySelector(".message-content").textContent),
);

Hooks.on("preMoveToken", (token, { method }) => note("preMoveToken", token.name, method));
Hooks.on("moveToken", (token, { destination }, _options, user) =>
  note("moveToken", token.name, destination.x, user.name),
);
Hooks.on("updateScene", (_scene, { _id, ...changes }) => note("updateScene", changes));
Hooks.on("updateActor", (actor) => note("updateActor", actor.uuid));
for (const hook of ["createActiveEffect", "deleteActiveEffect"]) {
  Hooks.on(hook, (effect) => note(hook, effect.parent.name, effect.parent.system.status.isShaken));
}

Hooks.on("swadeCalculateDefaultAttackMods", (source, target, _skill, _item, ranged, _melee, mods, ...best) => {
  note("attackMods", source.name, target?.name, ranged, structuredClone(mods), best.length);
});
Hooks.on("swadePreRollSkill", (_actor, skill, _roll, mods) => note("preRoll", skill.name, structuredClone(mods)));
Hooks.on("swadeRollSkill", (_actor, skill) => note("rolled", skill.name));
