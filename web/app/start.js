// Starting up: cards on the table at once, then Python behind them. Also after a worker is lost.

import { EngineRestarted } from "../engine/client.js";
import { Refusal } from "../engine/requests.js";
import { button, byId, el } from "../ui/dom.js";
import { alertOf, say } from "../ui/messages.js";
import { refusalOf, shown, t } from "../words/words.js";

/** @import { App } from "./app.js" */
/** @import { Journal } from "../store/keeper.js" */
/** @import { Entry, Snapshot, Variant } from "./types.js" */

export class Start {
  /** What is on the table while Python loads. @type {Journal | null} */
  #journal = null;
  #progress = el("progress", { max: 1, value: 0, "aria-label": t("loading") });
  #failedBefore = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  async run() {
    const { session, keeper } = this.#app;
    const link = linkInAddress();
    const journal = keeper.readJournal();
    this.#showLoading();
    if (journal || link) session.python.engine.start();
    if (!link) {
      this.#journal = journal ?? (await firstDeal());
      if (this.#journal) this.#showEarly(this.#journal);
      session.python.engine.start();
    }
    await this.#seat(await keeper.candidates(), link);
  }

  /** The worker was lost, and a new one is on its way. */
  async again() {
    const { session, keeper } = this.#app;
    if (!session.ready) return; // #seat is still at work, and tries again by itself
    session.suspend();
    byId("table").setAttribute("aria-busy", "true");
    this.#journal = null;
    this.#showLoading();
    keeper.keepTime(session.clock.ms);
    await this.#seat(keeper.entry ? [keeper.entry] : [], null);
    say(t("engine-restarted"));
  }

  /** One legal move can be made before Python is up. @param {string} move */
  queueMove(move) {
    const { session, keeper } = this.#app;
    if (!this.#journal || !session.showAhead(move)) return say(t("still-loading"));
    this.#journal.queued = move;
    keeper.writeJournal(this.#journal);
  }

  /** @param {number} fraction */
  progress(fraction) {
    this.#progress.value = fraction;
  }

  /** @param {{kind: string, detail: string}} failure */
  fail({ kind, detail }) {
    // A file that stays missing may belong to a build that the host has since replaced.
    const hopeless = kind === "download" && this.#failedBefore && !this.#app.keeper.entry;
    this.#failedBefore = true;
    const retry = button(t("retry"), () => {
      if (hopeless && navigator.onLine) return location.reload();
      this.#showLoading();
      this.#app.session.python.engine.start();
    });
    const text = el("p", {}, t(`failure-${kind}`, { detail }));
    byId("loading").replaceChildren(el("div", { class: "message" }, text, retry));
  }

  #showLoading() {
    const label = el("span", {}, t("loading"));
    byId("loading").replaceChildren(el("p", { class: "progress" }, label, this.#progress));
  }

  /** @param {Journal} journal */
  #showEarly({ snapshot, entry, queued }) {
    const { session } = this.#app;
    session.adopt({ ...snapshot, revision: undefined, finish: null, ms: entry?.ms ?? 0 });
    if (queued) session.showAhead(queued);
  }

  /** @param {Entry[]} candidates @param {string | null} link */
  async #seat(candidates, link) {
    const { session, keeper } = this.#app;
    while (!session.ready) {
      try {
        await this.#ask("configure", this.#app.preferences());
        await session.showingOnce(() => this.#reopen(candidates));
        const settled = link !== null && (await this.#followLink(link));
        if (!settled && !keeper.entry) await this.#deal("alaska");
        session.resume();
      } catch (error) {
        if (!(error instanceof EngineRestarted)) throw error;
      }
    }
    if (link) history.replaceState(null, "", location.pathname);
    byId("loading").replaceChildren();
    byId("table").setAttribute("aria-busy", "false");
  }

  /** Give Python the game that is on show, and the move queued on it. @param {Entry[]} candidates */
  async #reopen(candidates) {
    const early = this.#journal;
    /** @type {Entry | undefined} */
    let opened;
    // Opening one copy writes over the others, so the damaged ones go aside first.
    for (const entry of candidates) {
      try {
        await this.#ask("check", { entry });
        opened ??= entry;
      } catch (error) {
        this.#app.dealing.setAside(entry, error);
      }
    }
    if (opened) await this.#ask("open", { entry: opened });
    if (!opened && early && !early.entry) {
      const { game, deal } = early.snapshot;
      await this.#ask("deal", { game, text: deal }).catch(ignore);
    }
    if (early?.queued && opened?.stage === early.entry?.stage) {
      await this.#ask("play", { move: early.queued }).catch(ignore);
    }
  }

  /** False if the link was refused. @param {string} text */
  async #followLink(text) {
    try {
      const answer = await this.#ask("deal", { game: "alaska", text });
      if (answer.chooseGame) await this.#deal(answer.chooseGame);
      else if (answer.left) this.#app.dealing.tell(answer);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      alertOf(shown("bad-link", { why: refusalOf(error) }));
      return false;
    }
  }

  /** @param {Variant} game */
  async #deal(game) {
    const { archive, settings, dealing } = this.#app;
    const had = await archive.dealt(game);
    const answer = await this.#ask("new", { game, level: settings.values.level, had });
    if (answer.left) dealing.tell(answer);
  }

  /** Past the gate at which the player's requests wait. @param {string} op @param {object} details */
  #ask(op, details) {
    return this.#app.session.python.ask({ op, ...details });
  }
}

/** A stored snapshot that Python does not accept costs only the early move. @param {unknown} error */
function ignore(error) {
  if (!(error instanceof Refusal)) throw error;
}

function linkInAddress() {
  return /[?&#](game|deal|seed|moves)=/i.test(location.href) ? location.href : null;
}

/** One of the deals that the build prepared for a first visit. @returns {Promise<Journal | null>} */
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
