// Starting up: cards on the table at once, then Python behind them. Also after a worker is lost.

import { EngineRestarted } from "../engine/client.js";
import { Refusal } from "../engine/requests.js";
import { alertOf, say } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { refusalOf, t } from "../words/words.js";
import { asksForToday, linkIn, listenForLinks, showAddress } from "./address.js";
import { firstDeal } from "./loading.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Loading } from "./loading.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Journal } from "../store/journal.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

/** @typedef {{session: Session, journal: Journal, settings: Settings, dealing: Dealing, board: Board, loading: Loading, pause(): unknown, openToday(): unknown}} Needs */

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
  /** Whether the table shows cards that Python has yet to answer for. */
  #early = false;
  #needs;

  /** @param {Needs} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  async run() {
    const { session, journal, board, dealing, loading, openToday } = this.#needs;
    const link = linkIn(location.href);
    const today = asksForToday(location.href);
    const stored = journal.read();
    loading.show(link);
    if (stored || link) session.requests.engine.start();
    if (link) board.show(COMING);
    else {
      journal.value.snapshot = stored ?? (await firstDeal());
      this.#showEarly();
      session.requests.engine.start();
    }
    await this.#open(link);
    showAddress(session.snapshot?.address);
    session.follow(({ address }) => showAddress(address));
    listenForLinks((url) => dealing.typed(url).catch(reportBadLink), openToday);
    if (today) openToday();
  }

  /** The worker was lost, and a new one is on its way. */
  async again() {
    const { session } = this.#needs;
    if (!session.ready) return; // #open is still at work, and tries again by itself
    session.suspend();
    this.#needs.loading.show(null);
    session.keepTime();
    await this.#open(session.snapshot?.address ?? null);
    say(t("engine-restarted"));
  }

  /** One legal move can be made before Python is up. @param {string} move */
  queueMove(move) {
    const { session, journal } = this.#needs;
    if (!this.#early || !session.showAhead(move)) return say(t("still-loading"));
    journal.note({ queued: move });
  }

  #showEarly() {
    const { session, journal, pause } = this.#needs;
    const { snapshot, queued, ms, paused } = journal.value;
    if (!snapshot) return;
    this.#early = true;
    const time = Math.max(snapshot.ms, Number(ms) || 0);
    session.adopt({ ...snapshot, stage: "game", revision: undefined, finish: null, ms: time });
    if (typeof queued === "string") session.showAhead(queued);
    if (paused) pause();
  }

  /** @param {string | null} link */
  async #open(link) {
    const { session, dealing } = this.#needs;
    while (!session.ready) {
      try {
        const answer = await this.#ask(link);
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
    this.#early = false;
    const { autoHome, watchVerdict } = settings.values;
    try {
      return await session.requests.ask("start.open", session.context(), {
        ...{ autoHome, watchVerdict, link },
        ...this.#needs.dealing.choices,
        journals: journal.texts(),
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
