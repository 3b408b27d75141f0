import { download, scriptURL, servedName } from "./download.mjs";
import { PythonError } from "./error.mjs";

/** How long a job may stay silent. Start-up reports each piece that arrives, so a slow download is not silent. */
const PATIENCE_MS = { start: 30_000, ask: 10_000, forecast: 10_000, memory: 10_000 };

/**
 * @typedef {object} Job
 * @property {number} patience
 * @property {(value: string) => void} resolve
 * @property {(error: PythonError) => void} reject
 */

/** The life of one Worker, from its download to its death. It takes one job at a time. */
export class Connection {
  /** @type {PythonError | undefined} Why the Worker is gone, once it is. */
  failure;

  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job | undefined} */
  #job;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #abort = new AbortController();
  #onProgress;

  /** @param {(fraction: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @param {PythonSource} source @param {PythonFile[]} files @returns {Promise<void>} */
  async open(source, files) {
    const script = /** @type {PythonFile} */ (files.find(({ name }) => name === "worker.mjs"));
    const started = this.#begin(PATIENCE_MS.start);
    const watch = () => this.#watch(servedName(script));
    watch();
    download(source, script, watch, this.#abort.signal)
      .then((content) => {
        this.#spawn(content);
        this.#post({ type: "start", source, files: files.filter((file) => file !== script) });
      })
      .catch((error) => this.#die(error instanceof PythonError ? error : new PythonError("crashed", String(error))));
    try {
      await started;
    } catch (error) {
      this.#die(/** @type {PythonError} */ (error));
      throw error;
    }
  }

  /** @param {ToPythonWorker} job @returns {Promise<string>} */
  run(job) {
    if (this.failure) return Promise.reject(this.failure);
    const result = this.#begin(PATIENCE_MS[job.type]);
    this.#post(job);
    return result;
  }

  /** @param {number} patience @returns {Promise<string>} */
  #begin(patience) {
    return new Promise((resolve, reject) => (this.#job = { patience, resolve, reject }));
  }

  /** @returns {Job | undefined} */
  #finish() {
    clearTimeout(this.#watchdog);
    const job = this.#job;
    this.#job = undefined;
    return job;
  }

  /** @param {Uint8Array<ArrayBuffer>} script */
  #spawn(script) {
    // A browser refuses a Worker script from another origin, where some hosts serve modules, but not a Blob.
    const url = scriptURL(script);
    this.#worker = new Worker(url, { type: "module", name: "savage-chase" });
    URL.revokeObjectURL(url);
    this.#worker.addEventListener("message", ({ data }) => this.#receive(data));
    this.#worker.addEventListener("error", (event) => {
      this.#die(new PythonError("crashed", event.message ?? "the Worker did not start"));
    });
  }

  /** @param {ToPythonWorker} job */
  #post(job) {
    this.#watch();
    this.#worker?.postMessage(job);
  }

  /** @param {FromPythonWorker} message */
  #receive(message) {
    if (!this.#job) return;
    if (message.type === "progress") {
      this.#watch(message.awaited);
      this.#onProgress(message.fraction);
    } else if (message.type === "done") {
      this.#finish()?.resolve(message.value);
    } else {
      const error = new PythonError(message.kind, message.message, message.file);
      if (error.kind === "fault") this.#finish()?.reject(error);
      else this.#die(error);
    }
  }

  /** A Worker that is killed or stuck says nothing. @param {string} [awaited] The download to blame for silence. */
  #watch(awaited) {
    clearTimeout(this.#watchdog);
    if (!this.#job) return;
    const { patience } = this.#job;
    this.#watchdog = setTimeout(() => {
      this.#die(new PythonError(awaited ? "download" : "crashed", `silent for ${patience} ms`, awaited));
    }, patience);
  }

  /** @param {PythonError} error */
  #die(error) {
    this.failure ??= error;
    this.#abort.abort();
    this.#worker?.terminate();
    this.#finish()?.reject(error);
  }
}
