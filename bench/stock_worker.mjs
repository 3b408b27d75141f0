// The baseline: Pyodide as it comes from npm, with micropip installing the same wheels as plain source.
import { loadPyodide } from "./pyodide.mjs";

addEventListener("message", async ({ data: { wheels, request } }) => {
  try {
    const urls = wheels.map((name) => new URL(name, import.meta.url).href);
    const installer = urls.find((url) => url.includes("/micropip-"));
    const pyodide = await loadPyodide({ indexURL: new URL(".", import.meta.url).href });
    await pyodide.loadPackage(installer);
    const others = pyodide.toPy(urls.filter((url) => url !== installer));
    await pyodide.pyimport("micropip").install.callKwargs(others, { deps: false });
    postMessage(pyodide.pyimport("savage_chase.bridge").handle_json(request));
  } catch (error) {
    reportError(error);
  }
});
