/** Boots Pyodide and alaska_core: from the device's memory image if it has one, or else plainly. */

/** @import { Runtime } from "./types.d.ts" */

import { BootError, downloader } from "./downloads.js";
import { dropImage, readImage } from "./image.js";

const APP = new URL("../", import.meta.url);
const CORE = "/core.zip";

/**
 * @param {Runtime} runtime
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<(text: string) => string>} `alaska_core.protocol.handle`
 */
export async function bootPython(runtime, onProgress) {
  const [start, image] = await Promise.all([fetchPython(runtime, onProgress), readImage()]);
  if (image) {
    try {
      const pyodide = await start({ _loadSnapshot: image });
      return pyodide.pyimport("memory_image").resume();
    } catch (error) {
      console.warn("The memory image was refused.", error);
      await dropImage();
    }
  }
  const pyodide = await start({});
  pyodide.pyimport("sys").path.insert(0, CORE);
  return pyodide.pyimport("alaska_core.protocol").handle;
}

/**
 * The memory of a Python that has loaded the game, and has been asked nothing.
 * @param {Runtime} runtime
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function makeImage(runtime) {
  const start = await fetchPython(runtime, () => {});
  const pyodide = await start({ _makeSnapshot: true });
  // As text, because JavaScript may hold no Python object while the image is taken.
  pyodide.runPython(`import sys
sys.path.insert(0, "${CORE}")
import memory_image
memory_image.prepare(${JSON.stringify(runtime.modules)})`);
  return pyodide.makeMemorySnapshot();
}

/**
 * Fetches all files at once, and returns a function that starts an interpreter from them.
 * @param {Runtime} runtime
 * @param {(fraction: number) => void} onProgress
 */
async function fetchPython(runtime, onProgress) {
  if (typeof WebAssembly !== "object") throw new BootError("unsupported", "WebAssembly");
  const folder = new URL(`../${runtime.folder}/`, APP);
  const { download, load } = downloader(runtime.files, onProgress);
  const [module, library, core, { loadPyodide }, glue] = await Promise.all([
    download(folder, "pyodide.asm.wasm", compile),
    download(folder, "library.bin", (response) => response.arrayBuffer()),
    download(APP, "core.bin", (response) => response.arrayBuffer()),
    load(folder, "pyodide.mjs"),
    load(folder, "pyodide.asm.mjs"),
  ]);
  // Pyodide fetches for itself, and hangs if that fails. It is given what is already here.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);

  return async (/** @type {object} */ options) => {
    /** @type {any} */
    const pyodide = await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      loadPyodide({
        indexURL: folder.href,
        lockFileContents: runtime.lockFile,
        createPyodideModule: glue.default,
        ...options,
      }).then(resolve, reject);
    });
    // Files are JavaScript's, so an image holds none.
    pyodide.FS.writeFile(CORE, new Uint8Array(core), { canOwn: true });
    return pyodide;
  };
}

/** @param {Response} response */
async function compile(response) {
  try {
    // Streaming also lets a browser keep the compiled code, but needs the host to name the type.
    return await (response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    throw new BootError("unsupported", error.message);
  }
}
