/** Spending and giving Bennies. Each reads this tab's count and writes the result, so two at once can lose one. */
import { Hooks } from "../api/hooks.mjs";
import { ChatMessage } from "../api/messages.mjs";
import { state } from "../api/state.mjs";
import { escapeHTML } from "../api/utils.mjs";
import { speakerOf } from "./roll-dialog.mjs";
import { rule } from "./settings.mjs";

/** swade 5 says nothing of whether there was one to spend. */
const answer = (/** @type {boolean} */ spent) => (state.generation >= 14 ? spent : undefined);

/**
 * Everyone sees this card, whether or not the token is hidden.
 * @param {Data} who An actor or a user.
 * @param {string} what
 */
async function announce(who, what) {
  const content = `<p>${escapeHTML(who.name)} ${what} a Benny.</p>`;
  const speaker = who.documentName === "Actor" ? speakerOf(who) : {};
  if (rule("notifyBennies")) await ChatMessage.create({ content, speaker });
}

/** @param {() => Data} self */
export function actorBennies(self) {
  const count = () => self().system.bennies?.value ?? 0;
  return {
    get bennies() {
      return count();
    },
    async spendBenny() {
      if (count() < 1) return answer(false);
      await announce(self(), "spends");
      await self().update({ "system.bennies.value": count() - 1 });
      if (rule("hardChoices")) {
        // The system asks each GM's tab over its socket, and does not wait. The table has only a GM's tab do it.
        const gms = [...state.users.values()].filter((user) => user.isGM && user.active);
        if (gms.some((user) => user.id === state.userId)) for (const user of gms) user.getBenny().catch(reportError);
      }
      Hooks.call("swadeSpendBenny", self());
      return answer(true);
    },
    async getBenny() {
      if (self().type === "vehicle") return;
      await self().update({ "system.bennies.value": count() + 1 });
      await announce(self(), "gets");
      Hooks.call("swadeGetBenny", self());
    },
  };
}

/**
 * A GM's are a flag of the user. A player's are those of their character.
 * @param {() => Data} self
 */
export function userBennies(self) {
  const count = () => (self().isGM ? self().getFlag("swade", "bennies") : self().character?.bennies) ?? 0;
  return {
    get bennies() {
      return count();
    },
    async spendBenny() {
      if (!self().isGM) return self().character?.spendBenny();
      if (count() < 1) return answer(false);
      await announce(self(), "spends");
      await self().setFlag("swade", "bennies", count() - 1);
      Hooks.call("swadeSpendGameMasterBenny", self());
      return answer(true);
    },
    async getBenny() {
      if (!self().isGM) return self().character?.getBenny();
      await self().setFlag("swade", "bennies", count() + 1);
      Hooks.call("swadeGetGameMasterBenny", self());
      announce(self(), "gets").catch(reportError);
    },
  };
}
