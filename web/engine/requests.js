// Requests to Python, short and long alike, as promises.

import { Engine } from "./client.js";

/** @import { Answer, Arguments, Event, Op, Refused, Update } from "./protocol/index.d.ts" */
/** @import { Query, Stored } from "./protocol/storage.d.ts" */
/** @import { Listeners } from "./types.d.ts" */

/** Python said no. */
export class Refusal extends Error {
  /** @param {Refused} error */
  constructor({ code, details, message }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/**
 * @typedef {object} Host
 * @property {(update: Update) => void} update
 * @property {(query: Query) => Promise<Stored>} serve must answer in the order of asking
 */

export class Requests {
  /** @type {Map<number, (answer: Event) => void>} */
  #waiting = new Map();
  #tickets = 0;
  /** An answer for one worker must not reach the next. */
  #restarts = 0;
  #host;

  /** @param {Omit<Listeners, "onEvent">} listeners @param {Host} host */
  constructor(listeners, host) {
    this.#host = host;
    this.engine = new Engine({
      ...listeners,
      onEvent: (event) => this.#hear(event),
      onRestart: () => {
        this.#restarts++;
        for (const end of this.#waiting.values()) end({ cancelled: true });
        listeners.onRestart();
      },
    });
  }

  /**
   * Long work that a change of position cancels is refused as "stale", like a late request.
   * @template {Op} O
   * @param {O} op @param {object} context sent with every request @param {Arguments<O>} given
   * @returns {Promise<Answer<O>>}
   */
  async ask(op, context, ...given) {
    const [details] = given;
    const ticket = ++this.#tickets;
    /** @type {Promise<Event>} */
    const ended = new Promise((end) => this.#waiting.set(ticket, end));
    try {
      const first = await this.#send({ ...context, ...details, op, ticket });
      const answer = first.pending ? await ended : first;
      if (answer.cancelled) throw new Refusal({ code: "stale", details: {}, message: "cancelled" });
      if (answer.error) throw new Refusal(answer.error);
      return /** @type {Answer<O>} */ (answer);
    } finally {
      this.#waiting.delete(ticket);
    }
  }

  /** @param {object} request */
  async #send(request) {
    const reply = await this.engine.ask(request);
    for (const event of reply.events) this.#hear(event);
    return reply;
  }

  /** @param {Event} event */
  #hear(event) {
    if (event.update) this.#host.update(event.update);
    else if (event.query) this.#serve(event.query);
    else if (event.done) this.#waiting.get(event.ticket ?? 0)?.(event);
  }

  /** @param {Query} query */
  async #serve(query) {
    const restarts = this.#restarts;
    const stored = await this.#host.serve(query);
    if (restarts !== this.#restarts) return;
    const reply = { op: "stored", number: query.number };
    // Python waits for an answer even if it cannot take in what was found.
    const { error } = await this.#send({ ...reply, ...stored });
    if (error) await this.#send({ ...reply, failure: "blocked" });
  }
}
