// The panel beside the table while a lesson, a puzzle or a past mistake is played.

import { fetchPuzzles, openPuzzle } from "../actions/learning.js";
import { PanelFrame } from "../actions/panel.js";
import { causeSentence } from "../review/cause.js";
import { share } from "../ui/clipboard.js";
import { button, el, enable, setText } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { focusTable } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { landing, t } from "../words/words.js";
import { openContents } from "./contents.js";
import { actionsOf, isWrong, messagesOf } from "./remarks.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Exercise } from "../engine/protocol/learning.d.ts" */
/** @import { Needs } from "../actions/panel.js" */
/** @import { Action } from "./remarks.js" */

/** A move is nearly always judged sooner, and "Thinking…" would only flicker. */
const PATIENCE_MS = 300;

/** Once made, it follows the table by itself. */
export class Panel {
  #told = "";
  #timer = 0;
  #needs;

  #title = el("h2", { id: "exercise-title" });
  #place = el("small");
  #text = el("p", { id: "exercise-text", role: "status" });
  #share = iconButton("share", t("puzzle-share"), () => this.#sharePuzzle());
  #row = el("div", { class: "buttons" });
  #frame = new PanelFrame("exercise", "learning", () => this.#needs.dealing.back());
  /** @type {Record<Action, HTMLButtonElement>} */
  #buttons;

  /** @param {Needs} needs */
  constructor(needs) {
    const { session, playing, dealing } = needs;
    this.#needs = needs;
    this.#buttons = {
      nudge: button(t("learn-nudge"), () => session.change("learning.nudge")),
      takeBack: button(t("learn-take-back"), () => session.change("learning.take-back")),
      reveal: button(t("learn-solution"), () => session.change("learning.reveal")),
      back: iconButton("previous", t("learn-previous-move"), () => playing.step("undo")),
      forward: iconButton("next", t("learn-next-move"), () => playing.step("redo")),
      playOn: button(t("learn-play-on"), async () =>
        dealing.tell(await session.change("learning.play-on")),
      ),
      easy: button(t("lesson-easy"), () => dealing.newDealAt("easy")),
      next: button("", () => this.#next().run()),
    };
    this.#row.append(...Object.values(this.#buttons));
    const tools = el(
      "div",
      { class: "icons" },
      this.#share,
      iconButton("learn", t("learn-contents"), () => openContents(session)),
      iconButton("close", t("learn-close"), () => dealing.back()),
    );
    const name = el("div", { class: "name" }, this.#title, this.#place);
    this.#frame.root.append(el("div", { class: "heading" }, name, tools), this.#text, this.#row);
    this.#frame.root.setAttribute("aria-describedby", "exercise-text");
    // A move that is shown ahead of Python's answer has not been judged.
    session.follow((snapshot) => snapshot === session.snapshot && this.#follow());
    this.#follow();
    fetchPuzzles();
  }

  #follow() {
    const { snapshot } = this.#needs.session;
    const exercise = snapshot?.exercise;
    clearTimeout(this.#timer);
    if (snapshot && exercise?.standing === "thinking") {
      this.#timer = window.setTimeout(() => this.#draw(snapshot, exercise), PATIENCE_MS);
    } else if (snapshot && exercise) this.#draw(snapshot, exercise);
    if (this.#frame.follow(exercise?.serial)) {
      this.#needs.board.mark({ nudge: [], blockers: [], arrows: [] });
    }
  }

  /** @param {Snapshot} snapshot @param {Exercise} exercise */
  #draw(snapshot, exercise) {
    const [title, place] = headingOf(exercise, snapshot);
    setText(this.#title, title);
    setText(this.#place, place);
    this.#share.hidden = exercise.kind !== "puzzle";
    this.#frame.root.dataset.tone = isWrong(exercise) ? "wrong" : exercise.standing;
    this.#tell(snapshot, exercise);
    this.#offer(snapshot, exercise);
    const blunder = exercise.kind === "mistake" && !snapshot.moves && !exercise.revealed;
    const pointed = exercise.shown ?? (exercise.kind === "lesson" && exercise.guide);
    this.#needs.board.mark({
      nudge: exercise.nudge ? [exercise.nudge] : [],
      blockers: harmedIn(exercise),
      arrows: [
        ...(blunder ? [{ move: exercise.played, tone: /** @type {const} */ ("bad") }] : []),
        ...(pointed ? [{ move: pointed, tone: /** @type {const} */ ("hint") }] : []),
      ],
    });
  }

  /** Rewriting the same words would read them out again. @param {Snapshot} snapshot @param {Exercise} exercise */
  #tell(snapshot, exercise) {
    const messages = messagesOf(exercise, snapshot);
    if (JSON.stringify(messages) === this.#told) return;
    this.#told = JSON.stringify(messages);
    const parts = messages.flatMap(({ id, goal, moment, cause, move, ...values }) => {
      const aimed = typeof move === "string" && landing(move, snapshot);
      const words = cause ? causeSentence(cause) : shown(id, { ...values, move: aimed });
      return [goal || moment ? el("b", { class: moment ? "moment" : null }, words) : words, " "];
    });
    this.#text.replaceChildren(...parts);
    if (snapshot.columns.every(({ cards }) => !cards.length)) this.#needs.board.celebrate();
  }

  /** @param {Snapshot} snapshot @param {Exercise} exercise */
  #offer(snapshot, exercise) {
    const { offered, primary } = actionsOf(exercise);
    const focused = document.activeElement;
    for (const [name, control] of Object.entries(this.#buttons)) {
      control.hidden = !offered.some((action) => action === name);
      control.classList.toggle("primary", name === primary);
    }
    this.#buttons.nudge.classList.toggle("lone", offered.length === 1);
    setText(this.#buttons.next, this.#next().label);
    enable(this.#buttons.back, snapshot.moves > 0);
    enable(this.#buttons.forward, snapshot.moves < snapshot.length);
    if (focused instanceof HTMLElement && focused.hidden && this.#row.contains(focused)) {
      if (primary) this.#buttons[primary].focus();
      else focusTable();
    }
  }

  /** After a game's last lesson comes a deal of it, and after the last mistake a puzzle. */
  #next() {
    const { session, dealing } = this.#needs;
    const { exercise, game = "alaska" } = session.snapshot ?? {};
    if (exercise?.kind === "lesson") {
      const lesson = exercise.next;
      if (!lesson) return { label: t("lesson-easy"), run: () => dealing.newDealAt("easy") };
      return { label: t("lesson-next"), run: () => session.change("learning.lesson", { lesson }) };
    }
    if (exercise?.kind === "mistake" && exercise.due) {
      return { label: t("mistake-next"), run: () => session.change("learning.mistake") };
    }
    return {
      label: t(exercise?.kind === "puzzle" ? "puzzle-next" : "puzzle-first"),
      run: () => openPuzzle(session, game),
    };
  }

  /** The link opens the puzzle at its start, and the words name no move. */
  #sharePuzzle() {
    const { address, game, exercise } = this.#needs.session.snapshot ?? {};
    const day = exercise?.kind === "puzzle" && exercise.day;
    const lines = [
      day && t("puzzle-share-day", { day }),
      t("puzzle-share-text", { game: t(`game-${game}`), count: exercise?.par }),
      day && exercise.outcome === "solved" && t("puzzle-share-solved"),
    ];
    const text = lines.filter(Boolean).join("\n");
    const url = new URL(address ?? "", location.href).href;
    return share(Promise.resolve({ text, url }), t("share-link-copied"), Boolean(day));
  }
}

/** The face-up cards that a wrong move has left without a place. @param {Exercise} exercise */
function harmedIn(exercise) {
  if (exercise.kind === "lesson") return exercise.victims;
  const cause = exercise.kind === "mistake" && exercise.cause;
  return cause && !cause.faceDown ? [cause.card] : [];
}

/** @param {Exercise} exercise @param {Snapshot} snapshot @returns {[string, string]} */
function headingOf(exercise, snapshot) {
  const game = t(`game-${snapshot.game}`);
  if (exercise.kind === "mistake") {
    return [t("mistake-title"), snapshot.anyCard ? `${game} · ${t("tag-any-card")}` : game];
  }
  if (exercise.kind === "lesson") {
    const { id, number, count } = exercise;
    return [t(`lesson-${id}`), t("lesson-place", { number, count, game })];
  }
  const { level, levels, run, day } = exercise;
  if (day) return [t("puzzle-daily"), `${game} · ${t("daily-other-day", { day })}`];
  const place = `${t("learn-level", { level, levels })} · ${t("learn-run", { count: run })}`;
  return [t("puzzle-title", { game }), place];
}
