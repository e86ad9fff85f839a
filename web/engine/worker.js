/**
 * Hands requests to Python, and steps its long work between them. When that is at rest, a second
 * copy of this worker makes the memory image for the next start.
 */

/** @import { FromWorker, ToWorker } from "./types.d.ts" */

import { bootPython, makeImage } from "./boot.js";
import { BootError } from "./downloads.js";
import { dropImage, imageState, keepImage } from "./image.js";

const STEP = JSON.stringify({ op: "step" });
/** Steps with nothing to tell are reported this often, as a sign of life. */
const HEARTBEAT_MS = 1000;
/** Python is at rest when it has had nothing to do for this long. */
const REST_MS = 2000;

/** @type {(text: string) => string} */
let handle;
let busy = false;
let hidden = false;
let stepQueued = false;
let lastPost = 0;
let lastCall = 0;

// Unlike an await, a message lets requests in between steps; unlike a timer, it is not delayed.
const steps = new MessageChannel();
steps.port1.onmessage = () => guarded(step);

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) =>
  guarded(async () => {
    if (data.type === "boot") {
      // Pyodide avoids a crash on iPads, which it knows by a property that workers lack.
      Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints });
      if (data.purpose === "image")
        return makeImage(RUNTIME)
          .then(keepImage)
          .then(() => close());
      if (data.purpose === "recovery") await dropImage();
      handle = await bootPython(RUNTIME, (fraction) => post({ type: "progress", fraction }));
      post({ type: "ready" });
      setTimeout(tendImage, REST_MS, data, REST_MS);
    } else if (data.type === "ask") {
      post({ type: "answer", answer: call(data.text) });
    } else {
      hidden = data.hidden;
      queueStep();
    }
  });

/** @param {string} text */
function call(text) {
  const answer = JSON.parse(handle(text));
  busy = answer.busy;
  lastCall = performance.now();
  queueStep();
  return answer;
}

function queueStep() {
  if (!busy || hidden || stepQueued) return;
  stepQueued = true;
  steps.port2.postMessage(null);
}

function step() {
  stepQueued = false;
  if (!busy || hidden) return;
  const { events = [] } = call(STEP);
  if (events.length > 0 || !busy || performance.now() - lastPost > HEARTBEAT_MS) {
    post({ type: "stepped", events, busy });
  }
}

/**
 * @param {ToWorker} boot what started this worker
 * @param {number} pause before the next look, if the files are not kept offline yet
 */
async function tendImage(boot, pause) {
  if (busy || performance.now() - lastCall < REST_MS) {
    setTimeout(tendImage, REST_MS / 2, boot, pause);
    return;
  }
  const state = await imageState();
  if (state === "too early") setTimeout(tendImage, pause, boot, pause * 1.5);
  if (state !== "wanted" || typeof Worker !== "function") return;
  const maker = new Worker(import.meta.url, { type: "module" });
  // It speaks only of failure, which must not pass for this worker's own.
  maker.onmessage = maker.onerror = (/** @type {Event} */ event) => {
    event.preventDefault();
    maker.terminate();
  };
  maker.postMessage({ ...boot, purpose: "image" });
}

/** @param {FromWorker} message */
function post(message) {
  lastPost = performance.now();
  self.postMessage(message);
}

/** @param {() => unknown} work */
async function guarded(work) {
  try {
    await work();
  } catch (error) {
    console.error(error);
    const detail = (error instanceof Error ? error.message : String(error)).trim();
    const kind = error instanceof BootError ? error.kind : "crashed";
    // The last line of a traceback names the exception.
    post({ type: "failed", failure: { kind, detail: detail.slice(detail.lastIndexOf("\n") + 1) } });
  }
}
