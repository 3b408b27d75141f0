// How the chase is likely to go. It is worked out in the GM's own tab, and never saved.
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { forecastOf, forecasts } from "../relay/forecast.mjs";
import { press } from "./parts.mjs";
import { redraw } from "./screen.mjs";

/** @param {Forecast["bars"][number]} bar */
function bar({ lead, chance, shown, label, current }) {
  const onClick = (/** @type {MouseEvent} */ event) => press(event, { label, command: `set lead=${lead}` });
  return html`<button type="button" class="sc-column" aria-label=${label} title=${label} aria-pressed=${current} @click=${onClick}>
    <span class="sc-column-room"><small>${shown}</small><i style="height: calc(var(--sc-column) * ${chance})"></i></span>
    <b>${lead}</b>
  </button>`;
}

/** @param {Forecast["bars"]} bars */
function chart(bars) {
  return html`<div class="sc-chart" role="group" aria-label=${say("ui.forecast_chart")}>
    <div>${bars.map(bar)}</div>
    <small>${say("ui.forecast_chart")}</small>
  </div>`;
}

/** Asking for it keeps it running. Its height is fixed, so that nothing moves under the pointer as it refines. */
export function forecastPanel() {
  const forecast = canvas.scene && forecastOf(canvas.scene);
  const words =
    !forecast || forecast.problem
      ? html`<p class="sc-quiet">${forecast?.problem ?? say("ui.forecast_waiting")}</p>`
      : html`<p class="sc-headline">${forecast.headline}</p>
          <p class="sc-quiet">${forecast.margin} ${forecast.assumes}</p>`;
  return html`<section
    class="sc-forecast ${forecast?.stale ? "sc-stale" : ""}"
    aria-label=${say("ui.forecast_title")}
    aria-busy=${!forecast?.done || Boolean(forecast.stale)}
  >
    <div class="sc-grow">${words}</div>
    ${forecast?.bars.length ? chart(forecast.bars) : nothing}
  </section>`;
}

forecasts.onChange = redraw;
