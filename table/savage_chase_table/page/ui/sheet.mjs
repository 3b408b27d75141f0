/** A very small character sheet: what a chase reads, and the attacks that it modifies. */
import { Panel } from "../api/dialog.mjs";
import { events, state } from "../api/state.mjs";
import { h } from "./dom.mjs";
import { complain } from "./tools.mjs";

/** @type {Map<Data, Panel>} */
const open = new Map();

for (const kind of ["Actor", "ActiveEffect"]) events.on(kind, () => open.forEach((panel) => void panel.render()));

/**
 * @param {Data} actor
 * @param {string} label
 * @param {string} key
 */
function counter(actor, label, key) {
  const input = h("input", { type: "number", min: 0, required: true, value: actor.system[key].value });
  input.onchange = () => {
    if (input.reportValidity()) actor.update({ [`system.${key}.value`]: input.valueAsNumber }).catch(complain);
  };
  return h("label", { className: "row" }, label, input);
}

/** @param {Data} actor */
function shaken(actor) {
  const box = h("input", { type: "checkbox", checked: actor.system.status.isShaken });
  box.onchange = () => actor.toggleStatusEffect("shaken", { active: box.checked }).catch(complain);
  return h("label", { className: "row" }, "Shaken", box);
}

/**
 * A vehicle's weapon is fired by its gunner, or else by its operator.
 * @param {Data} actor
 * @param {Data} item
 */
function weapon(actor, item) {
  const gunner = actor.system.crew?.members.find((/** @type {Data} */ member) => member.role === "gunner")?.actor;
  const shooter = actor.type === "vehicle" ? (gunner ?? actor.system.operator) : actor;
  const onclick = () => {
    const skill = shooter.items.find((/** @type {Data} */ each) => each.name === item.system.actions?.trait);
    shooter.rollSkill(skill?.id, { item }).catch(complain);
  };
  const attack = h(
    "button",
    { type: "button", disabled: !shooter, ariaLabel: `Attack with ${item.name}`, onclick },
    "Attack",
  );
  return h(
    "div",
    { className: "row" },
    h("span", {}, `${item.name} `, h("small", {}, item.system.range || "melee")),
    attack,
  );
}

/** @param {Data} actor */
function summary({ type, system, items }) {
  if (type === "vehicle") {
    const { topspeed, handling, toughness, operator } = system;
    const driver = operator ? `Driven by ${operator.name}` : "No driver";
    return [
      driver,
      `${topspeed.value} ${topspeed.unit ?? ""}`,
      `Handling ${handling ?? 0}`,
      `Toughness ${toughness.total}`,
    ];
  }
  const traits = items
    .filter((/** @type {Data} */ item) => item.type !== "weapon")
    .map((/** @type {Data} */ item) => (item.type === "skill" ? `${item.name} d${item.system.die.sides}` : item.name));
  return [...traits, `Pace ${system.pace.default}`];
}

/** @param {Data} actor */
function draw(actor) {
  if (state.system !== "swade" || !actor.system.wounds) return h("p", {}, "This actor has no swade sheet.");
  const weapons = actor.items.filter((/** @type {Data} */ item) => item.type === "weapon");
  return h(
    "div",
    { className: "table-form" },
    h("div", { className: "portrait" }, h("img", { src: actor.img, alt: "" }), h("p", {}, summary(actor).join(" · "))),
    counter(actor, "Wounds", "wounds"),
    ...(actor.type === "vehicle" ? [] : [counter(actor, "Bennies", "bennies"), shaken(actor)]),
    ...weapons.map((/** @type {Data} */ item) => weapon(actor, item)),
  );
}

/** @param {Data} actor */
export function openSheet(actor) {
  const options = {
    classes: ["actor-sheet"],
    window: { title: actor.name },
    position: { width: 320, left: 720, top: 50 },
  };
  const panel = open.get(actor) ?? new Panel(options, draw.bind(null, actor), () => open.delete(actor));
  open.set(actor, panel);
  void panel.render({ force: true });
}
