// The slider along a line of moves, coloured by what is proven, and the moves that lead on.

import { button, el, enable, setText } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { shown } from "../ui/shown.js";
import { t } from "../words/words.js";
import { landed } from "./cause.js";
import { isBeforeFinding, isOwnLine, verdictAt } from "./subjects.js";

/** @import { Playback } from "./playback.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Analysis } from "../engine/protocol/analysis.d.ts" */

export class Timeline {
  #at = 0;
  #drawn = { position: "", ways: "" };
  #colours = el("div", { class: "colours" });
  #slider = el("input", { type: "range", min: 0, "aria-label": t("replay-slider") });
  #verdict = el("b");
  #move = el("span");
  #position = el("p", { class: "position" }, this.#verdict, this.#move);
  #ways = el("div", { class: "ways", role: "group", "aria-label": t("review-ways") });
  #start;
  #previous;
  #next;
  #toggle;
  #playback;
  #play;

  /** @param {Playback} playback @param {(move: string) => unknown} play */
  constructor(playback, play) {
    /** @param {number} index */
    const go = (index) => {
      this.#at = Math.max(0, Math.min(index, Number(this.#slider.max)));
      return playback.seek(this.#at);
    };
    this.#playback = playback;
    this.#play = play;
    this.#toggle = iconButton("play", t("replay-run"), () => playback.toggle());
    this.#start = iconButton("start", t("replay-start"), () => go(0));
    this.#previous = iconButton("previous", t("replay-previous"), () => go(this.#at - 1));
    this.#next = iconButton("next", t("replay-next"), () => go(this.#at + 1));
    this.#slider.addEventListener("input", () => go(this.#slider.valueAsNumber));
    const track = el("div", { class: "track" }, this.#colours, this.#slider);
    this.rows = [
      el("div", { class: "scrub" }, this.#start, this.#previous, track, this.#next, this.#toggle),
      el("div", { class: "place" }, this.#position, this.#ways),
    ];
  }

  /** @param {Snapshot} snapshot @param {Analysis} analysis */
  draw({ moves, length }, analysis) {
    const { wanted, playing } = this.#playback;
    const label = t(playing ? "replay-pause" : "replay-run");
    if (label !== this.#toggle.title) {
      Object.assign(this.#toggle, { title: label }).setAttribute("aria-label", label);
      this.#toggle.replaceChildren(icon(playing ? "pause" : "play"));
    }
    enable(this.#toggle, length > 0);
    this.#at = wanted ?? moves;
    this.#slider.max = String(length);
    this.#slider.value = String(this.#at);
    enable(this.#start, moves > 0);
    enable(this.#previous, moves > 0);
    enable(this.#next, moves < length);
    const marks = [colours, shortcuts, ticks].flatMap((draw) => draw(analysis, length));
    this.#colours.replaceChildren(...marks);
    this.#drawPosition(moves, analysis);
    this.#drawWays(analysis);
  }

  /** @param {number} at @param {Analysis} analysis */
  #drawPosition(at, analysis) {
    const { last, review, rate, played: length } = analysis;
    const verdict = review || rate ? `${t(`review-is-${verdictAt(analysis, at)}`)} · ` : "";
    // A finding gives the number of the next move, and so does this line beside it.
    const before = isBeforeFinding(analysis, at);
    const id = before ? "replay-before" : `replay-at-${last?.kind ?? "start"}`;
    const values = { at: before ? at + 1 : at, length, move: last && landed(last) };
    const spoken = t(id, values);
    this.#slider.setAttribute("aria-valuetext", verdict + spoken);
    // The slider speaks for itself, and Play is too quick to be read out.
    const quiet = document.activeElement === this.#slider || this.#playback.playing;
    this.#position.setAttribute("aria-live", quiet ? "off" : "polite");
    setText(this.#verdict, verdict);
    if (spoken !== this.#drawn.position) this.#move.replaceChildren(shown(id, values));
    this.#drawn.position = spoken;
  }

  /** Only where there is a choice, or a way that Next does not take. @param {Analysis} analysis */
  #drawWays(analysis) {
    const { ways } = analysis;
    const offered = isOwnLine(analysis) && ways.some(({ chosen }) => !chosen) ? ways : [];
    const key = JSON.stringify(offered);
    if (key === this.#drawn.ways) return;
    this.#drawn.ways = key;
    this.#ways.parentElement?.classList.toggle("forked", offered.length > 0);
    if (this.#ways.contains(document.activeElement)) this.#slider.focus();
    this.#ways.replaceChildren(
      ...offered.map((way) =>
        button(shown(`review-way-${way.kind}`, { move: landed(way) }), () => this.#play(way.move), {
          class: way.kind,
          "aria-current": way.chosen && "true",
        }),
      ),
    );
  }
}

/** One stretch of colour for each verdict. @param {Analysis} analysis @param {number} length */
function colours({ winnable, lost }, length) {
  // A position is a point of the slider, so a stretch ends half a move beyond it.
  const edge = (/** @type {number} */ index) =>
    length ? Math.max(0, Math.min(index - 0.5, length)) / length : index;
  const sizes = {
    winnable: edge(winnable),
    unknown: edge(lost) - edge(winnable),
    lost: 1 - edge(lost),
  };
  return Object.entries(sizes).map(([verdict, size]) => {
    const stretch = el("span", { class: verdict });
    stretch.style.width = `${size * 100}%`;
    return stretch;
  });
}

/** A bar over each stretch that could be shorter. @param {Analysis} analysis @param {number} length */
function shortcuts({ review, line }, length) {
  return (line === "game" ? (review?.waste?.stretches ?? []) : []).map(({ start, end }) => {
    const bar = el("b");
    bar.style.left = `${(100 * start) / length}%`;
    bar.style.width = `${(100 * (end - start)) / length}%`;
    return bar;
  });
}

/** The crossroads, or else where the line leaves the game. @param {Analysis} analysis @param {number} length */
function ticks({ review, line, branch }, length) {
  return (line === "game" ? (review?.stops ?? []) : [branch]).map((index) => {
    const tick = el("i");
    tick.style.left = `${(100 * index) / (length || 1)}%`;
    return tick;
  });
}
