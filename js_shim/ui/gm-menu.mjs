// The GM's menu: groups, the map, and the ways to finish.
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { runPressed } from "../inputs/run.mjs";
import { field } from "./fields.mjs";
import { gmTools } from "./gm-tools.mjs";
import { button, commandButton, present } from "./parts.mjs";

/** @param {Standings} chase */
function groups(chase) {
  const why = canvas.tokens?.controlled.length ? undefined : say("ui.select_first");
  const add = (/** @type {string} */ side) => button({ label: say(`ui.add_${side}`), command: `add ${side}`, why });
  const onChange = (/** @type {Event} */ event) => {
    const list = /** @type {HTMLSelectElement} */ (event.target);
    runPressed({ text: `remove ${list.value}` }).catch(console.error);
    list.value = "";
  };
  return html`${add("pursuer")} ${add("pursued")}
    <select aria-label=${say("ui.remove_group")} @change=${onChange}>
      <option value="">${say("ui.remove_group")}</option>
      ${present(chase).map(([id, name]) => html`<option value=${id}>${name}</option>`)}
    </select>`;
}

/** A chase that has run to its finish needs no second thoughts. @param {Standings} chase */
export function endings({ over }) {
  const confirm = over ? undefined : say("ui.sure_end");
  return [
    button({ label: say("ui.end"), command: "end", confirm }, over ? "sc-primary" : ""),
    button({ label: say("ui.combat"), command: "end combat", confirm: say("ui.sure_combat") }),
    button({ label: say("ui.restore"), command: "end restore", confirm }),
  ];
}

/** @param {string} key @param {unknown} controls */
function row(key, controls) {
  return html`<span class="sc-term">${say(key)}</span>
    <div class="sc-bar" role="group" aria-label=${say(key)}>${controls}</div>`;
}

/** @param {View} view @param {Standings} chase */
export function gmMenu(view, chase) {
  const { direction } = view;
  const map = [direction ? field(direction) : nothing, commandButton("ui.route", "route"), commandButton("ui.scene", "scene")];
  return html`<section class="sc-panel sc-gm" aria-label=${say("ui.gm_spoken")}>
    ${gmTools(view)}
    <div class="sc-form">${row("ui.groups", groups(chase))} ${row("ui.on_map", map)} ${row("ui.finish", endings(chase))}</div>
  </section>`;
}
