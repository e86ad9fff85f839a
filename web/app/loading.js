// What the player sees while Python loads, or when it cannot.

import { fetchJson } from "../engine/files.js";
import { GAMES } from "../engine/games.js";
import { button, byId, el, setText } from "../ui/dom.js";
import { t, titleOf } from "../words/words.js";

/** @import { Book } from "../session/opening.js" */
/** @import { Session } from "../session/session.js" */

/** A book that takes longer than this only holds Python up. */
const BOOK_PATIENCE_MS = 4000;

export class Loading {
  #label = el("span");
  // A screen reader has the bar's value, and need not hear every step.
  #share = el("span", { "aria-hidden": "true" });
  #progress = el("progress", { max: 1, value: 0, "aria-label": t("loading") });
  #line = el("p", { class: "progress" }, this.#label, this.#progress, this.#share);
  #failedBefore = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.follow((snapshot) => {
      if (snapshot !== session.snapshot || snapshot.revision !== undefined) return;
      const atEdge = snapshot.state === "playing" && !Object.keys(snapshot.legal).length;
      setText(this.#label, t(atEdge ? "loading-edge" : "loading"));
      this.#line.classList.toggle("awaited", atEdge);
    });
  }

  /** @param {string | null} link what the page was opened with */
  show(link) {
    setText(this.#label, link ? comingFrom(link) : t("loading"));
    byId("table").setAttribute("aria-busy", "true");
    this.#showLoading();
  }

  end() {
    byId("loading").replaceChildren();
    byId("table").setAttribute("aria-busy", "false");
  }

  /** @param {number} fraction */
  progress(fraction) {
    this.#progress.value = fraction;
    setText(this.#share, t("loading-share", { fraction }));
  }

  /** @param {{kind: string, detail: string}} failure */
  fail({ kind, detail }) {
    const session = this.#session;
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
    byId("loading").replaceChildren(this.#line);
  }
}

/** Names the deal only where the link is in its plainest form. @param {string} link */
function comingFrom(link) {
  const [, name, deal = null] =
    /\?game=(\w+)&(?:deal=(\d{1,20})|daily=[\d-]+)(?:&|#[mf]|$)/.exec(link) ?? [];
  const game = GAMES.find((each) => each === name);
  return game ? t("loading-deal", { title: titleOf({ game, deal }) }) : t("loading-link");
}

/**
 * A game's first deal with its opening book, or null to let Python deal.
 * @param {string} game @returns {Promise<Book | null>}
 */
export function fetchBook(game) {
  return new Promise((resolve) => {
    setTimeout(resolve, BOOK_PATIENCE_MS, null);
    fetchJson(new URL(`../books/${game}.json`, import.meta.url)).then(resolve, () => resolve(null));
  });
}
