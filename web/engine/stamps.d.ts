// The build puts each of these constants in front of one script.

/** In engine/worker.js. */
declare const RUNTIME: import("./types.d.ts").Runtime;

/** In sw.js. */
declare const BUILD: {
  /** The two hashed folders. */
  app: string;
  pyodide: string;
  /** The copy of index.html that is kept offline. */
  page: string;
  /** The integrity of each file to keep offline. */
  files: Record<string, string>;
  /** Those of them that are kept only once a player has used them: languages and opening books. */
  onDemand: string[];
};
