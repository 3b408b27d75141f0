// The scene and actors that the trial chase is played with, and their removal.
import { tryTwice, withDeadline } from "../deadline.mjs";
import { blankScene } from "../foundry/scenes.mjs";
import { isSwade } from "../foundry/sheets.mjs";
import { ID } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";

export const CELL = 50;
const [COLUMNS, ROWS] = [160, 20];
const NEUTRAL = 0;
const CREATE_MS = 5000;

/** The names are typed in commands, so they are not translated. The Hunter's token is unlinked. */
const CAST = {
  Hunter: { type: "npc", system: { wildcard: true, wounds: { value: 0, max: 3 } }, column: 10 },
  Runner: { type: "character", system: { bennies: { value: 3, max: 3 } }, column: 16 },
};

export class Scratch {
  /** @type {Record<string, Actor>} */
  actors = {};
  /** @type {Scene[]} The first is where the chase starts. */
  scenes = [];
  /** A Joker, or the system's Hard Choices, may pay the GMs. */
  #pools = isSwade() ? game.users.filter((user) => user.isGM).map((user) => ({ user, was: poolOf(user) })) : [];

  async makeActors() {
    for (const [name, { type, system }] of Object.entries(CAST)) {
      /** @type {any} The types do not know the system's kinds of actor. */
      const data = { name: `${say("trial.name")}: ${name}`, type, system };
      const actor = await withDeadline(foundry.documents.Actor.implementation.create(data), CREATE_MS);
      if (!actor) throw new Error(say("trial.not_made"));
      this.actors[name] = actor;
    }
  }

  async makeScene() {
    const tokens = Object.entries(CAST).map(([name, { column }]) => ({
      name,
      x: column * CELL,
      y: (ROWS / 2) * CELL,
      disposition: NEUTRAL,
      actorId: this.actors[name]?.id ?? null,
      actorLink: name === "Runner" && name in this.actors,
    }));
    // So many that no move along the track can miss them all.
    const walls = Array.from({ length: COLUMNS / 2 }, (_, n) => ({ c: [2 * n * CELL, 0, 2 * n * CELL, ROWS * CELL] }));
    const map = { name: say("trial.name"), width: COLUMNS * CELL, height: ROWS * CELL, size: CELL };
    const data = { ...blankScene({ ...map, distance: 1, units: "in" }), navigation: false, tokens, walls };
    const scene = await withDeadline(foundry.documents.Scene.implementation.create(data), CREATE_MS);
    if (!scene) throw new Error(say("trial.not_made"));
    this.scenes.push(scene);
  }

  /** The chase's own, and the system's notices of its Bennies. @returns {ChatMessage[]} */
  cards() {
    const ids = [...this.scenes, ...Object.values(this.actors)].map(({ id }) => id);
    return game.messages.filter((card) => ids.includes(card.getFlag(ID, "scene") ?? card.speaker.actor ?? ""));
  }

  /** @returns {Promise<string[]>} What would not go. */
  async remove() {
    const made = [...this.cards(), ...this.scenes, ...Object.values(this.actors)];
    const paid = this.#pools.filter(({ user, was }) => poolOf(user) !== was);
    await Promise.allSettled([
      ...made.map((each) => tryTwice(async () => void (await each.delete()))),
      ...paid.map(({ user, was }) => tryTwice(() => user.setFlag("swade", "bennies", was))),
    ]);
    const scenes = this.scenes.filter(({ id }) => game.scenes.has(id ?? ""));
    const actors = Object.values(this.actors).filter(({ id }) => game.actors.has(id ?? ""));
    return [...[...scenes, ...actors].map(({ name }) => name), ...(this.cards().length ? [say("trial.cards")] : [])];
  }
}

/** @param {User} user */
function poolOf(user) {
  return user.getFlag("swade", "bennies") ?? 0;
}
