import { download, servedName } from "./download.mjs";

const WASM = "pyodide.asm.wasm";
/** In the order that start-up needs them, since a browser opens only a few connections. The wheels follow. */
const FIRST = ["pyodide.asm.mjs", WASM, "python_stdlib.zip"];
const REPORT_EVERY_MS = 100;

/** Inside the Worker: all its files, fetched at once. */
export class Prefetch {
  /** @type {Record<string, Promise<Uint8Array<ArrayBuffer>>>} */
  contents = {};

  #folder;
  #wasm = new TransformStream();
  #wasmWriter = this.#wasm.writable.getWriter();

  /**
   * @param {PythonSource} source
   * @param {PythonFile[]} files
   * @param {(fraction: number, awaited?: string) => void} onProgress Also told a file that has yet to arrive.
   */
  constructor(source, files, onProgress) {
    this.#folder = source.folder;
    const rank = (/** @type {PythonFile} */ { name }) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);
    const awaited = new Set(files.toSorted((a, b) => rank(a) - rank(b)));
    const total = files.reduce((sum, file) => sum + file.size, 0);
    let received = 0;
    let reportedAt = 0;
    const report = () => {
      reportedAt = performance.now();
      onProgress(received / total, [...awaited].map(servedName)[0]);
    };

    for (const file of awaited) {
      this.contents[file.name] = download(source, file, (piece) => {
        if (file.name === WASM) this.#wasmWriter.write(piece);
        received += piece.length;
        if (performance.now() - reportedAt > REPORT_EVERY_MS) report();
      }).then((content) => {
        // The browser compiles the wasm as it arrives, but cannot run it until it is checked and the stream ends.
        if (file.name === WASM) this.#wasmWriter.close();
        awaited.delete(file);
        report();
        return content;
      });
    }
    report();
  }

  /** A `fetch` that knows these files and no others. @param {RequestInfo | URL} url @returns {Promise<Response>} */
  async fetch(url) {
    const name = String(url).slice(this.#folder.length);
    if (name === WASM) return new Response(this.#wasm.readable, { headers: { "Content-Type": "application/wasm" } });
    if (name in this.contents) return new Response(await this.contents[name]);
    throw new TypeError(`${url} is not part of the module`);
  }
}
