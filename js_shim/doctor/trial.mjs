// `!chase doctor full`: plays a short chase through the real calls, and reads back what each has done.
import { ANSWER_MS, sleep } from "../deadline.mjs";
import { isSwade } from "../foundry/sheets.mjs";
import { ID, viewOf } from "../foundry/store.mjs";
import { say } from "../foundry/text.mjs";
import { failures } from "../relay/carry-out.mjs";
import { isHost } from "../relay/claim.mjs";
import { outbox } from "../relay/routing.mjs";
import { CELL, Scratch } from "./scratch.mjs";

const SET_UP = ["new foot", "add Hunter pursuer", "add Runner pursued at=1", "set direction=east", "start", "deal 2C KS"];
const RAM = ["place Runner 1", "ram Runner roll=20 vs=2", "apply Runner wounds=0", "apply Hunter wounds=1"];

/** @type {Record<string, (trial: Trial) => Promise<unknown>>} In order. One that gives null could not be tried. */
const STEPS = {
  actors: async (trial) => (isSwade() ? trial.scratch.makeActors() : null),
  scratch: (trial) => trial.scratch.makeScene(),
  async save(trial) {
    await trial.send(...SET_UP);
    await trial.expect("", () => viewOf(trial.scene).chase?.turn, "Runner");
  },
  async cards(trial) {
    await trial.send("move ahead roll=2");
    await trial.expect("cards", () => trial.scratch.cards().at(-1)?.content.includes("data-chase-offer"), true);
  },
  markers: (trial) => trial.expect("markers", () => trial.markers().length > 0, true),
  async bennies(trial) {
    const before = trial.sheet("Runner")?.bennies.value;
    await trial.send("benny roll=8");
    return trial.sheet("Runner") && trial.expect("sheets", () => trial.sheet("Runner").bennies.value, before - 1);
  },
  tokens: (trial) => trial.expectSpacing(),
  ring: (trial) => (trial.markers().length ? trial.expect("markers", () => trial.isRinged("Hunter"), true) : skip()),
  async wounds(trial) {
    await trial.send(...RAM);
    return trial.sheet("Hunter") && trial.expect("sheets", () => trial.sheet("Hunter").wounds.value, 1);
  },
  status: async (trial) => trial.sheet("Hunter") && trial.expect("sheets", () => trial.harm(), "1, Shaken"),
  async undo(trial) {
    await trial.send("undo");
    return trial.sheet("Hunter") && trial.expect("sheets", () => trial.harm(), "0");
  },
  struck: (trial) => trial.expect("cards", () => trial.scratch.cards().some((card) => card.getFlag(ID, "undone")), true),
  async scene(trial) {
    const old = trial.scene;
    await trial.send("scene");
    await trial.expect("", () => trial.scene !== old && trial.scene.tokens.size, 2);
    await trial.expectSpacing();
  },
  async home(trial) {
    if (trial.scratch.scenes.length < 2) return null;
    await trial.send("apply Hunter wounds=1", "end restore");
    [trial.scene] = trial.scratch.scenes;
    await trial.expect("tokens", () => trial.token("Runner")._source.x, trial.start);
    if (trial.sheet("Hunter")) await trial.expect("sheets", () => trial.harm(), "1, Shaken");
  },
  cleared: (trial) => trial.expect("markers", () => trial.markers().length, 0),
};
/** Without these there is no chase to go on with. */
const VITAL = ["scratch", "save"];

const skip = async () => null;

class Trial {
  scratch = new Scratch();
  /** @type {Scene | undefined} */
  #scene;
  start = 0;

  get scene() {
    return this.#scene ?? this.scratch.scenes[0];
  }

  set scene(scene) {
    this.#scene = scene;
  }

  /** @param {string[]} lines */
  async send(...lines) {
    this.start ||= this.token("Runner")._source.x;
    const { reply, scene } = await outbox.send(() => ({ scene: this.scene.id ?? "", text: lines.join("\n") }));
    this.scene = game.scenes.get(scene ?? "") ?? this.scene;
    if (!this.scratch.scenes.includes(this.scene)) this.scratch.scenes.push(this.scene);
    if (!reply.ok) throw new Error(reply.text.split("\n").at(-1));
  }

  /** @param {string} part Whose error explains a failure. @param {() => unknown} read @param {unknown} wanted */
  async expect(part, read, wanted) {
    // Another tab's writes may still be on their way.
    for (let waited = 0; read() !== wanted && !isHost() && waited < ANSWER_MS; waited += 100) await sleep(100);
    if (read() === wanted) return;
    throw new Error(failures.get(part) ?? say("trial.differs", { found: String(read()), wanted: String(wanted) }));
  }

  expectSpacing() {
    const { groups, increment } = /** @type {Standings} */ (viewOf(this.scene).chase);
    const pixels = (groups[1].position * increment * CELL) / this.scene.grid.distance;
    return this.expect("tokens", () => this.token("Runner")._source.x - this.token("Hunter")._source.x, pixels);
  }

  /** @param {string} name */
  token(name) {
    return /** @type {TokenDocument} */ (this.scene.tokens.find((token) => token.name === name));
  }

  /** @param {string} name @returns {any} */
  sheet(name) {
    return this.token(name).actor?.system ?? null;
  }

  harm() {
    const { wounds, status } = this.sheet("Hunter");
    return `${wounds.value}${status.isShaken ? ", Shaken" : ""}`;
  }

  markers() {
    return this.scene.drawings.filter((drawing) => Boolean(drawing.getFlag(ID, "key")));
  }

  /** @param {string} name */
  isRinged(name) {
    const ring = this.markers().find((drawing) => drawing.getFlag(ID, "key") === "turn");
    return Math.abs((ring?.x ?? Infinity) - this.token(name)._source.x) < CELL;
  }
}

/** @returns {Promise<Record<string, Finding>>} By step. */
export async function playTrial() {
  const [trial, earlier] = [new Trial(), [...failures]];
  /** @type {Record<string, Finding>} */
  const findings = {};
  failures.clear();
  for (const [name, step] of Object.entries(STEPS)) {
    const stopped = VITAL.some((vital) => findings[vital]?.[0] === false);
    findings[name] = await (stopped ? skip() : Promise.resolve(trial).then(step)).then(
      (result) => [result === null ? null : true],
      (error) => [false, error.message],
    );
  }
  const left = await trial.scratch.remove();
  // The trial's failures are in its report. In play they would be news again.
  failures.clear();
  for (const [part, error] of earlier) failures.set(part, error);
  return { ...findings, removed: [!left.length, left.join(", ")] };
}
