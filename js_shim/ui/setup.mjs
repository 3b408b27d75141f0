// The set-up window. Every change is a command, so nothing is lost if the window closes.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { publishedOf } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";
import { runPressed } from "../inputs/run.mjs";
import { additions } from "./additions.mjs";
import { changesAnswered, fieldRow, forgetRefusals, showRefusal } from "./fields.mjs";
import { forecastPanel } from "./forecast.mjs";
import { button, commandButton, portrait } from "./parts.mjs";
import { screen, show } from "./screen.mjs";

const ROWS_AT_ONCE = 12;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let moreRows;

/** Making fifty rows in one go would freeze the page. @param {SetupGroup[]} groups */
function rowsSoFar(groups) {
  const rows = screen.rows + ROWS_AT_ONCE;
  clearTimeout(moreRows);
  if (rows < groups.length) moreRows = setTimeout(() => show({ rows }));
  return groups.slice(0, rows);
}

/** @param {Event} event */
function runChoice(event) {
  const menu = /** @type {HTMLSelectElement} */ (event.target);
  runPressed({ text: menu.value }).catch(console.error);
  menu.value = "";
}

/** @param {SetupGroup["members"][number]} member */
function memberMenu({ name, note, choices }) {
  return html`<select class="sc-member" aria-label=${say("ui.change", { name })} @change=${runChoice}>
    <option value="">${name} (${note})</option>
    ${choices.map(([command, label]) => html`<option value=${command}>${label}</option>`)}
  </select>`;
}

/** @param {SetupGroup} group */
function groupRow(group) {
  const { id, name, side, guessed } = group;
  const sideName = say(`side.${side}`);
  const swap = { label: say("ui.swap_one", { name, side: sideName }), command: `swap ${id}`, working: guessed || undefined };
  return html`<li class="sc-entry ${group.late ? "sc-late" : ""}" aria-label=${name}>
    <div class="sc-entry-head">
      ${portrait(group)}<strong class="sc-name" title=${name}>${name}</strong>
      <span class="sc-members">${group.members.map(memberMenu)}</span>
      ${button(swap, `sc-side sc-${side}`, `⇄ ${sideName}${guessed ? " *" : ""}`)}
      ${button({ label: say("ui.remove", { name }), command: `remove ${id}` }, "sc-remove", "✕")}
    </div>
    ${fieldRow(group.fields, name)}
  </li>`;
}

/** @param {string} command @param {Element | null} form */
async function finish(command, form) {
  await changesAnswered();
  if (command === "start" && form && showRefusal(form)) return;
  forgetRefusals();
  await runPressed({ text: command });
}

/** @param {string} key @param {string} command @param {string} [style] @param {string} [why] */
function lastButton(key, command, style, why) {
  /** @param {MouseEvent} event */
  const onClick = ({ target, detail }) => {
    const form = /** @type {Element} */ (target).closest(".sc-window");
    if (detail < 2 || command === "undo") finish(command, form).catch(console.error);
  };
  return button({ label: say(key), command, why }, style, undefined, onClick);
}

/** @param {SetupForm} setup */
function optionsOf({ options, options_set: changed }) {
  const reveal = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).scrollIntoView({ block: "nearest" });
  return html`<details class="sc-options" @toggle=${reveal}>
    <summary>${say("ui.setup_options")} <span class="sc-quiet">${changed}</span></summary>
    ${options.map((row) => fieldRow(row))}
    <div class="sc-bar">${commandButton("ui.route", "route")}</div>
  </details>`;
}

/** @param {View} view @param {SetupForm} setup */
export function setupForm(view, setup) {
  const { fields, groups } = setup;
  const assumed = [...fields, ...groups.flatMap((group) => group.fields)].some((each) => each.assumed);
  const nothingToUndo = publishedOf(canvas.scene).undo ? undefined : say("no.nothing_to_undo");
  return html`
    <div class="sc-setup sc-scroll">
      ${fieldRow(fields)}
      <ul class="sc-entries">
        ${repeat(rowsSoFar(groups), (group) => group.id, groupRow)}
      </ul>
      <div class="sc-bar">
        ${commandButton("ui.swap", "swap")} ${commandButton("ui.add_pursuer", "add pursuer")}
        ${commandButton("ui.add_pursued", "add pursued")}
      </div>
      ${additions(view)} ${optionsOf(setup)}
    </div>
    ${forecastPanel()}
    <div class="sc-bar sc-last">
      ${lastButton("ui.undo", "undo", "", nothingToUndo)}
      <span class="sc-quiet sc-grow">${assumed ? say("ui.assumed") : nothing}</span>
      ${lastButton("ui.cancel", "end")} ${lastButton("ui.begin", "start", "sc-primary")}
    </div>
  `;
}
