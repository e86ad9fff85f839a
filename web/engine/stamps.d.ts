// The build puts each of these constants in front of one script.

/** In engine/worker.js. */
declare const RUNTIME: import("./types.d.ts").Runtime;

/** In sw.js: the two hashed folders, and the integrity of each file to keep offline. */
declare const BUILD: { app: string; pyodide: string; files: Record<string, string> };
