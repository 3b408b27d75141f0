/** A file of the module's `python/` folder: its name and size once unpacked. */
interface PythonFile {
  name: string;
  size: number;
}

/** Filled in by the build. */
declare const PYTHON_FILES: PythonFile[];
/** Filled in by the build. */
declare const PYODIDE_LOCK: import("pyodide").Lockfile;

/** Where the files are, and whether to go past the browser's cache for them. */
interface PythonSource {
  folder: string;
  cache: RequestCache;
}

/** One slice of a forecast. It says all that a new Worker would need to start that forecast again. */
interface ForecastJob extends ForecastOrder {
  purpose: string;
  id: number;
  request: string;
  seconds: number;
}

type ToPythonWorker =
  | { type: "start"; source: PythonSource; files: PythonFile[] }
  | { type: "ask"; request: string }
  | ({ type: "forecast" } & ForecastJob)
  | { type: "memory" };

type FromPythonWorker =
  | { type: "progress"; fraction: number; awaited?: string }
  | { type: "done"; value: string }
  | { type: "failed"; kind: "download" | "crashed" | "fault"; message: string; file?: string };
