// Requests to Python, short and long alike, as promises.

import { Engine } from "./client.js";

/** @import { Listeners } from "./types.d.ts" */

/** Python said no. */
export class Refusal extends Error {
  /** @param {{code: string, details: object, message: string}} error */
  constructor({ code, details, message }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export class Python {
  /** @type {Map<number, {end(answer: any): void, onProgress?: (event: any) => void}>} */
  #waiting = new Map();
  #tickets = 0;
  #absorb;

  /**
   * @param {Omit<Listeners, "onEvent">} listeners
   * @param {(answer: any, request?: any) => void} absorb sees every answer and event, in order
   */
  constructor(listeners, absorb) {
    this.#absorb = absorb;
    this.engine = new Engine({
      ...listeners,
      onEvent: (event) => this.#hear(event),
      onRestart: () => {
        for (const { end } of this.#waiting.values()) end({ cancelled: true });
        listeners.onRestart();
      },
    });
  }

  /**
   * Long work that a change of position cancels is refused as "stale", like a late request.
   * @param {object} request @param {(event: any) => void} [onProgress] @returns {Promise<any>}
   */
  async ask(request, onProgress) {
    const ticket = ++this.#tickets;
    const ended = new Promise((end) => this.#waiting.set(ticket, { end, onProgress }));
    try {
      const first = await this.engine.ask({ ...request, ticket });
      this.#absorb(first, request);
      for (const event of first.events) this.#hear(event);
      const answer = first.pending ? await ended : first;
      if (answer.cancelled) throw new Refusal({ code: "stale", details: {}, message: "cancelled" });
      if (answer.error) throw new Refusal(answer.error);
      return answer;
    } finally {
      this.#waiting.delete(ticket);
    }
  }

  /** @param {any} event */
  #hear(event) {
    this.#absorb(event);
    const waiter = this.#waiting.get(event.ticket);
    if (event.done) waiter?.end(event);
    else waiter?.onProgress?.(event);
  }
}
