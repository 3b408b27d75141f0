// Starts the shipped Pyodide under Node and runs inside_runtime.py in it.
// Arguments: the folder that test_runtime.py prepared, the checkout, and a function of inside_runtime.py to call.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder, checkout, task, ...options] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide({
    indexURL: join(folder, "python"),
    lockFileContents: readFileSync(join(folder, "lock.json"), "utf8"),
  });
  pyodide.mountNodeFS("/prepared", folder);
  pyodide.mountNodeFS("/checkout", checkout);
  const boot = pyodide.pyimport("chase_boot");
  boot.install("/prepared/wheels");
  pyodide.pyimport("precomputed").load(pyodide.toPy(new Uint8Array(readFileSync(join(folder, "python/precomputed.bin")))));
  boot.load_engine();
  pyodide.runPython(readFileSync(new URL("inside_runtime.py", import.meta.url), "utf8"));
  process.exitCode = pyodide.globals.get(task)(...options);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
