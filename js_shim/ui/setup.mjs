// The set-up window. Every change is a command, so nothing is lost if the window closes.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { say } from "../foundry/text.mjs";
import { runPressed } from "../inputs/run.mjs";
import { button, commandButton, field, portrait } from "./parts.mjs";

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
  return html`<li class="sc-entry" aria-label=${name}>
    <div class="sc-entry-head">
      ${portrait(group)}<strong class="sc-name" title=${name}>${name}</strong>
      <span class="sc-members">${group.members.map(memberMenu)}</span>
      ${button(swap, `sc-side sc-${side}`, `⇄ ${sideName}${guessed ? " *" : ""}`)}
      ${button({ label: say("ui.remove", { name }), command: `remove ${id}` }, "sc-remove", "✕")}
    </div>
    <div class="sc-fields">${group.fields.map((each) => field(each, name))}</div>
  </li>`;
}

/** @param {NonNullable<View["setup"]>} setup */
export function setupForm({ fields, groups }) {
  const assumed = [...fields, ...groups.flatMap((group) => group.fields)].some((each) => each.assumed);
  return html`
    <div class="sc-fields sc-settings">${fields.map((each) => field(each))}</div>
    <ul class="sc-entries sc-scroll">
      ${repeat(groups, (group) => group.id, groupRow)}
    </ul>
    <div class="sc-bar">
      ${commandButton("ui.swap", "swap")} ${commandButton("ui.add_pursuer", "add pursuer")}
      ${commandButton("ui.add_pursued", "add pursued")} ${commandButton("ui.route", "route")}
    </div>
    <div class="sc-bar sc-last">
      <span class="sc-quiet sc-grow">${assumed ? say("ui.assumed") : nothing}</span>
      ${commandButton("ui.cancel", "end")} ${commandButton("ui.begin", "start", "sc-primary")}
    </div>
  `;
}
