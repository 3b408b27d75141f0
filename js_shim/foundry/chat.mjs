// Posts chat cards, whose HTML the engine has already made safe, and shows dice.
import { ID } from "./store.mjs";
import { say } from "./text.mjs";

function gmIds() {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** @param {string} content @param {string[]} whisper @param {{scene?: string, serial?: number}} [flag] */
function post(content, whisper, flag = {}) {
  const data = { content, whisper, speaker: { alias: say("ui.title") }, flags: { [ID]: flag } };
  return foundry.documents.ChatMessage.implementation.create(data);
}

/** A message is always visible to its author, so the sender's own browser posts what is for them alone.
 * @param {string} content
 */
export function whisperToSelf(content) {
  return post(content, [game.user.id]);
}

/** @param {Scene} scene @param {Owed} owed */
export function postCards(scene, { cards, serial }) {
  const flag = { scene: scene.id ?? "", serial };
  return Promise.all(cards.map(({ html, secret }) => post(html, secret ? gmIds() : [], flag)));
}

/** @param {Scene} scene @param {number} serial */
export function cardsOf(scene, serial) {
  return game.messages.filter((card) => card.getFlag(ID, "serial") === serial && card.getFlag(ID, "scene") === scene.id);
}

/** @param {Scene} scene @param {number} serial */
export function markUndone(scene, serial) {
  const unmarked = cardsOf(scene, serial).filter((card) => !card.getFlag(ID, "undone"));
  return Promise.all(unmarked.map((card) => card.setFlag(ID, "undone", true)));
}

/** @returns {{show(data: object, user: User, everyone: boolean, whisper: string[] | null): Promise<unknown>} | undefined} */
export function diceSoNice() {
  return /** @type {any} */ (game).dice3d;
}

/** Nothing waits for the animation. @param {NonNullable<EngineResponse["dice"]>} thrown @param {User} user */
export async function showDice(thrown, user) {
  for (const [secret, faces] of Map.groupBy(thrown, (die) => die.secret)) {
    const dice = faces.map(({ sides, face }) => ({
      result: face,
      resultLabel: face,
      type: `d${sides}`,
      vectors: [],
      options: {},
    }));
    await diceSoNice()?.show({ throws: [{ dice }] }, user, true, secret ? gmIds() : null);
  }
}
