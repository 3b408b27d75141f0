// The tracker answers one question: what does this person do now?
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { endings, gmMenu } from "./gm-menu.mjs";
import { latest } from "./latest.mjs";
import { myOffers } from "./offers.mjs";
import { button, isMine, toggle } from "./parts.mjs";
import { CLOSED, screen, show } from "./screen.mjs";
import { pressableCards, track } from "./track.mjs";
import { turnPanel } from "./turn.mjs";

/** A crew that would take the window past this is picked from a list. */
const MOST_CONTROLS = 20;

/** @param {View} view @returns {boolean} */
export function isMyTurn({ turn }) {
  return Boolean(turn?.members.some(isMine));
}

/** @param {View} view @param {Standings} chase */
function whoseTurn(view, chase) {
  const name = view.turn?.name;
  if (!name || (!game.user.isGM && view.turn?.users.includes(game.user.id) && !isMyTurn(view))) return chase.next;
  return say(!game.user.isGM && isMyTurn(view) ? "ui.your_move" : "ui.their_move", { name });
}

/** @param {Standings} chase @param {boolean} canUndo */
function gmButtons({ over }, canUndo) {
  const isOpen = screen.open === "gm";
  const flip = () => show({ ...CLOSED, open: isOpen ? "" : "gm" });
  return html`${canUndo ? button({ label: say("ui.undo"), command: "undo" }) : nothing}
  ${over ? nothing : toggle(say("ui.gm_spoken"), `${say("ui.gm")} ${isOpen ? "▴" : "▾"}`, isOpen, flip)}`;
}

/** @param {View} view @param {Standings} chase @param {boolean} canUndo */
function topLine(view, chase, canUndo) {
  const { folded } = screen;
  const yours = !game.user.isGM && isMyTurn(view);
  const whose = whoseTurn(view, chase);
  const lead = folded ? whose : yours && say("ui.yours");
  const news = lead ? html`<b>${lead}</b> ${chase.gap}` : chase.gap;
  const fold = () => show({ ...CLOSED, folded: !folded });
  return html`<div class="sc-top ${yours ? "sc-yours" : ""}">
    <strong class="sc-round" title="${chase.title}. ${chase.flee}">${chase.heading}</strong>
    <span class="sc-grow sc-name" title=${chase.gap}>${news}</span>
    <span class="sc-spoken" role="status">${whose}</span>
    ${game.user.isGM && !folded ? gmButtons(chase, canUndo) : nothing}
    ${toggle(say(folded ? "ui.unfold" : "ui.fold"), html`<i class="sc-fold"></i>`, !folded, fold)}
  </div>`;
}

/** @param {View} view @param {Standings} chase @param {Button[]} minor @param {number} room */
function controls(view, chase, minor, room) {
  if (screen.open === "gm" && !chase.over) return gmMenu(view, chase);
  if (view.turn && isMyTurn(view)) return turnPanel(view.turn, minor, room);
  return html`<div class="sc-bar sc-idle">
    <p class="sc-grow ${chase.over ? "sc-ending" : ""}">${whoseTurn(view, chase)}</p>
    ${minor.map((each) => button(each))} ${chase.over && game.user.isGM ? endings(chase) : nothing}
  </div>`;
}

/** @param {View} view @param {Standings} chase @param {boolean} canUndo */
export function tracker(view, chase, canUndo) {
  if (screen.folded) return topLine(view, chase, canUndo);
  const offers = myOffers(view);
  const { rows, shown } = latest(offers.filter(({ minor }) => !minor));
  const minor = offers.filter((offer) => !shown.includes(offer));
  const cards = pressableCards(view);
  // Everybody has the window's close and fold buttons, and a GM also Undo and their menu.
  const room = MOST_CONTROLS - (game.user.isGM ? 4 : 2) - shown.length - cards.length;
  const yours = !game.user.isGM && isMyTurn(view);
  return html`${topLine(view, chase, canUndo)} ${track(chase, cards)} ${rows}
    <div class="sc-controls sc-scroll ${yours ? "sc-yours" : ""}">${controls(view, chase, minor, room)}</div>`;
}
