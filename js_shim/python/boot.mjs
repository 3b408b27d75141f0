// Inside the Worker: downloads everything at once, and starts each part as soon as its files are there.
import { loadPyodide } from "pyodide";
import { download, scriptURL, servedName } from "./download.mjs";

/** The share of the progress bar at which each phase ends. */
const DOWNLOADED = 0.5;
const INTERPRETER_UP = 0.7;
const INSTALLED = 0.85;

/**
 * @typedef {object} Engine
 * @property {(request: string) => string} handle
 * @property {Iterator<unknown>} warmUp
 * @property {() => number} memory
 */

/**
 * @param {PythonSource} source
 * @param {PythonFile[]} files
 * @param {(fraction: number, awaited?: string) => void} onProgress Also told a file that has yet to arrive.
 * @returns {Promise<Engine>}
 */
export async function boot(source, files, onProgress) {
  const { contents, report } = downloadAll(source, files, onProgress);
  // Pyodide would wait for ever on a failed download, so a failure is raced against it.
  const [pyodide] = await Promise.all([startPyodide(source, contents), ...Object.values(contents)]);
  report(INTERPRETER_UP);

  const wheels = [];
  for (const { name } of files.filter(({ name }) => name.endsWith(".whl"))) {
    pyodide.FS.writeFile(`/tmp/${name}`, await contents[name], { canOwn: true });
    wheels.push(`/tmp/${name}`);
  }
  const installer = wheels.find((path) => path.startsWith("/tmp/micropip-"));
  const python = pyodide.pyimport("chase_boot");
  await python.install(installer, pyodide.toPy(wheels.filter((path) => path !== installer)));
  report(INSTALLED);

  const [handle, steps] = python.load_engine();
  return { handle, warmUp: steps, memory: () => heapSize(pyodide) };
}

/** Any Python buffer is a view of the whole wasm heap. @param {import("pyodide").PyodideAPI} pyodide */
function heapSize(pyodide) {
  const probe = pyodide.runPython("b'0'");
  const view = probe.getBuffer();
  const size = view.data.buffer.byteLength;
  view.release();
  probe.destroy();
  return size;
}

/**
 * @param {PythonSource} source
 * @param {PythonFile[]} files
 * @param {(fraction: number, awaited?: string) => void} onProgress
 */
function downloadAll(source, files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const awaited = new Set(files.map(servedName));
  let received = 0;
  let reportedAt = 0;
  const report = (fraction = (DOWNLOADED * received) / total) => {
    reportedAt = performance.now();
    onProgress(fraction, [...awaited][0]);
  };
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    if (performance.now() - reportedAt > 100) report();
  };

  /** @type {Record<string, Promise<Uint8Array<ArrayBuffer>>>} */
  const contents = {};
  // Largest first: the interpreter starts while the wheels, which are smaller, are still on their way.
  for (const file of files.toSorted((a, b) => b.size - a.size)) {
    contents[file.name] = download(source, file, count).then((content) => {
      awaited.delete(servedName(file));
      report();
      return content;
    });
  }
  report();
  return { contents, report };
}

/**
 * @param {PythonSource} source
 * @param {Record<string, Promise<Uint8Array<ArrayBuffer>>>} contents
 */
async function startPyodide(source, contents) {
  // Pyodide takes its wasm and standard library only through fetch. This Worker's fetch therefore serves
  // our checked downloads and nothing else, which also keeps every request on the game server.
  globalThis.fetch = async (url) => {
    const name = String(url).slice(source.folder.length);
    if (!(name in contents)) throw new TypeError(`${url} is not part of the module`);
    return new Response(await contents[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const url = scriptURL(await contents["pyodide.asm.mjs"]);
  const { default: createPyodideModule } = await import(url);
  URL.revokeObjectURL(url);
  return loadPyodide({ indexURL: source.folder, lockFileContents: PYODIDE_LOCK, createPyodideModule });
}
