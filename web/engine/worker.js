/** Hands requests to Python, and steps its long work between them. */

/** @import { FromWorker, ToWorker } from "./types.d.ts" */

import { BootError, bootPython } from "./python.js";

const STEP = JSON.stringify({ op: "step" });
/** Steps with nothing to tell are reported this often, as a sign of life. */
const HEARTBEAT_MS = 1000;

/** @type {(text: string) => string} */
let handle;
let busy = false;
let hidden = false;
let stepQueued = false;
let lastPost = 0;

// Unlike an await, a message lets requests in between steps; unlike a timer, it is not delayed.
const steps = new MessageChannel();
steps.port1.onmessage = () => guarded(step);

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) =>
  guarded(async () => {
    if (data.type === "boot") {
      handle = await bootPython(RUNTIME, data.touchPoints, (fraction) =>
        post({ type: "progress", fraction }),
      );
      post({ type: "ready" });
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
