// Starting up: cards on the table at once, then Python behind them. Also after a worker is lost.

import { EngineRestarted } from "../engine/client.js";
import { Refusal } from "../engine/requests.js";
import { alertOf, say } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { refusalOf, t } from "../words/words.js";
import { linkIn, listenForLinks, showAddress } from "./address.js";
import { firstDeal } from "./loading.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Loading } from "./loading.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Journal, Page } from "../store/journal.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

/** @typedef {{session: Session, journal: Journal, settings: Settings, dealing: Dealing, board: Board, loading: Loading}} Needs */

/** A deal with every card face down, for a link that only Python can read. @type {Snapshot} */
const COMING = {
  id: "",
  stage: "game",
  game: "alaska",
  deal: null,
  daily: null,
  practice: false,
  columns: [1, 6, 7, 8, 9, 10, 11].map((hidden) => ({ hidden, cards: [] })),
  foundations: { C: [], D: [], H: [], S: [] },
  legal: {},
  taps: {},
  state: "playing",
  moves: 0,
  length: 0,
  ms: 0,
};

export class Start {
  /** What is on the table while Python loads. @type {Page | null} */
  #early = null;
  #needs;

  /** @param {Needs} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  async run() {
    const { session, journal, board, dealing, loading } = this.#needs;
    const link = linkIn(location.href);
    const page = journal.read();
    loading.show(link);
    if (page || link) session.requests.engine.start();
    if (link) board.show(COMING);
    else {
      this.#early =
        page ??
        (await firstDeal().then((snapshot) => snapshot && { entry: null, snapshot, queued: null }));
      if (this.#early) this.#showEarly(this.#early);
      session.requests.engine.start();
    }
    await this.#seat(link);
    showAddress(session.snapshot?.address);
    session.follow(({ address }) => showAddress(address));
    listenForLinks((url) => dealing.typed(url).catch(reportBadLink));
  }

  /** The worker was lost, and a new one is on its way. */
  async again() {
    const { session } = this.#needs;
    if (!session.ready) return; // #seat is still at work, and tries again by itself
    session.suspend();
    this.#early = null;
    this.#needs.loading.show(null);
    session.keepTime();
    await this.#seat(session.snapshot?.address ?? null);
    say(t("engine-restarted"));
  }

  /** One legal move can be made before Python is up. @param {string} move */
  queueMove(move) {
    const { session, journal } = this.#needs;
    if (!this.#early || !session.showAhead(move)) return say(t("still-loading"));
    this.#early.queued = move;
    journal.write(this.#early);
  }

  /** @param {Page} page */
  #showEarly({ snapshot, entry, queued }) {
    const { session } = this.#needs;
    const ms = Number.isFinite(entry?.ms) ? Number(entry?.ms) : 0;
    session.adopt({ ...snapshot, stage: "game", revision: undefined, finish: null, ms });
    if (queued) session.showAhead(queued);
  }

  /** @param {string | null} link */
  async #seat(link) {
    const { session, journal, dealing } = this.#needs;
    while (!session.ready) {
      try {
        const answer = await this.#ask(link);
        journal.handedOver();
        session.resume();
        if (answer.badLink) reportBadLink(new Refusal(answer.badLink));
        else if (link) dealing.tell(answer, { quietly: true });
      } catch (error) {
        const cancelled = error instanceof Refusal && error.code === "stale";
        if (!(cancelled || error instanceof EngineRestarted)) throw error;
      }
    }
    this.#needs.loading.end();
  }

  /** Past the gate at which the player's requests wait. @param {string | null} link */
  async #ask(link) {
    const { session, journal, settings } = this.#needs;
    // Until Python is up, a move can still be queued and a setting changed.
    await session.requests.engine.ask({ op: "ping" });
    const early = this.#early;
    this.#early = null;
    const { autoHome, watchVerdict, level, faceUp } = settings.values;
    try {
      return await session.requests.ask("deal.start", session.context(), {
        ...{ autoHome, watchVerdict, level, faceUp },
        ...journal.contents(),
        first: early && !early.entry ? early.snapshot.deal : null,
        queued: early?.queued,
        link,
      });
    } catch (error) {
      this.#early = early;
      throw error;
    }
  }
}

/** @param {unknown} error */
function reportBadLink(error) {
  if (!(error instanceof Refusal) || error.code === "stale") throw error;
  alertOf(shown("bad-link", { why: refusalOf(error) }));
}
