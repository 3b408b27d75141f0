/** A very small character sheet: what a chase reads and writes, and the rolls that it meets. */
import { Panel } from "../api/dialog.mjs";
import { write } from "../api/document.mjs";
import { events, state } from "../api/state.mjs";
import { attack, damage, userOf } from "../swade/item-actions.mjs";
import { rule } from "../swade/settings.mjs";
import { capitalised } from "../swade/statuses.mjs";
import { h } from "./dom.mjs";
import { complain } from "./tools.mjs";

const CONDITIONS = ["shaken", "distracted", "vulnerable", "stunned", "entangled", "bound", "incapacitated"];
const WRAPPED = { style: "display:flex;flex-wrap:wrap;gap:4px 10px" };

/** @type {Map<Data, Panel>} */
const open = new Map();

for (const kind of ["Actor", "ActiveEffect", "Item"]) {
  events.on(kind, () => open.forEach((panel) => void panel.render()));
}

/**
 * @param {string} text
 * @param {string} ariaLabel
 * @param {() => Promise<unknown>} act
 */
const button = (text, ariaLabel, act) =>
  h("button", { type: "button", ariaLabel, onclick: () => act().catch(complain) }, text);

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => Promise<unknown>} change
 */
function tick(label, checked, change) {
  const box = h("input", { type: "checkbox", checked });
  box.onchange = () => change(box.checked).catch(complain);
  return h("label", { className: "modifier", style: "gap:2px" }, box, label);
}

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
function conditions(actor) {
  const { status, details } = actor.system;
  const field = (/** @type {string} */ label, /** @type {string} */ path, /** @type {boolean} */ on) =>
    tick(label, on, (checked) => actor.update({ [`system.${path}`]: checked }));
  if (actor.type === "vehicle") return [field("Wrecked", "status.isWrecked", status.isWrecked)];
  const boxes = CONDITIONS.map((id) =>
    tick(capitalised(id), status[`is${capitalised(id)}`], (active) => actor.toggleStatusEffect(id, { active })),
  );
  const conviction = rule("enableConviction") && actor.isWildcard;
  return conviction ? [...boxes, field("Conviction", "details.conviction.active", details.conviction.active)] : boxes;
}

/** @param {Data} actor */
function traits(actor) {
  const roll = (/** @type {string} */ name, /** @type {Data} */ { die }, /** @type {() => Promise<unknown>} */ act) =>
    button(`${name} d${die.sides}`, `Roll ${name}`, act);
  const skills = actor.items.filter((/** @type {Data} */ item) => item.type === "skill");
  return [
    ...Object.entries(actor.system.attributes ?? {}).map(([key, trait]) =>
      roll(capitalised(key), trait, () => actor.rollAttribute(key)),
    ),
    ...skills.map((/** @type {Data} */ skill) => roll(skill.name, skill.system, () => actor.rollSkill(skill.id))),
  ];
}

/** @param {Data} item */
function details({ type, system }) {
  const parts = [
    system.range || (type === "weapon" && "melee"),
    system.damage,
    system.ap && `AP ${system.ap}`,
    system.rof > 1 && `RoF ${system.rof}`,
    rule("ammoManagement") && system.shots && `${system.currentShots}/${system.shots} shots`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Data} item A weapon or a power. */
function usable(item) {
  const { name, type, system, actor } = item;
  const verb = type === "weapon" ? "Attack" : "Cast";
  const additional = Object.entries(system.actions.additional).map(([key, action]) =>
    button(action.name, `${name}: ${action.name}`, () => (action.type === "damage" ? damage : attack)(item, key)),
  );
  const effects = item._source.effects.filter((/** @type {Data} */ effect) => !effect.transfer);
  const buttons = [
    userOf(item) && button(verb, `${type === "weapon" ? "Attack with" : "Cast"} ${name}`, () => attack(item)),
    system.damage && button("Damage", `Damage with ${name}`, () => damage(item)),
    ...additional,
    effects.length > 0 && button("Apply", `Apply ${name}`, () => write("create", "ActiveEffect", actor, effects)),
  ];
  return h(
    "div",
    { className: "row" },
    h("span", {}, name, h("br"), h("small", {}, details(item))),
    h("span", { style: "display:flex;gap:4px" }, ...buttons),
  );
}

/** @param {Data} effect One that is not a condition. */
function lasting(effect) {
  const rounds = state.generation >= 14 ? effect.duration.value : effect.duration.rounds;
  const end = button("End", `End ${effect.name}`, () => effect.delete());
  return h("div", { className: "row" }, `${effect.name}${rounds ? `, ${rounds} rounds` : ""}`, end);
}

/** @param {Data} actor */
function summary({ type, system, items }) {
  const toughness = (/** @type {number} */ total, /** @type {number} */ armor) =>
    `Toughness ${total}${armor ? ` (${armor})` : ""}`;
  if (type === "vehicle") {
    const { topspeed, handling, operator } = system;
    return [
      operator ? `Driven by ${operator.name}` : "No driver",
      `${topspeed.value} ${topspeed.unit ?? ""}`,
      `Handling ${handling ?? 0}`,
      toughness(system.toughness.total, system.toughness.armor),
    ];
  }
  const { pace, stats } = system;
  const others = items.filter((/** @type {Data} */ item) => !["skill", "weapon", "power"].includes(item.type));
  return [
    `Pace ${pace.default}`,
    `Parry ${stats.parry.value}`,
    toughness(stats.toughness.value, stats.toughness.armor),
    ...others.map((/** @type {Data} */ item) => item.name),
  ];
}

/** @param {Data} actor */
function draw(actor) {
  if (state.system !== "swade" || !actor.system.wounds) return h("p", {}, "This actor has no swade sheet.");
  const own = new Set(actor._source.effects.map((/** @type {Data} */ effect) => effect._id));
  const isListed = (/** @type {Data} */ { id, statuses }) =>
    own.has(id) && !CONDITIONS.some((each) => statuses.has(each));
  return h(
    "div",
    { className: "table-form" },
    h("div", { className: "portrait" }, h("img", { src: actor.img, alt: "" }), h("p", {}, summary(actor).join(" · "))),
    counter(actor, "Wounds", "wounds"),
    actor.type !== "vehicle" && counter(actor, "Bennies", "bennies"),
    h("div", WRAPPED, ...conditions(actor)),
    ...actor.appliedEffects.filter(isListed).map(lasting),
    h("div", { style: `${WRAPPED.style};gap:4px` }, ...traits(actor)),
    ...actor.items.filter((/** @type {Data} */ item) => ["weapon", "power"].includes(item.type)).map(usable),
  );
}

/** @param {Data} actor */
export function openSheet(actor) {
  const options = {
    classes: ["actor-sheet"],
    window: { title: actor.name },
    position: { width: 360, left: 690, top: 50 },
  };
  const panel = open.get(actor) ?? new Panel(options, draw.bind(null, actor), () => open.delete(actor));
  open.set(actor, panel);
  void panel.render({ force: true });
}
