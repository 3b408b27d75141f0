// `!chase doctor` and `!chase doctor full`: a report to paste into a bug report.
import { whisperToSelf } from "../foundry/chat.mjs";
import { confirm, show } from "../foundry/dialogs.mjs";
import { notify, say } from "../foundry/text.mjs";
import { CHECKS } from "./checks.mjs";
import { playTrial } from "./trial.mjs";

/** @param {string} label @param {Finding} finding */
function line(label, [well, details]) {
  const verdict = say(well === null ? "doctor.skip" : well ? "doctor.ok" : "doctor.bad");
  return `${label}: ${verdict}${details ? ` (${details})` : ""}`;
}

/** @param {boolean} full Also play a trial chase, if the GM agrees. */
export async function checkUp(full) {
  if (full && !(await confirm(say("trial.question"), say("trial.go"), say("ui.cancel")))) return;
  const lines = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    const finding = await Promise.resolve()
      .then(check)
      .catch((error) => /** @type {Finding} */ ([false, String(error)]));
    lines.push(line(say(`doctor.${name}`), finding));
  }
  if (full) {
    const notice = notify("info", say("trial.running"), { permanent: true });
    const findings = await playTrial().finally(() => notice.remove());
    lines.push("", ...Object.entries(findings).map(([step, finding]) => line(say(`trial.step.${step}`), finding)));
  }
  // Square brackets in an error would be enriched into rolls and links.
  const report = foundry.utils.escapeHTML(lines.join("\n").replaceAll("[", "("));
  const title = say(full ? "trial.title" : "doctor.title");
  const card = `<div class="sc-card"><p>${title}</p><pre class="sc-report">${report}</pre></div>`;
  // Chat may be the very thing that is broken.
  await whisperToSelf(card).catch(() => show(card));
}
