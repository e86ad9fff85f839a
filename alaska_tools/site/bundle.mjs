// Bundles the page with the esbuild in the current folder, from job.json to the file "output".
// No source is read from disk, so the result is the same on every system.
import { readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// The run is over before optimising WebAssembly could pay.
setFlagsFromString("--no-wasm-tier-up");
setFlagsFromString("--no-wasm-dynamic-tiering");

const { sources, main, scripts, constants } = JSON.parse(readFileSync("job.json", "utf8"));
// Names are kept, so that a stack trace in a bug report can be read.
const SMALL = {
  minifyWhitespace: true,
  minifySyntax: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "silent",
  target: ["chrome112", "firefox114", "safari16.4"],
};
// Biome starts every top-level statement on a new line, so no parser is needed.
const STATIC_IMPORT = /^import\s(?:[\w\s{},*$]*\sfrom\s)?"(\.[^"]+)";/gm;
// A type in a comment goes on with its name.
const LAZY_IMPORT = /\bimport\("(\.[^"]+\.js)"\)(?!\.[A-Z])/g;
const LATER = "later.js";
const LOADER = "engine/files.js";

const relative = (from, to) => `./${posix.relative(posix.dirname(`/${from}`), `/${to}`)}`;

/**
 * Makes one file of all that is imported lazily, which the loader fetches. A plain `import()` could
 * not be tried again, since a page remembers which files failed.
 */
function gatherLazyImports() {
  const lazy = new Set();
  for (const [name, text] of Object.entries(sources)) {
    const changed = text.replace(LAZY_IMPORT, (call, path) => {
      const target = posix.join(name, "..", path);
      if (!Object.hasOwn(sources, target)) return call; // esbuild will name the line
      lazy.add(target);
      return `importLater("${target}")`;
    });
    if (changed === text) continue;
    sources[name] = `${changed}\nimport { importLater } from "${relative(name, LOADER)}";`;
  }
  sources[LATER] = [
    // With these, all that the page starts with is one shared file.
    ...Array.from(sources[main].matchAll(STATIC_IMPORT), ([, name]) => `import "${name}";`),
    ...Array.from(lazy, (name, index) => `import * as part${index} from "./${name}";`),
    `export default { ${Array.from(lazy, (name, index) => `"${name}": part${index}`)} };`,
  ].join("\n");
}

/** Serves `sources` to the build of one script, whose output stands where the script did. */
function fromSources(script) {
  const address = (name) => relative(script, name);
  const setup = (build) => {
    build.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
      if (kind === "entry-point") return { path, namespace: "web" };
      const name = posix.join(importer, "..", path);
      if (!Object.hasOwn(sources, name)) {
        return { errors: [{ text: `needs web/${name}, which does not exist` }] };
      }
      // A script that also runs on its own must stay one module, with one state.
      if (name !== script && scripts.includes(name)) return { path: address(name), external: true };
      return { path: name, namespace: "web" };
    });
    build.onLoad({ filter: /./, namespace: "web" }, ({ path }) => ({
      contents: sources[path].replaceAll(
        "import.meta.url",
        `new URL(${JSON.stringify(address(path))}, import.meta.url).href`,
      ),
      loader: path.endsWith(".json") ? "json" : "js",
    }));
  };
  return { name: "sources", setup };
}

async function bundle(esbuild) {
  const [files, preloads] = [{}, []];
  gatherLazyImports();
  for (const script of scripts) {
    const entries = script === main ? [main, LATER] : [script];
    const { outputFiles, metafile } = await esbuild.build({
      ...SMALL,
      entryPoints: entries.map((name) => ({ in: name, out: name.replace(/\.js$/, "") })),
      define: constants,
      plugins: [fromSources(script)],
      bundle: true,
      splitting: script === main,
      format: "esm",
      absWorkingDir: "/",
      outdir: "/",
      write: false,
      metafile: true,
    });
    for (const { path, text } of outputFiles) files[path.slice(1)] = text;
    if (script !== main) continue;
    preloads.push(main);
    for (const name of preloads) {
      for (const { path, kind, external } of metafile.outputs[name].imports) {
        if (kind === "import-statement" && !external && !preloads.includes(path)) {
          preloads.push(path);
        }
      }
    }
  }
  for (const [name, text] of Object.entries(sources)) {
    if (!name.endsWith(".css")) continue;
    const options = { ...SMALL, loader: "css", sourcefile: name };
    files[name] = (await esbuild.transform(text, options)).code;
  }
  return { files, preloads: preloads.slice(1) };
}

try {
  globalThis.self ??= globalThis;
  const esbuild = await import(pathToFileURL("esbuild.mjs").href);
  const wasmModule = new WebAssembly.Module(readFileSync("esbuild.wasm"));
  await esbuild.initialize({ wasmModule, worker: false });
  writeFileSync("output", JSON.stringify(await bundle(esbuild)));
  process.exit(0);
} catch (error) {
  for (const { location, text } of error.errors ?? [{ text: error.stack }]) {
    const file = location?.file.replace(/^\w+:/, "");
    console.error(location ? `web/${file}, line ${location.line}: ${text}` : text);
  }
  process.exit(1);
}
