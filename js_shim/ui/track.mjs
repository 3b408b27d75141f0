// The picture of the track: one lane for each group, in card order.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { styleMap } from "lit-html/directives/style-map.js";
import { say } from "../foundry/text.mjs";
import { button, portrait } from "./parts.mjs";
import { screen } from "./screen.mjs";

/** @type {Record<string, string>} */
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const MOST_TICKS = 10;
const LEAST_SPAN = 4;
const MOST_ROOMY = 6;
/** Pixels, for five rows and their heading. */
export const SHORT_TRACK = 118;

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

/** A player can pick from their hand at any time, and a GM for the group whose turn it is. @param {View} view */
export function pressableCards({ hands = {}, turn }) {
  const offered = game.user.isGM ? (hands[turn?.group ?? ""] ?? []) : Object.values(hands).flat();
  return offered.filter(({ why, users }) => !why && (game.user.isGM || users?.includes(game.user.id)));
}

/** @param {Standing} group @param {Button[]} pressable */
function hand({ card, cards, phase }, pressable) {
  const spare = (/** @type {string} */ each) => {
    const pick = pressable.find((offer) => offer.card === each);
    return pick ? button(pick, "sc-spare", cardFace(each)) : html`<span class="sc-spare">${cardFace(each)}</span>`;
  };
  const spares = phase === "done" ? [] : cards.filter((each) => each !== card);
  return html`${card ? cardFace(card) : nothing}${spares.map(spare)}`;
}

/** @param {Mark} mark */
function badge({ kind, short, text }) {
  return html`<span class="sc-mark sc-mark-${kind}" title=${text} aria-label=${text} role="note">${short}</span>`;
}

/** An effect that is on everybody is shown once. @param {Standing[]} running @returns {Mark[]} */
function onEverybody(running) {
  const effects = running[0]?.marks.filter(({ kind }) => kind === "effect") ?? [];
  return effects.filter(({ text }) => running.every(({ marks }) => marks.some((mark) => mark.text === text)));
}

/** @param {Standing} group @param {Button[]} pressable @param {Mark[]} shared @param {ReturnType<typeof ruler>} scale */
function lane(group, pressable, shared, { ticks, at }) {
  const { name, rider, phase, state, position, inches } = group;
  const marks = group.marks.filter(({ text }) => !shared.some((mark) => mark.text === text));
  const running = group.status === "running";
  const mount = rider ? html` <small>${say("ui.on_mount", { name })}</small>` : nothing;
  const side = say(`side.${group.side}`);
  return html`<div class="sc-row sc-${phase || "waiting"}" role="row" aria-current=${phase === "turn" ? "true" : nothing}>
    <span class="sc-hand" role="cell">${hand(group, pressable)}</span>
    <span class="sc-who" role="rowheader">
      <span class="sc-name" title="${rider ?? name} (${side})">${rider ?? name}${mount}</span><span class="sc-spoken">, ${side}</span>
      ${state ? html`<span class="sc-state">${state}</span>` : nothing}
      ${marks.map(badge)}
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

/** @param {Standings} chase @param {Button[]} pressable */
export function track({ groups }, pressable) {
  const running = groups.filter((group) => group.status === "running");
  const [scale, shared] = [ruler(running), onEverybody(running)];
  const ordered = groups.toSorted((one, other) => one.order - other.order);
  return html`<div class="sc-scroll sc-lanes" style=${styleMap({ maxHeight: screen.short ? `${SHORT_TRACK}px` : undefined })}>
    <div class="sc-track ${groups.length > MOST_ROOMY ? "sc-dense" : ""}" role="table" aria-label=${say("ui.track")}>
      <div class="sc-row sc-heading" role="row">
        <span role="columnheader">${say("ui.card")}</span>
        <span class="sc-who" role="columnheader">${say("ui.group")} ${shared.map(badge)}</span>
        <span class="sc-lane" role="columnheader" aria-label=${say("ui.steps_from")} title=${say("ui.steps_from")}>
          ${scale.ticks.map((tick) => html`<span class="sc-number" style=${scale.at(tick)}>${minus(tick)}</span>`)}
        </span>
        <span class="sc-place" role="columnheader">${say("ui.step")}</span>
      </div>
      ${repeat(
        ordered,
        (group) => group.id,
        (group) => lane(group, pressable, shared, scale),
      )}
    </div>
  </div>`;
}

/** A track that has to scroll follows the turn. @param {HTMLElement} content */
export function scrollToTurn(content) {
  const [lanes, row] = [content.querySelector(".sc-lanes"), content.querySelector(".sc-row.sc-turn")];
  if (!lanes || !row) return;
  const [frame, wanted] = [lanes.getBoundingClientRect(), row.getBoundingClientRect()];
  lanes.scrollTop += wanted.top - frame.top - frame.height / 3;
}
