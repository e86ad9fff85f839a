/** Fetches and boots Pyodide and alaska_core, all files at once. */

/** @import { Failure, Runtime } from "./types.d.ts" */

/** Each report makes the page paint, which takes time from the boot. */
const PROGRESS_EVERY_MS = 100;

export class BootError extends Error {
  /**
   * @param {Failure["kind"]} kind
   * @param {string} detail
   */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/**
 * @param {Runtime} runtime
 * @param {number} touchPoints
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<(text: string) => string>} `alaska_core.protocol.handle`
 */
export async function bootPython(runtime, touchPoints, onProgress) {
  if (typeof WebAssembly !== "object") throw new BootError("unsupported", "WebAssembly");
  // Pyodide avoids a crash on iPads, which it knows by a property that workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

  const app = new URL("../", import.meta.url);
  const folder = new URL(`../${runtime.folder}/`, app);
  const { download, load } = downloader(runtime.sizes, onProgress);
  const [module, library, core, { loadPyodide }, glue] = await Promise.all([
    download(folder, "pyodide.asm.wasm", compile),
    download(folder, "library.bin", (response) => response.arrayBuffer()),
    download(app, "core.bin", (response) => response.arrayBuffer()),
    load(folder, "pyodide.mjs"),
    load(folder, "pyodide.asm.mjs"),
  ]);

  // Pyodide fetches for itself, and hangs if that fails. It is given what is already here.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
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
    }).then(resolve, reject);
  });
  pyodide.FS.writeFile("/core.zip", new Uint8Array(core), { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, "/core.zip");
  return pyodide.pyimport("alaska_core.protocol").handle;
}

/**
 * The service worker's copy, which it has checked. Reading it here is quicker than asking for it.
 * @param {URL} url
 */
async function keptOffline(url) {
  try {
    return await caches.match(url, { ignoreVary: true });
  } catch {
    return undefined; // no cache on plain http, or where storage is blocked
  }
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

/**
 * Two ways to fetch a file, which both count its bytes and name it if it fails.
 * @param {Runtime["sizes"]} sizes
 * @param {(fraction: number) => void} onProgress
 */
function downloader(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  let timer = 0;

  function report() {
    clearTimeout(timer);
    timer = 0;
    onProgress(Math.min(arrived / total, 1));
  }

  /** @param {number} bytes */
  function count(bytes) {
    arrived += bytes;
    if (arrived >= total) report();
    else timer ||= setTimeout(report, PROGRESS_EVERY_MS);
  }

  /** @param {Response} response */
  async function measure(response) {
    const reader = response.body?.getReader();
    let size = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length;
      count(chunk.value.length);
    }
    return size;
  }

  /**
   * @template T
   * @param {URL} folder
   * @param {string} name
   * @param {(response: Response) => Promise<T>} read
   */
  async function download(folder, name, read) {
    const kept = await keptOffline(new URL(name, folder));
    if (kept) return read(kept).finally(() => count(sizes[name] ?? 0));
    const response = await fetch(new URL(name, folder)).catch(() => null);
    if (!response?.ok) throw new BootError("download", name);
    const size = measure(response.clone()).catch(() => null);
    const result = read(response);
    result.catch(() => {}); // a file that is cut short is a failed download, whatever `read` says
    if ((await size) !== sizes[name]) throw new BootError("download", name);
    return result;
  }

  /**
   * @param {URL} folder
   * @param {string} name
   */
  async function load(folder, name) {
    const module = await import(new URL(name, folder).href).catch((error) => {
      throw new BootError(error instanceof SyntaxError ? "unsupported" : "download", name);
    });
    count(sizes[name] ?? 0);
    return module;
  }

  return { download, load };
}
