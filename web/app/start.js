// Starting up: cards on the table at once, then Python behind them. Also after a worker is lost.

import { EngineRestarted } from "../engine/client.js";
import { Refusal } from "../engine/requests.js";
import { button, byId, el } from "../ui/dom.js";
import { alertOf, say } from "../ui/messages.js";
import { refusalOf, shown, t, titleOf } from "../words/words.js";
import { linkIn, listenForLinks, showAddress } from "./address.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Journal, Page } from "../store/journal.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Session } from "./session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

/** @typedef {{session: Session, journal: Journal, settings: Settings, dealing: Dealing, board: Board}} Needs */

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
  #label = t("loading");
  #progress = el("progress", { max: 1, value: 0, "aria-label": t("loading") });
  #failedBefore = false;
  #needs;

  /** @param {Needs} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  async run() {
    const { session, journal, board, dealing } = this.#needs;
    const link = linkIn(location.href);
    const page = journal.read();
    if (link) this.#label = comingFrom(link);
    this.#showLoading();
    if (page || link) session.requests.engine.start();
    if (link) board.show(COMING);
    else {
      this.#early = page ?? (await firstDeal());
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
    byId("table").setAttribute("aria-busy", "true");
    [this.#early, this.#label] = [null, t("loading")];
    this.#showLoading();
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

  /** @param {number} fraction */
  progress(fraction) {
    this.#progress.value = fraction;
  }

  /** @param {{kind: string, detail: string}} failure */
  fail({ kind, detail }) {
    const { session } = this.#needs;
    // A file that stays missing may belong to a build that the host has since replaced.
    const neverStarted = session.snapshot?.revision === undefined;
    const hopeless = kind === "download" && this.#failedBefore && neverStarted;
    this.#failedBefore = true;
    const retry = button(t("retry"), () => {
      if (hopeless && navigator.onLine) return location.reload();
      this.#showLoading();
      session.requests.engine.start();
    });
    const text = el("p", {}, t(`failure-${kind}`, { detail }));
    byId("loading").replaceChildren(el("div", { class: "message" }, text, retry));
  }

  #showLoading() {
    const label = el("span", {}, this.#label);
    byId("loading").replaceChildren(el("p", { class: "progress" }, label, this.#progress));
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
    byId("loading").replaceChildren();
    byId("table").setAttribute("aria-busy", "false");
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

/** Names the deal only where the link is in its plainest form. @param {string} link */
function comingFrom(link) {
  const plain = /\?game=(alaska|russian|yukon)&(?:deal=(\d{1,20})|daily=[\d-]+)(?:&|#m|$)/.exec(
    link,
  );
  if (!plain?.[1]) return t("loading-link");
  return t("loading-deal", { title: titleOf({ game: plain[1], deal: plain[2] ?? null }) });
}

/** One of the deals that the build prepared for a first visit. @returns {Promise<Page | null>} */
async function firstDeal() {
  try {
    /** @type {Snapshot[]} */
    const deals = await (await fetch(new URL("../first-deals.json", import.meta.url))).json();
    const snapshot = deals[Math.floor(Math.random() * deals.length)];
    return snapshot ? { entry: null, snapshot, queued: null } : null;
  } catch {
    return null; // Python will deal instead.
  }
}
