// What the player sees while Python loads, or when it cannot.

import { fetchJson } from "../engine/files.js";
import { GAMES } from "../engine/games.js";
import { button, byId, el } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { t, titleOf } from "../words/words.js";
import { gameIn } from "./address.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Session } from "../session/session.js" */

/** A first deal that takes longer than this only holds Python up. */
const FIRST_DEAL_PATIENCE_MS = 4000;

/** A download that is less than half done by now leaves time to read the rules. */
const SLOW_MS = 2500;

export class Loading {
  #label = t("loading");
  #progress = el("progress", { max: 1, value: 0, "aria-label": t("loading") });
  #failedBefore = false;
  /** @type {HTMLElement | null} */
  #rules = null;
  #began = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {string | null} link what the page was opened with */
  show(link) {
    this.#began = performance.now();
    this.#label = link ? comingFrom(link) : t("loading");
    byId("table").setAttribute("aria-busy", "true");
    this.#showLoading();
  }

  end() {
    this.#rules?.remove();
    byId("loading").replaceChildren();
    byId("table").setAttribute("aria-busy", "false");
  }

  /** @param {number} fraction */
  progress(fraction) {
    this.#progress.value = fraction;
    if (fraction < 0.5 && performance.now() - this.#began > SLOW_MS) this.#offerRules();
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

  #offerRules() {
    if (this.#rules) return;
    const game = this.#session.snapshot?.game ?? gameIn(location.href);
    this.#rules = el(
      "aside",
      { class: "meanwhile", "aria-label": t("help-title") },
      el("h2", {}, t("help-title")),
      iconButton("close", t("close"), () => this.#rules?.remove()),
      el("p", {}, t("help-all-aim")),
      el("p", {}, t(`help-rule-${game}`)),
      el("p", {}, t("help-all-moving")),
    );
    byId("messages").prepend(this.#rules);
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
