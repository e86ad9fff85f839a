// The panel beside the table while a lesson, a puzzle or a past mistake is played.

import { fetchPuzzles, openPuzzle } from "../actions/learning.js";
import { PanelFrame } from "../actions/panel.js";
import { shareDeal } from "../actions/sharing.js";
import { rivalList } from "../day/marks.js";
import { streakOf } from "../day/parts.js";
import { openToday } from "../day/today.js";
import { rulesAtAGlance } from "../dialogs/rules.js";
import { GAMES } from "../engine/games.js";
import { openMap } from "../journey/map.js";
import { causeSentence } from "../review/cause.js";
import { button, el, enable, setText } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { focusTable } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { landing, t } from "../words/words.js";
import { actionsOf, isWrong, messagesOf } from "./remarks.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Exercise } from "../engine/protocol/learning.d.ts" */
/** @import { Rival } from "../engine/protocol/friends.d.ts" */
/** @import { Stop } from "../engine/protocol/journey.d.ts" */
/** @import { Needs } from "../actions/panel.js" */
/** @import { Action } from "./remarks.js" */

/** A move is nearly always judged sooner, and "Thinking…" would only flicker. */
const PATIENCE_MS = 300;

/** Once made, it follows the table by itself. */
export class Panel {
  #told = "";
  #timer = 0;
  /** What `#around` was last asked for. */
  #asked = "";
  /** What lies around the exercise. @type {{rivals: Rival[], stop: Stop | null}} */
  #around = { rivals: [], stop: null };
  #needs;

  #title = el("h2", { id: "exercise-title" });
  #place = el("small");
  #text = el("p", { id: "exercise-text", role: "status" });
  #share = iconButton("share", t("puzzle-share"), () =>
    shareDeal(this.#needs.session, this.#needs.settings),
  );
  #notes = el("div", { class: "notes" });
  #row = el("div", { class: "buttons" });
  #frame = new PanelFrame("exercise", "learning", () => this.#needs.dealing.back());
  /** @type {Record<Action, HTMLButtonElement>} */
  #buttons;

  /** @param {Needs} needs */
  constructor(needs) {
    const { session, settings, playing, dealing } = needs;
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
      lesson: button(t("lesson-next"), () => this.#nextLesson()),
      next: button("", () => this.#next().run()),
      answer: button(t("share-answer"), () => shareDeal(session, settings)),
    };
    this.#row.append(...Object.values(this.#buttons));
    const tools = el(
      "div",
      { class: "icons" },
      this.#share,
      iconButton("map", t("journey-title"), () => openMap(needs)),
      iconButton("close", t("learn-close"), () => dealing.back()),
    );
    const name = el("div", { class: "name" }, this.#title, this.#place);
    this.#frame.root.append(
      el("div", { class: "heading" }, name, tools),
      this.#text,
      this.#notes,
      this.#row,
    );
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
    this.#lookAround(snapshot, exercise);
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
    const { offered, primary } = actionsOf(exercise, {
      rivals: this.#around.rivals.length > 0,
      dealNext: Boolean(this.#around.stop?.number),
    });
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

  /**
   * A lesson has the journey around it. A puzzle has its game's rule, friends' results, and for the
   * puzzle of the day the streak.
   * @param {Snapshot} snapshot @param {Exercise} exercise
   */
  async #lookAround(snapshot, exercise) {
    const { session, settings } = this.#needs;
    const [{ game }, done] = [snapshot, exercise.standing === "done"];
    const asked = `${exercise.serial} ${exercise.outcome} ${done}`;
    if (asked === this.#asked) return;
    const isNew = !this.#asked.startsWith(`${exercise.serial} `);
    this.#asked = asked;
    const puzzle = exercise.kind === "puzzle";
    const riders = settings.knowsRules(game) ? [] : /** @type {const} */ (["riders"]);
    const rules = puzzle && !done ? rulesAtAGlance(game, "goesOn", ...riders) : "";
    if (isNew) {
      this.#around = { rivals: [], stop: null };
      this.#notes.replaceChildren(rules);
    }
    const [compared, journey, day] = await Promise.all([
      puzzle && session.ask("friends.compare"),
      exercise.kind === "lesson" && session.ask("journey.show", { game, after: exercise.id }),
      puzzle && done && exercise.day && session.ask("day.show"),
    ]);
    const now = session.snapshot;
    if (asked !== this.#asked || now?.exercise?.serial !== exercise.serial) return;
    const stop = journey ? journey.next : null;
    const rivals = compared ? compared.rivals : [];
    this.#around = {
      rivals,
      stop: exercise.kind === "lesson" && stop?.id === exercise.id ? null : stop,
    };
    this.#notes.replaceChildren(rules, day ? streakOf(day) : "", rivalList(rivals, settings) || "");
    this.#offer(now, now.exercise);
  }

  #nextLesson() {
    const { session } = this.#needs;
    const { exercise } = session.snapshot ?? {};
    const lesson = exercise?.kind === "lesson" && exercise.next;
    return lesson && session.change("learning.lesson", { lesson });
  }

  /** After a lesson comes the journey's next stop, after the day's puzzle that day, and after the last mistake a puzzle. */
  #next() {
    const { session, dealing } = this.#needs;
    const { exercise, game = GAMES[0] } = session.snapshot ?? {};
    const { stop } = this.#around;
    if (exercise?.kind === "lesson") {
      if (!stop) return { label: t("learn-close"), run: () => dealing.back() };
      const label = t(stop.number ? "lesson-to-deal" : "lesson-next");
      return { label, run: () => dealing.toStop(game, stop.id) };
    }
    if (exercise?.kind === "mistake" && exercise.due) {
      return { label: t("mistake-next"), run: () => session.change("learning.mistake") };
    }
    const day = exercise?.kind === "puzzle" && exercise.day;
    if (day) {
      const run = () => dealing.back().then(() => openToday(this.#needs, day));
      return { label: t("puzzle-to-day"), run };
    }
    return {
      label: t(exercise?.kind === "puzzle" ? "puzzle-next" : "puzzle-first"),
      run: () => openPuzzle(session, { game }),
    };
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
