// An action's button, with its odds.
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { button, isMine } from "./parts.mjs";
import { screen, show } from "./screen.mjs";

/** @param {Button} spec */
export function openChoices({ verb }) {
  show({ open: "menu", verb, picked: {}, fromMenu: screen.open === "menu" });
}

/** @param {Button} spec @returns {string} */
function spoken({ label, shown, wounds }) {
  if (!shown) return label;
  const [success, raised] = shown;
  return wounds ? say("ui.wound_spoken", { label, success, wounds }) : say("ui.odds_spoken", { label, success, raised });
}

/** @param {Button} spec */
function chances({ shown, wounds, brief, note, working, odds, verb }) {
  if (note && !shown && !working && !brief) return nothing;
  if (!shown || !odds) return html`<small>${brief ?? working ?? say(`help.${verb}.brief`)}</small>`;
  const second = wounds ? say("ui.wound", { chance: wounds }) : say("ui.raise", { chance: shown[1] });
  return html`<span class="sc-odds"><b>${shown[0]}</b> <small class=${wounds ? "sc-to-wound" : ""}>${second}</small></span>
    <i class="sc-chance" style="width: ${100 * odds[0]}%"></i>`;
}

/** @param {Button} spec @param {string} style @param {() => void} [onClick] */
export function actionButton(spec, style, onClick) {
  const note = spec.note ? html`<small class="sc-note">${spec.note}</small>` : nothing;
  const content = html`<span class="sc-label">${spec.label}</span>${note}${chances(spec)}`;
  const label = [spoken(spec), spec.note].filter(Boolean).join(". ");
  const working = [label, spec.working, say(`help.${spec.verb}.text`)].filter(Boolean).join("\n\n");
  return button({ ...spec, label, working }, `sc-action ${style}`, content, onClick);
}

/** The maneuvers that are not allowed, in a line that gives a shared reason once. @param {Button[]} actions */
function barred(actions) {
  const reasons = new Set(actions.map(({ brief }) => brief).filter(Boolean));
  const text = [...reasons].join(" · ");
  return text ? html`<p class="sc-barred" title=${text}>${text}</p>` : nothing;
}

/** The first attack has a corner that leads straight to its choices, as a right click on any of them does.
 * @param {Button[]} actions
 */
export function largeButtons(actions) {
  const live = actions.filter((spec) => !spec.why && (!spec.users || isMine(spec)));
  const cornered = live.find(({ verb }) => verb === "attack");
  const large = (/** @type {Button} */ spec) => {
    const choose = (/** @type {Event | undefined} */ event = undefined) => {
      event?.preventDefault();
      openChoices(spec);
    };
    const corner = { label: say("ui.options", { label: say(`action.${spec.verb}`) }), command: "" };
    return html`<span class="sc-slot" @contextmenu=${choose}>
      ${actionButton(spec, "sc-large", spec.command ? undefined : choose)}
      ${spec === cornered ? button(corner, "sc-corner", "▾", choose) : nothing}
    </span>`;
  };
  return html`${live.length ? html`<div class="sc-actions">${live.map(large)}</div>` : nothing}${barred(actions)}`;
}
