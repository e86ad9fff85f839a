// Runs script.py in the Pyodide of the current folder. The arguments name the script's input files.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// The run is over before optimising WebAssembly could pay.
setFlagsFromString("--no-wasm-tier-up");
setFlagsFromString("--no-wasm-dynamic-tiering");

try {
  const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
  const pyodide = await loadPyodide({
    indexURL: process.cwd(),
    // Column numbers serve only the carets in tracebacks, and are a large part of a .pyc.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
  for (const name of process.argv.slice(2)) pyodide.FS.writeFile(name, readFileSync(name));
  pyodide.runPython(readFileSync("script.py", "utf8"));
  writeFileSync("output", pyodide.FS.readFile("output"));
} catch (error) {
  console.error(error.message ?? error);
  process.exit(1);
}
