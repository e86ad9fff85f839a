// The panel of the analysis board. It draws what the snapshot says, and keeps no findings itself.

import { PanelFrame } from "../actions/panel.js";
import { shareMoves } from "../actions/sharing.js";
import { rulesAtAGlance } from "../dialogs/rules.js";
import { button, el, enable, setText } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { overTable } from "../ui/layers.js";
import { t, titleOf } from "../words/words.js";
import { paragraph } from "./cause.js";
import { marksOf, NO_MARKS } from "./marks.js";
import { Playback } from "./playback.js";
import { remarksOf } from "./remarks.js";
import { Score } from "./score.js";
import { isBeforeFinding, isInGame, isOwnLine, lossAt, shortcutAt, verdictAt } from "./subjects.js";
import { Timeline } from "./timeline.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Analysis } from "../engine/protocol/analysis.d.ts" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Needs } from "../actions/panel.js" */
/** @import { Remark } from "./remarks.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export class Panel {
  #said = "";
  /** Ends the layer that Back closes while the coach shows something. @type {(() => void) | null} */
  #leaveAside = null;
  #needs;
  #playback;
  #timeline;
  #score;
  #actions;

  #kind = el("span", { class: "kind" });
  #game = el("span");
  #step = el("b", { class: "step-count" });
  #notes = el("p", { class: "notes" });
  #rate = this.#switch("rate", "rate");
  #reveal = this.#switch("reveal", "eye");
  #findings = el("div", {
    class: "findings",
    role: "status",
    tabindex: 0,
    "aria-label": t("review-findings"),
  });
  #frame = new PanelFrame("replay", "replaying", () => this.#needs.dealing.back());

  /** @param {Needs} needs */
  constructor(needs) {
    const { session, dealing } = needs;
    const redraw = () => session.snapshot && this.#draw(session.snapshot);
    const playback = new Playback(needs, redraw);
    this.#needs = needs;
    this.#playback = playback;
    this.#timeline = new Timeline(playback, (move) => session.change("play.move", { move }));
    this.#score = new Score((index) => playback.seek(index));
    const primary = { class: "primary" };
    this.#actions = {
      review: button(t("review"), () => session.ask("analysis.review"), primary),
      why: button(t("review-show-why"), () => session.change("analysis.show-why"), primary),
      previous: button(t("steps-previous"), () => this.#stepBy(-1)),
      next: button(t("steps-next"), () => this.#stepBy(1), primary),
      // At the last step this takes the place of Next, so that one tap too many does no harm.
      done: button(t("steps-done"), () => session.change("analysis.return")),
      lesson: button(t("review-lesson"), () => session.change("analysis.lesson"), {
        class: "short",
      }),
      back: button(t("review-return"), () => session.change("analysis.return")),
      shortcut: button(t("review-next-shortcut"), () => this.#nextShortcut()),
      crossroads: button(t("review-next-crossroads"), () => this.#nextCrossroads()),
      win: button(t("review-show-win"), () => playback.watch("analysis.show-win")),
      deal: button(t("replay-play-deal"), () => this.#playDeal()),
      play: button(t("replay-play"), async () =>
        dealing.tell(await session.change("analysis.play-from-here")),
      ),
    };
    this.#frame.root.append(
      el(
        "div",
        { class: "heading" },
        el("h2", { id: "replay-title" }, this.#kind, this.#game),
        this.#step,
        this.#rate,
        this.#reveal,
        iconButton("share", t("review-share"), () => shareMoves(session)),
        iconButton("close", t("replay-close"), () => dealing.back()),
      ),
      ...this.#timeline.rows,
      this.#findings,
      this.#notes,
      el("div", { class: "buttons" }, ...Object.values(this.#actions)),
      this.#score.root,
    );
    // The arrow keys turn the steps of Show me why, wherever a click has left the focus.
    const turnStep = (/** @type {KeyboardEvent} */ event) => {
      const by = !event.altKey && !document.querySelector("dialog[open]") && ARROWS[event.key];
      if (!by || !session.snapshot?.analysis?.why) return;
      event.stopPropagation();
      this.#stepBy(by);
    };
    document.addEventListener("keydown", turnStep, { capture: true });
    session.follow((snapshot) => this.#draw(snapshot));
    window.addEventListener("resize", redraw); // There may be room for the score now.
    redraw();
  }

  /** @param {"rate" | "reveal"} name @param {IconName} picture */
  #switch(name, picture) {
    const flip = () => {
      const { session } = this.#needs;
      return session.change("analysis.switch", { [name]: !session.snapshot?.analysis?.[name] });
    };
    return button([icon(picture), t(`review-switch-${name}`)], flip, { class: "flip" });
  }

  /** @param {Snapshot} snapshot */
  #draw(snapshot) {
    const { analysis, moves } = snapshot;
    // A move that is shown ahead of Python's answer still carries the last position's findings.
    if (snapshot !== this.#needs.session.snapshot) return;
    if (this.#frame.follow(analysis?.serial)) this.#needs.board.mark(NO_MARKS);
    this.#followAside(Boolean(analysis && !isOwnLine(analysis)));
    if (!analysis) return;
    const { why, review } = analysis;
    setText(this.#kind, `${t(review ? "review" : "replay")} · `);
    setText(this.#game, titleOf(snapshot));
    setText(this.#step, why ? t("steps-count", { at: why.at + 1, count: why.count }) : "");
    this.#frame.root.classList.toggle("explaining", Boolean(why));
    this.#frame.root.classList.toggle("at-loss", Boolean(lossAt(analysis, moves)));
    this.#rate.setAttribute("aria-pressed", String(analysis.rate));
    this.#reveal.setAttribute("aria-pressed", String(analysis.reveal));
    enable(this.#reveal, !snapshot.faceUp);
    this.#timeline.draw(snapshot, analysis);
    const remarks = remarksOf(analysis, moves);
    if (snapshot.spoils && analysis.endsWon && !why) remarks.splice(1, 0, { id: "replay-spoils" });
    const newcomer = !review && !this.#needs.settings.knowsRules(snapshot.game);
    this.#tell(remarks, newcomer ? snapshot.game : null);
    setText(this.#notes, snapshot.anyCard ? t("setting-anyCard") : "");
    this.#offer(snapshot, analysis);
    this.#score.draw(analysis, moves);
    this.#needs.board.mark(marksOf(analysis, moves));
  }

  /** @param {boolean} open */
  #followAside(open) {
    if (open === Boolean(this.#leaveAside)) return;
    this.#frame.root.classList.toggle("aside", open);
    this.#leaveAside?.();
    this.#leaveAside = open ? overTable(() => this.#needs.session.change("analysis.return")) : null;
  }

  /** @param {Remark[]} remarks @param {string | null} newGame whose rule the player has yet to learn */
  #tell(remarks, newGame) {
    const said = JSON.stringify([remarks, newGame]);
    if (said === this.#said) return;
    this.#said = said;
    if (this.#findings.contains(document.activeElement)) this.#findings.focus();
    this.#findings.replaceChildren(
      ...remarks.map(({ id, values, more = [], tone, goTo, watch }) => {
        const go = (/** @type {number} */ index) =>
          button(t("review-go-to", { at: index + 1 }), () => this.#goTo(index));
        const text = paragraph([{ id, values }, ...more]);
        const show = () => this.#playback.watch("analysis.show-short");
        const offer = watch ? button(t("review-show-short"), show) : goTo !== undefined && go(goTo);
        return el("p", { class: tone }, text, offer);
      }),
      newGame ? rulesAtAGlance(newGame, "goesOn") : "",
    );
    this.#findings.scrollTop = 0;
  }

  /** @param {Snapshot} snapshot @param {Analysis} analysis */
  #offer({ moves, address, deal }, analysis) {
    const { review, won, cause, lesson, why } = analysis;
    const verdict = verdictAt(analysis, moves);
    const [own, inGame] = [isOwnLine(analysis), isInGame(analysis, moves)];
    const atLoss = lossAt(analysis, moves) !== null;
    const lastStep = why && why.at === why.count - 1;
    const offered = {
      review: !review && inGame,
      why: own && cause,
      previous: why,
      next: why && !lastStep,
      lesson: lesson && (lastStep || atLoss),
      done: why,
      back: !inGame && !why,
      shortcut: inGame && review?.waste,
      crossroads: inGame && review?.stops.length,
      win: own && verdict === "winnable" && !won && !(inGame && review?.ending === "won"),
      deal: address && deal && inGame && !(moves && isBeforeFinding(analysis, moves)),
      play: !why,
    };
    for (const [name, control] of Object.entries(this.#actions)) {
      const hidden = !offered[/** @type {keyof typeof offered} */ (name)];
      if (hidden && control === document.activeElement) this.#frame.root.focus();
      control.hidden = hidden;
    }
    enable(this.#actions.play, !won);
    enable(this.#actions.previous, Boolean(why?.at));
  }

  /** @param {number} by */
  #stepBy(by) {
    const { session } = this.#needs;
    const why = session.snapshot?.analysis?.why;
    return why && session.change("analysis.show-why", { step: Math.max(why.at + by, 0) });
  }

  /** @param {number} index */
  #goTo(index) {
    return this.#needs.session.change("analysis.seek", { index, inGame: true });
  }

  #nextCrossroads() {
    const { moves = 0, analysis } = this.#needs.session.snapshot ?? {};
    const stops = analysis?.review?.stops ?? [];
    return this.#goTo(stops.find((index) => index > moves) ?? stops[0] ?? 0);
  }

  /** The largest comes first. */
  #nextShortcut() {
    const { moves = 0, analysis } = this.#needs.session.snapshot ?? {};
    const stretches = analysis?.review?.waste?.stretches ?? [];
    const seen = (analysis && shortcutAt(analysis, moves)?.rank) ?? 0;
    return this.#goTo(stretches[seen % stretches.length]?.start ?? 0);
  }

  async #playDeal() {
    const { session, dealing } = this.#needs;
    await dealing.typed((await session.ask("play.link", { moves: false })).link);
  }
}
