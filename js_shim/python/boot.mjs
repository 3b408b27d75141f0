// Inside the Worker: downloads everything at once, and starts each part as soon as its files are there.
import { loadPyodide } from "pyodide";
import { scriptURL } from "./download.mjs";
import { Prefetch } from "./prefetch.mjs";

/** The share of the progress bar at which each phase ends. */
const DOWNLOADED = 0.5;
const INTERPRETER_UP = 0.7;
const INSTALLED = 0.85;

/**
 * @typedef {object} Engine
 * @property {(request: string) => string} handle
 * @property {(...job: (string | number | boolean)[]) => string} forecast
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
  const prefetch = new Prefetch(source, files, (fraction, awaited) => onProgress(fraction * DOWNLOADED, awaited));
  // Pyodide would wait for ever on a failed download, so a failure is raced against it.
  const [pyodide] = await Promise.all([startPyodide(source, prefetch), ...Object.values(prefetch.contents)]);
  onProgress(INTERPRETER_UP);

  const wheels = files.map(({ name }) => name).filter((name) => name.endsWith(".whl"));
  pyodide.FS.mkdir("/wheels");
  for (const name of wheels) pyodide.FS.writeFile(`/wheels/${name}`, await prefetch.contents[name]);
  const python = pyodide.pyimport("chase_boot");
  python.install("/wheels");
  onProgress(INSTALLED);

  pyodide.pyimport("precomputed").load(pyodide.toPy(await prefetch.contents["precomputed.bin"]));
  const [handle, warmUp] = python.load_engine();
  return { handle, warmUp, forecast: python.forecast, memory: () => heapSize(pyodide) };
}

/** @param {PythonSource} source @param {Prefetch} prefetch */
async function startPyodide(source, prefetch) {
  // Pyodide takes its wasm and standard library only through fetch. This Worker's fetch therefore serves
  // our checked downloads and nothing else, which also keeps every request on the game server.
  globalThis.fetch = (url) => prefetch.fetch(url);
  const url = scriptURL(await prefetch.contents["pyodide.asm.mjs"]);
  const { default: createPyodideModule } = await import(url);
  URL.revokeObjectURL(url);
  return loadPyodide({ indexURL: source.folder, lockFileContents: PYODIDE_LOCK, createPyodideModule });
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
