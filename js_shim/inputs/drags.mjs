// A drag of a token in the chase is cancelled and sent as a command. The engine then moves the token.
import { publishedOf, viewOf } from "../foundry/store.mjs";
import { notify, say } from "../foundry/text.mjs";
import { runPressed } from "./run.mjs";

/** Tokens dragged together are reported one by one. */
const GATHER_MS = 4;
const NAG_MS = 4000;

/** @type {NonNullable<Ask["drops"]>} */
let drops = [];
let nagged = -Infinity;
export const seen = { anyMove: false };

/** @param {string} question @param {Button[]} choices @returns {Promise<Button | undefined>} */
async function choose(question, choices) {
  // Names stay out of the labels, which Foundry may treat as HTML.
  const buttons = choices.map(({ verb, shown }, index) => ({
    action: verb ?? "",
    label: `${say(`action.${verb}`)} (${shown?.[0]})`,
    default: index === 0,
  }));
  const picked = await foundry.applications.api.DialogV2.wait({
    window: { title: "SAVAGECHASE.ui.title" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    buttons: [...buttons, { action: "cancel", label: say("ui.cancel") }],
    rejectClose: false,
  });
  return choices.find(({ verb }) => verb === picked);
}

/** @param {Scene} scene */
async function sendDrops(scene) {
  const [dropped, where] = [drops, { scene: scene.id ?? "", stamp: publishedOf(scene).serial }];
  drops = [];
  const { reply, choices } = await runPressed({ ...where, drops: dropped });
  const choice = choices && (await choose(reply.text, choices));
  if (choice) await runPressed({ ...where, text: choice.command });
}

/**
 * @param {TokenDocument} token
 * @param {{method: string, destination: {x: number, y: number}, pending: {waypoints: {x: number, y: number}[]}}} movement
 * @returns {false | void}
 */
export function onPreMoveToken({ id, parent }, { method, destination, pending }) {
  seen.anyMove = true;
  if (!id || !parent || !["dragging", "keyboard"].includes(method) || !viewOf(parent).tokens?.includes(id)) return;
  if (method === "dragging") {
    // A path with checkpoints reports its first leg as the destination.
    const { x, y } = pending.waypoints.at(-1) ?? destination;
    if (drops.push({ token: id, x, y }) === 1) setTimeout(() => sendDrops(parent).catch(console.error), GATHER_MS);
  } else if (performance.now() - nagged > NAG_MS) {
    nagged = performance.now();
    notify("info", say("ui.arrow_keys"));
  }
  return false;
}
