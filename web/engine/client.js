/** The page's side of the Python worker: asks in order, and a new worker when one dies. */

/** @import { Reply } from "./protocol/index.d.ts" */
/** @import { Failure, FromWorker, Listeners, ToWorker } from "./types.d.ts" */

import { takeWorker } from "./spawn.js";

/** Seconds of silence after which a worker is given up. A boot includes a slow network. */
const BOOT_PATIENCE = 30;
const ANSWER_PATIENCE = 15;
/** A large import earns one more second for each so many characters. */
const CHARACTERS_A_SECOND = 100_000;
const MOST_RESTARTS = 3;
const RESTART_MEMORY_MS = 120_000;

/** The worker was lost before it answered, and with it all that Python held. */
export class EngineRestarted extends Error {
  name = "EngineRestarted";
}

export class Engine {
  /** Whether Python is up. */
  ready = false;

  #listeners;
  /** @type {Worker | null} */
  #worker = null;
  /**
   * Unanswered asks, oldest first. All have been sent if Python is up, and none otherwise.
   * @type {{ text: string, resolve(answer: Reply): void, reject(error: Error): void }[]}
   */
  #asks = [];
  /** @type {number[]} */
  #restartTimes = [];
  #busy = false;
  #watchdog = 0;
  /** Whether the latest worker has said anything. If not, its script may be a bad copy. */
  #spoke = true;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    document.addEventListener("visibilitychange", () => {
      this.#post({ type: "visibility", hidden: document.hidden });
      this.#watch();
    });
  }

  /** Boots Python, unless it is up or on its way. After a failure, this is Retry. */
  start() {
    if (this.#worker) return;
    this.#restartTimes = [];
    this.#boot();
  }

  /**
   * Resolves with Python's answer, however long the boot takes.
   * @param {object} request
   * @returns {Promise<Reply>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      const text = JSON.stringify(request);
      this.#asks.push({ text, resolve, reject });
      if (!this.ready) return;
      this.#post({ type: "ask", text });
      if (!this.#watchdog) this.#watch();
    });
  }

  #boot() {
    const fresh = !this.#spoke;
    this.#spoke = false;
    try {
      this.#worker = takeWorker((event) => this.#hear(event, fresh), fresh);
    } catch (error) {
      this.#lose({ kind: "unsupported", detail: String(error) });
      return;
    }
    this.#post({ type: "visibility", hidden: document.hidden });
    this.#watch();
  }

  /** @param {Event} event @param {boolean} fresh whether the worker's script came from the server */
  #hear(event, fresh) {
    if (event instanceof MessageEvent) this.#receive(event.data);
    else if (this.#spoke) {
      this.#lose({ kind: "crashed", detail: /** @type {ErrorEvent} */ (event).message });
    } else if (fresh) this.#lose({ kind: "download", detail: "worker.js" });
    else {
      this.#endWorker();
      this.#boot();
    }
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    this.#spoke = true;
    switch (message.type) {
      case "progress":
        this.#listeners.onProgress(message.fraction);
        break;
      case "ready":
        this.ready = true;
        for (const { text } of this.#asks) this.#post({ type: "ask", text });
        break;
      case "answer":
        this.#busy = message.answer.busy;
        this.#asks.shift()?.resolve(message.answer);
        break;
      case "stepped":
        this.#busy = message.busy;
        for (const event of message.events) this.#listeners.onEvent(event);
        break;
      case "failed":
        this.#lose(message.failure);
        break;
    }
    this.#watch();
  }

  /** Starts the wait for a sign of life afresh, if one is due. */
  #watch() {
    clearInterval(this.#watchdog);
    this.#watchdog = 0;
    const idle = this.ready && !this.#busy && this.#asks.length === 0;
    if (!this.#worker || idle || document.hidden) return;
    // Ticks are counted, not clock time, so that a laptop's sleep is not taken for silence.
    let seconds = 0;
    this.#watchdog = setInterval(() => {
      const extra = (this.#asks[0]?.text.length ?? 0) / CHARACTERS_A_SECOND;
      if (++seconds < (this.ready ? ANSWER_PATIENCE + extra : BOOT_PATIENCE)) return;
      this.#lose({ kind: this.ready ? "crashed" : "stalled", detail: `${seconds} s` });
    }, 1000);
  }

  /** @param {Failure} failure */
  #lose(failure) {
    const wasRunning = this.ready;
    this.#endWorker();
    if (wasRunning) {
      for (const ask of this.#asks.splice(0)) ask.reject(new EngineRestarted(failure.detail));
      if (this.#mayRestart()) this.#boot();
      this.#listeners.onRestart();
    }
    if (!this.#worker) this.#listeners.onFailure(failure);
  }

  #endWorker() {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    this.ready = this.#busy = false;
    this.#watch();
  }

  #mayRestart() {
    const now = performance.now();
    this.#restartTimes = this.#restartTimes.filter((time) => now - time < RESTART_MEMORY_MS);
    return this.#restartTimes.push(now) <= MOST_RESTARTS;
  }
}
