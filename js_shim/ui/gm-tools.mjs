// What the GM prepares in set-up, offered again in the middle of a chase.
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { additions } from "./additions.mjs";
import { forecastPanel } from "./forecast.mjs";
import { toggle } from "./parts.mjs";
import { redraw } from "./screen.mjs";

let wantsForecast = false;

function toggleForecast() {
  wantsForecast = !wantsForecast;
  redraw();
}

/** @param {View} view */
export function gmTools(view) {
  if (view.chase?.over) return nothing;
  const label = say("ui.forecast_title");
  return html`${additions(view, toggle(label, label, wantsForecast, toggleForecast))}
  ${wantsForecast ? forecastPanel() : nothing}`;
}
