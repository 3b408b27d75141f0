// Runs esbuild with the options on standard input, and writes the result into the folder named as the argument.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

try {
  const { outputFiles = [] } = await build({
    ...JSON.parse(readFileSync(0, "utf8")),
    bundle: true,
    format: "esm",
    target: ["chrome132", "firefox128", "safari17.5"],
    outExtension: { ".js": ".mjs" },
    loader: { ".svg": "dataurl" },
    // Source maps name files relative to the output folder, so it must be the same in every checkout.
    outdir: ".",
    preserveSymlinks: true,
    write: false,
  });
  for (const file of outputFiles) writeFileSync(join(process.argv[2], basename(file.path)), file.contents);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
