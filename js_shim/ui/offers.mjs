// The buttons that do not wait for a turn, in the tracker and on chat cards.
import { say } from "../foundry/text.mjs";
import { button, isMine, press } from "./parts.mjs";

/** @param {View} view @returns {Button[]} Those that this user can press now. */
export function myOffers({ offers = [] }) {
  return offers.filter((offer) => isMine(offer) && !offer.why);
}

/** @param {Element | null} place Where a card keeps its buttons. @param {Button[]} offers */
export function offersFor(place, offers) {
  const keys = place?.getAttribute("data-chase-offers")?.split(" ") ?? [];
  return offers.filter(({ key }) => keys.includes(key ?? ""));
}

/** @param {Button} offer */
const verbOf = ({ command }) => command.split(" ")[0];

/** Where only one victim's damage waits, the Apply names them and the rest need not.
 * @param {Button[]} offers @param {string} [scene]
 */
export function offerButtons(offers, scene) {
  const oneVictim = offers.filter((offer) => verbOf(offer) === "apply").length === 1;
  /** @type {Record<string, string>} */
  const short = { soak: say("ui.soak"), roll: say("ui.control") };
  return offers.map((offer) => {
    const verb = verbOf(offer);
    const alone = oneVictim && offers.filter((other) => verbOf(other) === verb).length === 1;
    const label = alone ? short[verb] : undefined;
    const style = verb === "apply" ? "sc-primary" : label ? "sc-offer sc-short" : "sc-offer";
    return button(offer, style, label ?? offer.label, (event) => press(event, offer, scene));
  });
}
