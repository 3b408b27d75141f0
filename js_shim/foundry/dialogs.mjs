// Small windows that wait for the user.
import { say } from "./text.mjs";

/** @param {string} content @param {{action: string, label: string, default?: boolean}[]} buttons */
function wait(content, buttons) {
  const options = { window: { title: "SAVAGECHASE.ui.title" }, position: { width: 460 }, rejectClose: false };
  // Modal, or the tracker would open on top of it.
  return foundry.applications.api.DialogV2.wait({ ...options, content, buttons, modal: true });
}

/** @param {string} question @param {string} yes @param {string} no @returns {Promise<boolean>} */
export async function confirm(question, yes, no) {
  const buttons = [
    { action: "yes", label: yes },
    { action: "no", label: no, default: true },
  ];
  return (await wait(`<p>${foundry.utils.escapeHTML(question)}</p>`, buttons)) === "yes";
}

/** @param {string} html */
export function show(html) {
  return wait(html, [{ action: "close", label: say("trial.close"), default: true }]);
}
