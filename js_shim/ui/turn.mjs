// The turn: one member at a time, with the others a press away.
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { largeButtons } from "./actions.mjs";
import { answerTo, forgetAnswers } from "./asked.mjs";
import { menu, waiting } from "./menu.mjs";
import { button, isMine, toggle } from "./parts.mjs";
import { CLOSED, screen, show } from "./screen.mjs";

/** Beside more names than these, "2 actions" is left to the menu. */
const SMALL_CREW = 2;

/** @type {Set<string>} The groups in which this user last put a passenger before the driver. */
const passengersFirst = new Set();

/** @param {TurnPanel} turn */
const keyOf = ({ group }) => `${canvas.scene?.id} ${group}`;

/** The viewer's own character first; for a GM, one that no player has. @param {MemberPanel[]} mine */
function usualOf(mine) {
  if (game.user.isGM) return mine.find(({ users }) => !users.length) ?? mine[0];
  const character = mine.find(({ actor }) => actor && actor === game.user.character?.uuid);
  return character ?? mine.find(({ actor }) => actor) ?? mine[0];
}

/** Whoever has begun with the passengers goes on with them, so that each Support is one press.
 * @param {TurnPanel} turn @param {MemberPanel[]} mine
 */
function inFront(turn, mine) {
  const own = game.user.isGM ? mine.filter(({ users }) => !users.length) : mine;
  const passengers = passengersFirst.has(keyOf(turn)) ? own.filter(({ steers }) => !steers) : [];
  return mine.find(({ id }) => id === screen.member) ?? usualOf(passengers.length ? passengers : mine);
}

/** @param {TurnPanel} turn @param {string} member */
function bringForward(turn, member) {
  const driver = turn.members.find(({ steers }) => steers);
  if (driver?.id === member) passengersFirst.delete(keyOf(turn));
  else if (driver) passengersFirst.add(keyOf(turn));
  show({ ...CLOSED, member });
}

/** @param {TurnPanel} turn @param {MemberPanel} member @param {number} room How many more controls there may be. */
function crew(turn, member, room) {
  const mine = turn.members.filter(isMine);
  if (mine.length - 1 > room) {
    const onChange = (/** @type {Event} */ event) => bringForward(turn, /** @type {HTMLSelectElement} */ (event.target).value);
    return html`<select aria-label=${say("ui.crew")} @change=${onChange}>
      ${mine.map(({ id, name }) => html`<option value=${id} .selected=${id === member.id}>${name}</option>`)}
    </select>`;
  }
  return mine.map(({ id, name, role }) =>
    id === member.id
      ? html`<span class="sc-tab sc-in-front" title=${name}><b>${name}</b> <small>${role}</small></span>`
      : button({ label: name, command: "" }, "sc-tab", name, () => bringForward(turn, id)),
  );
}

/** @param {MemberPanel} member @returns {{panel: MemberPanel, reply?: Reply}} With its buttons, once they are known. */
function filledIn(member) {
  // The published buttons are the same for all, so a target picked on the map has to be asked about.
  const reply = !member.actions || game.user.targets.size ? answerTo(`odds as=${member.id}`) : undefined;
  return { panel: reply?.menu?.member ?? member, reply };
}

function toggleMenu() {
  if (screen.open === "menu") forgetAnswers();
  show({ ...CLOSED, open: screen.open === "menu" ? "" : "menu" });
}

/** @param {TurnPanel} turn @param {Button[]} offers Those for the menu. @param {number} room For all of its controls. */
export function turnPanel(turn, offers, room) {
  const mine = turn.members.filter(isMine);
  const member = inFront(turn, mine);
  const { panel, reply } = filledIn(member);
  const { actions, several, finish } = panel;
  const live = actions?.filter(({ why }) => !why) ?? [];
  const auto = game.user.isGM && turn.auto && !turn.auto.why ? turn.auto : undefined;
  const usual = auto ? button(auto, "sc-primary") : finish && !finish.why ? button(finish) : nothing;
  const inMenu = screen.open === "menu";
  // Three more: the attack's corner, Pass and More.
  const left = room - live.length - 3;
  const declares = several && !several.why && !inMenu && mine.length <= Math.min(left, SMALL_CREW);
  return html`<section class="sc-panel" aria-label=${say("ui.actions", { name: member.name })}>
    <div class="sc-crew">
      <div class="sc-tabs">${crew(turn, member, left)}</div>
      ${declares ? button(several) : nothing} ${inMenu && !auto ? nothing : usual}
      <span @pointerenter=${() => answerTo(`odds as=${member.id}`)}>
        ${toggle(say("ui.more_spoken"), `${say("ui.more")} ${inMenu ? "▴" : "▾"}`, inMenu, toggleMenu)}
      </span>
    </div>
    ${inMenu ? menu(member, offers) : actions ? largeButtons(actions) : waiting(reply)}
  </section>`;
}
