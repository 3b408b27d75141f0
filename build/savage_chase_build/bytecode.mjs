// Runs compiler.py in Pyodide. Arguments: a folder holding sources.zip (and perhaps stdlib.zip), and the -O level.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder, optimize] = process.argv.slice(2);
const stdlib = join(folder, "stdlib.zip");
const pyodide = await loadPyodide({
  stdLibURL: existsSync(stdlib) ? stdlib : undefined,
  env: { PYTHONHASHSEED: "0" },
});
pyodide.FS.writeFile("/sources.zip", readFileSync(join(folder, "sources.zip")));
try {
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
  pyodide.runPython(`compile_archive("/sources.zip", "/compiled.zip", ${Number(optimize)})`);
  writeFileSync(join(folder, "compiled.zip"), pyodide.FS.readFile("/compiled.zip"));
} catch (error) {
  // Left uncaught, it would be printed under a megabyte of Pyodide's minified source.
  console.error(String(error));
  process.exitCode = 1;
}
