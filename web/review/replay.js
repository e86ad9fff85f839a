// The panel beside the table while a game is watched or reviewed.

import { button, byId, el, enable, setText } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { focusTable } from "../ui/messages.js";
import { t, titleOf } from "../words/words.js";
import { findings, timeline } from "./findings.js";

/** @import { Needs } from "./index.js" */
/** @import { Review } from "../app/types.js" */

const DEMONSTRATION_STEP_MS = 650;

/** @type {Panel | undefined} */
let panel;

/** @param {Needs} needs */
export function replayPanel(needs) {
  panel ??= new Panel(needs);
  return panel;
}

class Panel {
  /** @type {Review | null} */
  #review = null;
  /** @type {"idle" | "working" | "stopped" | "done"} */
  #stage = "idle";
  /** Which replay this is, so that nothing of an earlier one is shown. @type {number | undefined} */
  #serial;
  /** @type {number | null} */
  #wanted = null;
  #touched = false;
  #timer = 0;
  #needs;

  #title = el("h2", { id: "replay-title" });
  #position = el("p", { class: "position" });
  #colours = el("div", { class: "colours" });
  #slider = el("input", { type: "range", min: 0, "aria-label": t("replay-slider") });
  #previous = iconButton("previous", t("replay-previous"), () => this.step(-1));
  #next = iconButton("next", t("replay-next"), () => this.step(1));
  #legend = el("p", { class: "legend", "aria-hidden": "true" });
  #findings = el("div", {
    class: "findings",
    role: "status",
    tabindex: 0,
    "aria-label": t("review-findings"),
  });
  #play = button("", () => this.#playFromHere(), { class: "primary" });
  #second = button("", () => this.#secondAction().action());
  #root = el("section", { id: "replay", tabindex: -1, "aria-labelledby": "replay-title" });

  /** @param {Needs} needs */
  constructor(needs) {
    this.#needs = needs;
    const close = iconButton("close", t("replay-close"), () => needs.dealing.back());
    for (const kind of ["winnable", "lost", "unknown"]) {
      this.#legend.append(el("span", { class: kind }, t(`review-is-${kind}`)));
    }
    const track = el("div", { class: "track" }, this.#colours, this.#slider);
    this.#root.append(
      el("div", { class: "heading" }, this.#title, close),
      el("div", { class: "scrub" }, this.#previous, track, this.#next),
      this.#position,
      this.#legend,
      this.#findings,
      el("div", { class: "buttons" }, this.#play, this.#second),
    );
    this.#slider.addEventListener("input", () => this.#scrub(this.#slider.valueAsNumber));
    needs.session.follow(() => this.#draw());
    this.#draw();
  }

  async review() {
    const serial = this.#serial;
    if (this.#stage === "working") return;
    this.#stage = "working";
    this.#touched = false;
    this.#tell();
    /** @param {{review?: Review}} event */
    const hear = ({ review }) => {
      if (!review || serial !== this.#serial) return;
      this.#review = review;
      this.#draw();
    };
    try {
      hear(await this.#needs.session.ask("analysis.review", {}, hear));
    } finally {
      if (serial === this.#serial) {
        this.#stage = this.#review?.done ? "done" : "stopped";
        this.#tell();
      }
    }
    const losing = this.#review?.losingIndex;
    if (typeof losing === "number" && !this.#touched) await this.#seek(losing);
  }

  async #playFromHere() {
    this.#needs.dealing.tell(await this.#needs.session.change("analysis.play-from-here"));
  }

  get #snapshot() {
    return this.#needs.session.snapshot;
  }

  #draw() {
    const snapshot = this.#snapshot;
    const replay = snapshot?.replay;
    if (replay?.serial !== this.#serial) return this.#reset(replay?.serial);
    if (!snapshot || !replay) return;
    const { moves, length } = snapshot;
    const review = replay.winFrom === null ? this.#review : null;
    const verdict = review?.verdicts[moves];
    const position = t(replay.lastMove ? "replay-at-move" : "replay-at-start", {
      at: moves,
      length,
      move: replay.lastMove,
    });
    const described = verdict ? `${t(`review-is-${verdict}`)} · ${position}` : position;
    setText(
      this.#title,
      t(this.#review ? "review-title" : "replay-title", { title: titleOf(snapshot) }),
    );
    setText(this.#position, described);
    this.#slider.max = String(length);
    this.#slider.value = String(this.#wanted ?? moves);
    this.#slider.setAttribute("aria-valuetext", described);
    // The slider speaks for itself.
    this.#position.setAttribute(
      "aria-live",
      document.activeElement === this.#slider ? "off" : "polite",
    );
    this.#colours.replaceChildren(...timeline(review?.verdicts ?? []));
    this.#legend.hidden = !review;
    enable(this.#previous, moves > 0);
    enable(this.#next, moves < length);
    setText(this.#play, verdict === "winnable" ? t("replay-retry") : t("replay-play"));
    enable(this.#play, !replay.won);
    const { label, enabled } = this.#secondAction();
    setText(this.#second, label);
    enable(this.#second, enabled);
    this.#needs.board.mark({
      move: review?.losingIndex === moves ? review.betterMove : null,
      blockers: review && moves >= (review.blockedFrom ?? Infinity) ? review.blockers : [],
    });
  }

  /** @param {number | undefined} serial */
  #reset(serial) {
    clearTimeout(this.#timer);
    [this.#serial, this.#review, this.#stage] = [serial, null, "idle"];
    document.body.classList.toggle("replaying", serial !== undefined);
    if (serial === undefined) {
      if (this.#root.contains(document.activeElement)) focusTable();
      this.#root.remove();
      this.#needs.board.mark({ move: null, blockers: [] });
      return;
    }
    byId("table").append(this.#root);
    this.#tell();
    this.#root.focus();
  }

  #tell() {
    const snapshot = this.#snapshot;
    if (typeof snapshot?.replay?.winFrom === "number") {
      this.#findings.replaceChildren(t("review-demonstration"));
    } else if (this.#stage === "done" && this.#review) {
      const won = snapshot?.replay?.endsWon ?? false;
      this.#findings.replaceChildren(...findings(this.#review, won, (index) => this.#scrub(index)));
    } else
      this.#findings.replaceChildren(
        this.#stage === "done" ? "" : t(`review-stage-${this.#stage}`),
      );
    this.#draw();
  }

  #secondAction() {
    const { session } = this.#needs;
    const { replay, moves = 0 } = this.#snapshot ?? {};
    if (typeof replay?.winFrom === "number") {
      return {
        label: t("review-hide-win"),
        enabled: true,
        action: () => this.#demonstrate("hide-win"),
      };
    }
    if (this.#stage === "working") {
      return {
        label: t("review-stop"),
        enabled: true,
        action: () => session.ask("analysis.stop-review"),
      };
    }
    const winnable = this.#review?.verdicts[moves] === "winnable" && !replay?.won;
    if (this.#stage === "done" || winnable) {
      return {
        label: t("review-show-win"),
        enabled: winnable,
        action: () => this.#demonstrate("show-win"),
      };
    }
    return { label: t("review"), enabled: true, action: () => this.review() };
  }

  /** @param {"show-win" | "hide-win"} op */
  async #demonstrate(op) {
    clearTimeout(this.#timer);
    await this.#needs.session.change(`analysis.${op}`);
    this.#tell();
    const advance = () => {
      const { moves = 0, length = 0, replay } = this.#snapshot ?? {};
      if (moves >= length || typeof replay?.winFrom !== "number") return;
      this.#timer = window.setTimeout(
        () => this.#seek(moves + 1).then(() => this.#snapshot?.moves === moves + 1 && advance()),
        DEMONSTRATION_STEP_MS * Math.max(this.#needs.appearance.pace, 0.5),
      );
    };
    advance();
  }

  /** @param {number} by */
  step(by) {
    return this.#scrub(Math.max(0, (this.#wanted ?? this.#snapshot?.moves ?? 0) + by));
  }

  /** The player's own step, which ends any that the panel was making. @param {number} index */
  #scrub(index) {
    clearTimeout(this.#timer);
    this.#touched = true;
    return this.#seek(index);
  }

  /** A fast scrub skips the positions that it has already left. @param {number} index */
  async #seek(index) {
    const seeking = this.#wanted !== null;
    this.#wanted = index;
    if (seeking) return;
    try {
      for (let asked = -1; asked !== this.#wanted; ) {
        asked = this.#wanted;
        await this.#needs.session.change("analysis.seek", { index: asked });
      }
    } finally {
      this.#wanted = null;
    }
  }
}
