// What the player sees while Python loads, or when it cannot.

import { fetchJson } from "../engine/files.js";
import { GAMES } from "../engine/games.js";
import { button, byId, el } from "../ui/dom.js";
import { t, titleOf } from "../words/words.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Session } from "../session/session.js" */

/** A first deal that takes longer than this only holds Python up. */
const FIRST_DEAL_PATIENCE_MS = 4000;

export class Loading {
  #label = t("loading");
  #progress = el("progress", { max: 1, value: 0, "aria-label": t("loading") });
  #failedBefore = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {string | null} link what the page was opened with */
  show(link) {
    this.#label = link ? comingFrom(link) : t("loading");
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
    const label = el("span", {}, this.#label);
    byId("loading").replaceChildren(el("p", { class: "progress" }, label, this.#progress));
  }
}

/** Names the deal only where the link is in its plainest form. @param {string} link */
function comingFrom(link) {
  const [, name, deal = null] =
    /\?game=(\w+)&(?:deal=(\d{1,20})|daily=[\d-]+)(?:&|#m|$)/.exec(link) ?? [];
  const game = GAMES.find((each) => each === name);
  return game ? t("loading-deal", { title: titleOf({ game, deal }) }) : t("loading-link");
}

/**
 * One of the deals that the build prepared for a first visit, or null to let Python deal.
 * @returns {Promise<Snapshot | null>}
 */
export function firstDeal() {
  return new Promise((resolve) => {
    setTimeout(resolve, FIRST_DEAL_PATIENCE_MS, null);
    fetchJson(new URL("../first-deals.json", import.meta.url)).then(
      (deals) => resolve(deals[Math.floor(Math.random() * deals.length)] ?? null),
      () => resolve(null),
    );
  });
}
