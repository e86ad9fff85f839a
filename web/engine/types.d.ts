import type { Event, Reply } from "./protocol/index.d.ts";

export interface Failure {
  kind: "download" | "stalled" | "unsupported" | "crashed";
  /** A file's name or an error's text, for a bug report. */
  detail: string;
}

export interface Listeners {
  onProgress(fraction: number): void;
  onEvent(event: Event): void;
  onFailure(failure: Failure): void;
  onRestart(): void;
}

export type ToWorker =
  | { type: "boot"; purpose: "play" | "recovery" | "image"; touchPoints: number }
  | { type: "ask"; text: string }
  | { type: "visibility"; hidden: boolean };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "answer"; answer: Reply }
  | { type: "stepped"; events: Event[]; busy: boolean }
  | { type: "failed"; failure: Failure };

/** Where Pyodide is, each file to fetch by its name, and alaska_core's modules. */
export interface Runtime {
  folder: string;
  lockFile: object;
  files: Record<string, { size: number; checksum: number }>;
  modules: string[];
}
