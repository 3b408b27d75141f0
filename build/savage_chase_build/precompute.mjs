// Runs the engine once in Pyodide, for precomputed.py. The argument is a folder holding stdlib.zip and wheels/.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const pyodide = await loadPyodide({ stdLibURL: join(folder, "stdlib.zip"), env: { PYTHONHASHSEED: "0" } });
try {
  pyodide.mountNodeFS("/wheels", join(folder, "wheels"));
  pyodide.pyimport("chase_boot").install("/wheels");
  writeFileSync(join(folder, "code.bin"), pyodide.pyimport("precomputed").record().toJs());
} catch (error) {
  // Left uncaught, it would be printed under a megabyte of Pyodide's minified source.
  console.error(String(error));
  process.exitCode = 1;
}
