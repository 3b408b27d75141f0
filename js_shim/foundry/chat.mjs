// Posts chat cards, whose HTML the engine has already made safe, and shows dice.
import { tryTwice } from "../deadline.mjs";
import { ID, ID_LENGTH } from "./store.mjs";
import { say } from "./text.mjs";

function gmIds() {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** @param {string} content @param {string[]} whisper */
function messageData(content, whisper) {
  return { content, whisper, speaker: { alias: say("ui.title") } };
}

/** A message is always visible to its author, so the sender's own browser posts what is for them alone.
 * @param {string} content
 */
export function whisperToSelf(content) {
  return createOnce({ ...messageData(content, [game.user.id]), _id: foundry.utils.randomID() });
}

/** With an id of its own, a message that is sent twice replaces itself. @param {{_id: string}} data */
function createOnce(data) {
  const { implementation } = foundry.documents.ChatMessage;
  return tryTwice(async () => game.messages.get(data._id) ?? implementation.create(data, { keepId: true }));
}

/** @param {Scene} scene @param {Owed} owed */
export function createCards(scene, { chat, mark }) {
  const messages = chat.map(({ html, secret, ...flags }, index) => ({
    ...messageData(html, secret ? gmIds() : []),
    _id: mark + String(index).padStart(ID_LENGTH - mark.length, "0"),
    flags: { [ID]: { ...flags, scene: scene.id ?? "", mark } },
  }));
  return Promise.all(messages.map(createOnce));
}

/** @param {string | undefined} mark */
export function cardsMarked(mark) {
  return game.messages.filter((card) => Boolean(mark) && card.getFlag(ID, "mark") === mark);
}

/** @param {Scene} scene @param {Owed["verdicts"]} verdicts */
export async function markCards(scene, verdicts) {
  if (!Object.keys(verdicts).length) return;
  const updates = game.messages.contents.map((card) => {
    const verdict = card.getFlag(ID, "scene") === scene.id && verdicts[card.getFlag(ID, "serial") ?? 0];
    return verdict && card.update({ flags: { [ID]: { undone: verdict === "undone", replaced: verdict === "replaced" } } });
  });
  await Promise.all(updates);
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
