import { makeQueue } from "../queue.mjs";
import { Connection } from "./connection.mjs";
import { PythonError } from "./error.mjs";

export { PythonError };

/** The rules engine, running under Pyodide in a Worker that is replaced when it fails. */
export class Python {
  /** @type {Connection | undefined} The latest one, which may be starting or dead. */
  #connection;
  /** @type {Promise<void>} */
  #opened = Promise.resolve();
  #open = false;
  /** Jobs take turns, so that each has its own time limit and a hang is blamed on its cause. */
  #inTurn = makeQueue();
  #onProgress;

  /** @param {(fraction: number) => void} onProgress Rises from 0 to 1 during each start. */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @returns {boolean} */
  get ready() {
    return this.#open && !this.#connection?.failure;
  }

  /** Start, unless started or starting. After a failure the next call tries again. @returns {Promise<void>} */
  start() {
    if (this.#connection && !this.#connection.failure) return this.#opened;
    /** @type {PythonSource} */
    const source = {
      // The build bundles this file into the module's entry, at its root.
      folder: new URL("python/", import.meta.url).href,
      // Names stay the same from version to version, so always ask the server; and a bad body may have been cached.
      cache: this.#connection?.failure?.kind === "download" ? "reload" : "no-cache",
    };
    this.#open = false;
    this.#connection = new Connection(this.#onProgress);
    this.#opened = this.#connection.open(source, PYTHON_FILES).then(() => {
      this.#open = true;
      this.#onProgress(1);
    });
    return this.#opened;
  }

  /** @param {string} request @returns {Promise<string>} The engine's reply. */
  ask(request) {
    return this.#enqueue({ type: "ask", request });
  }

  /** @param {ForecastJob} job @returns {Promise<string>} A `ForecastStep`. */
  forecast(job) {
    return this.#enqueue({ type: "forecast", ...job });
  }

  /** @returns {Promise<number>} The size of the wasm heap, in bytes. */
  async memory() {
    return Number(await this.#enqueue({ type: "memory" }));
  }

  /** @param {ToPythonWorker} job @returns {Promise<string>} */
  #enqueue(job) {
    return this.#inTurn(() =>
      this.#attempt(job).catch((error) => {
        // The engine is pure, so asking twice cannot do anything twice.
        if (error instanceof PythonError && error.kind === "crashed") return this.#attempt(job);
        throw error;
      }),
    );
  }

  /** @param {ToPythonWorker} job @returns {Promise<string>} */
  async #attempt(job) {
    await this.start();
    return /** @type {Connection} */ (this.#connection).run(job);
  }
}
