// Starting up: cards on the table at once, then Python behind them. Also after a worker is lost.

import { EngineRestarted } from "../engine/client.js";
import { Refusal } from "../engine/requests.js";
import { Opening } from "../session/opening.js";
import { alertOf, say } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { refusalOf, t } from "../words/words.js";
import {
  asksForToday,
  gameIn,
  linkIn,
  listenForLinks,
  namesOnlyGame,
  showAddress,
} from "./address.js";
import { bookmark } from "./bookmark.js";
import { fetchBook } from "./loading.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Loading } from "./loading.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Journal } from "../store/journal.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot, Variant } from "../engine/protocol/shapes.d.ts" */

/** @typedef {{session: Session, journal: Journal, settings: Settings, dealing: Dealing, board: Board, loading: Loading, welcome(game: Variant): unknown, pause(): unknown, openToday(): unknown}} Needs */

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
  #needs;

  /** @param {Needs} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  async run() {
    const { session, board, dealing, loading, welcome, openToday } = this.#needs;
    const link = linkIn(location.href);
    const today = asksForToday(location.href);
    loading.show(link);
    if (!(await this.#showEarly(link))) {
      board.show(COMING);
      if (link && !link.includes("lesson=")) welcome(gameIn(link));
    }
    session.requests.engine.start();
    await this.#open(link);
    const noteWhere = () => {
      showAddress(session.snapshot?.address);
      bookmark.follow(session.snapshot);
    };
    noteWhere();
    session.follow(noteWhere);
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

  /** Show the stored game, or on a first visit the first deal. False if Python must find the cards. @param {string | null} link */
  async #showEarly(link) {
    const { session, journal, pause } = this.#needs;
    let snapshot = journal.read();
    if (bookmark.place || (link && !namesOnlyGame(link))) return false;
    const game = link || !snapshot ? gameIn(location.href) : snapshot.game;
    if (snapshot && snapshot.game !== game) {
      if (!snapshot.first || journal.value.early) return false;
      snapshot = null;
    }
    // The book comes first, since Python's files would take all of a slow network.
    const book = !snapshot || snapshot.first ? await fetchBook(game) : null;
    session.requests.engine.start();
    if (!snapshot && book) {
      snapshot = { ...book.snapshot, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
      journal.value.snapshot = snapshot;
    }
    if (!snapshot) return false;
    const { early, ms, paused } = journal.value;
    const time = Math.max(snapshot.ms, Number(ms) || 0);
    const opening = new Opening(
      { ...snapshot, stage: "game", revision: undefined, finish: null, ms: time },
      book?.snapshot.deal === snapshot.deal ? book.positions : [],
    );
    const steps = Array.isArray(early) ? early : [];
    const known = steps.every((step) => opening.take(String(step)));
    session.openWith(opening);
    // Without its book, the page must not write a shorter list of steps over the stored one.
    if (!known) session.openWith(null);
    if (paused) pause();
    return true;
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

  /** The first request, for which all the player's others wait. @param {string | null} link */
  async #ask(link) {
    const { session, journal, settings } = this.#needs;
    // Until Python is up, moves can still be made and settings changed.
    await session.requests.engine.ask({ op: "ping" });
    session.openWith(null);
    const { autoHome, watchVerdict } = settings.values;
    return session.requests.ask("start.open", session.context(), {
      ...{ autoHome, watchVerdict, link, place: bookmark.place },
      ...this.#needs.dealing.choices,
      journals: journal.texts(),
    });
  }
}

/** @param {unknown} error */
function reportBadLink(error) {
  if (!(error instanceof Refusal) || error.code === "stale") throw error;
  alertOf(shown("bad-link", { why: refusalOf(error) }));
}
