// The picture of the track: one lane for each group, in card order.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { styleMap } from "lit-html/directives/style-map.js";
import { say } from "../foundry/text.mjs";
import { button, isMine, portrait } from "./parts.mjs";

/** @type {Record<string, string>} */
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const MOST_TICKS = 10;
const LEAST_SPAN = 4;
// Wounds, crowds and hiding have no end to announce.
const LASTING = ["wounds", "crowd", "hidden"];

/** @param {number} number */
const minus = (number) => String(number).replace("-", "−");

/** @param {string} card */
function cardFace(card) {
  const suit = SUITS[card.slice(-1)];
  const red = /[HD]$|^R/.test(card);
  const spoken = suit ? nothing : say(`card.${card}`);
  return html`<span class="sc-playing-card ${red ? "sc-red" : ""}" title=${spoken} aria-label=${spoken}
    >${suit ? card.slice(0, -1) + suit : `★${card[0]}`}</span
  >`;
}

/** The stretch of track on show, and where a step lies on it. @param {Standing[]} groups */
function ruler(groups) {
  const steps = groups.map((group) => group.position);
  const first = Math.min(0, ...steps);
  const span = Math.max(LEAST_SPAN, Math.max(...steps) - first + 1);
  const every = Math.ceil(span / MOST_TICKS);
  const start = Math.ceil(first / every) * every;
  const ticks = Array.from({ length: Math.floor((first + span - start) / every) + 1 }, (_, n) => start + n * every);
  return { ticks, at: (/** @type {number} */ step) => styleMap({ left: `${(100 * (step - first)) / span}%` }) };
}

/** @param {Standing} group @param {Button[]} spare @param {ReturnType<typeof ruler>} scale */
function lane(group, spare, { ticks, at }) {
  const { name, card, marks, phase, state, position, inches } = group;
  const running = group.status === "running";
  const side = say(`side.${group.side}`);
  return html`<div class="sc-row sc-${phase || "waiting"}" role="row" aria-current=${phase === "turn" ? "true" : nothing}>
    <span class="sc-hand" role="cell">
      ${card ? cardFace(card) : nothing}
      ${spare.filter(isMine).map((each) => button(each, "sc-spare", cardFace(each.card ?? "")))}
    </span>
    <span class="sc-who" role="rowheader">
      <span class="sc-name" title="${name} (${side})">${name}</span><span class="sc-spoken">, ${side}</span>
      ${state ? html`<span class="sc-state">${state}</span>` : nothing}
      ${marks.map(({ kind, short, text }) => html`<span class="sc-mark sc-mark-${kind}" title=${text}>${short}</span>`)}
    </span>
    <span class="sc-lane" role="cell">
      ${ticks.map((tick) => html`<i class="sc-tick ${tick ? "" : "sc-zero"}" style=${at(tick)}></i>`)}
      ${running ? html`<span class="sc-runner" style=${at(position)}>${portrait(group)}</span>` : nothing}
    </span>
    <span class="sc-place" role="cell">
      ${running ? say("ui.place", { position: minus(position), inches: minus(inches) }) : nothing}
    </span>
  </div>`;
}

/** @param {Standings} chase @param {Record<string, Button[]>} hands */
export function track({ groups }, hands) {
  const scale = ruler(groups.filter((group) => group.status === "running"));
  const ordered = groups.toSorted((one, other) => one.order - other.order);
  const effects = ordered.flatMap(({ name, marks }) =>
    marks.filter(({ kind }) => !LASTING.includes(kind)).map(({ text }) => html`<li><b>${name}</b> ${text}</li>`),
  );
  return html`<div class="sc-scroll">
    <div class="sc-track" role="table" aria-label=${say("ui.track")}>
      <div class="sc-row sc-heading" role="row">
        <span role="columnheader">${say("ui.card")}</span>
        <span role="columnheader">${say("ui.group")}</span>
        <span class="sc-lane" role="columnheader" aria-label=${say("ui.steps_from")} title=${say("ui.steps_from")}>
          ${scale.ticks.map((tick) => html`<span class="sc-number" style=${scale.at(tick)}>${minus(tick)}</span>`)}
        </span>
        <span class="sc-place" role="columnheader">${say("ui.step")}</span>
      </div>
      ${repeat(
        ordered,
        (group) => group.id,
        (group) => lane(group, hands[group.id] ?? [], scale),
      )}
    </div>
    ${effects.length ? html`<ul class="sc-effects" aria-label=${say("ui.effects")}>${effects}</ul>` : nothing}
  </div>`;
}
