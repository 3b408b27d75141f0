// The tracker: the track, and the buttons for whoever this user controls.
import { html, nothing } from "lit-html";
import { say } from "../foundry/text.mjs";
import { button, commandButton, field, isMine } from "./parts.mjs";
import { track } from "./track.mjs";

/** @param {Button} spec */
function actionButton(spec) {
  const { label, shown, odds, verb } = spec;
  const [success = "", raised = ""] = shown ?? [];
  const content = html`<span class="sc-label">${label}</span>
    <small>${shown ? say("ui.odds", { success, raised }) : say("status.no_odds")}</small>
    ${odds ? html`<i class="sc-chance" style="width: ${100 * odds[0]}%"></i>` : nothing}`;
  const spoken = shown ? say("ui.odds_spoken", { label, success, raised }) : label;
  const working = [say(`help.${verb}.text`), spec.working].filter(Boolean).join("\n\n");
  return button({ ...spec, label: spoken, working }, "sc-action", content);
}

/** What is not allowed takes little room, and gives a shared reason once. @param {Button[]} actions */
function barred(actions) {
  const byReason = Map.groupBy(actions, (each) => each.brief);
  return [...byReason].map(
    ([reason, same]) => html`<span class="sc-barred">${same.map((each) => button(each))}<small>${reason}</small></span>`,
  );
}

/** @param {MemberPanel} member */
function memberPanel({ name, role, actions, others }) {
  return html`<section class="sc-panel" aria-label=${say("ui.actions", { name })}>
    <div class="sc-bar">
      <span class="sc-grow sc-name"><strong>${name}</strong> <span class="sc-quiet">${role}</span></span>
      ${others.map((each) => button(each))}
    </div>
    <div class="sc-actions">${actions.filter((each) => !each.why).map(actionButton)}</div>
    <div class="sc-bar">${barred(actions.filter((each) => each.why))}</div>
  </section>`;
}

/** @param {View} view */
function controls({ turn, players }) {
  if (!turn) return nothing;
  if (isMine(turn)) return turn.members.filter(isMine).map(memberPanel);
  if (!players?.includes(game.user.id)) return nothing;
  return html`<section class="sc-panel sc-idle">
    <p class="sc-quiet">${turn.why}</p>
    <div class="sc-bar">${turn.idle.map((label) => button({ label, command: "", why: turn.why }))}</div>
  </section>`;
}

/** @param {View} view @param {boolean} canUndo */
function gmBar({ turn, direction }, canUndo) {
  const undo = { label: say("ui.undo"), command: "undo", why: canUndo ? undefined : say("no.nothing_to_undo") };
  const endings = [commandButton("ui.end", "end"), commandButton("ui.restore", "end restore")];
  if (!direction) return html`<div class="sc-bar sc-last">${button(undo)}<span class="sc-grow"></span>${endings}</div>`;
  return html`<div class="sc-bar sc-last">
    ${turn?.auto ? button(turn.auto, "sc-primary") : nothing} ${button(undo)}
    <details class="sc-more">
      <summary>${say("ui.map")}</summary>
      <div class="sc-bar">
        ${field(direction)} ${commandButton("ui.route", "route")} ${commandButton("ui.scene", "scene")} ${endings}
      </div>
    </details>
  </div>`;
}

/** @param {View} view @param {Standings} chase @param {boolean} canUndo */
export function tracker(view, chase, canUndo) {
  const offers = (view.offers ?? []).filter(isMine);
  const yours = !game.user.isGM && view.turn && isMine(view.turn);
  return html`
    <div class="sc-top">
      <strong class="sc-round">${chase.title}</strong>
      <span class="sc-quiet" title=${chase.flee}>${chase.flee}</span>
    </div>
    ${track(chase, view.hands ?? {})}
    <p class="sc-news ${yours ? "sc-yours" : ""}" role="status">${chase.gap} <strong>${chase.next}</strong></p>
    ${offers.length
      ? html`<div class="sc-bar" role="group" aria-label=${say("ui.out_of_turn")}>
          ${offers.map((each) => button(each, each.key?.startsWith("apply") ? "sc-primary" : "sc-offer"))}
        </div>`
      : nothing}
    <div class="sc-controls sc-scroll">${controls(view)}</div>
    ${game.user.isGM ? gmBar(view, canUndo) : nothing}
  `;
}
