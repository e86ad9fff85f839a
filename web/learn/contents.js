// The dialog that lists the lessons, the puzzles and the player's own mistakes.

import { fetchPuzzles, openPuzzle } from "../actions/learning.js";
import { GAMES } from "../engine/games.js";
import { gameTabs, leaving, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { number, t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */
/** @import { Overview } from "../engine/protocol/learning.d.ts" */

/** @param {Session} session */
export async function openContents(session) {
  fetchPuzzles();
  const { lessons, puzzles, mistakes, habit } = await session.ask("learning.overview");
  const tabs = gameTabs(showCourse);
  const course = el("div", { class: "lessons" });
  /** @param {Variant} game */
  function showCourse(game) {
    tabs.mark(game);
    course.replaceChildren(...lessonButtons(session, lessons[game]));
  }
  showCourse(session.snapshot?.game ?? GAMES[0]);
  const puzzleButtons = GAMES.map((game) =>
    button(
      [
        t(`game-${game}`),
        el("small", {}, t("learn-level", { ...puzzles[game] })),
        el("small", {}, t("learn-solved", { count: puzzles[game].solved })),
      ],
      leaving(() => openPuzzle(session, game)),
    ),
  );
  openDialog(
    "learn",
    t("learn-title"),
    ...part("lessons", tabs.row, course),
    ...part("puzzles", el("div", { class: "games" }, ...puzzleButtons)),
    ...part("mistakes", ownMistakes(session, mistakes), habit && habitOf(session, habit)),
  );
}

/** The first that is unfinished stands out. @param {Session} session @param {Overview["lessons"][Variant]} lessons */
function lessonButtons(session, lessons) {
  const next = lessons.find(({ done }) => !done);
  return lessons.map(({ id, done }, index) =>
    button(
      [
        el(
          "span",
          { class: "step", "aria-hidden": "true" },
          done ? icon("done") : number(index + 1),
        ),
        t(`lesson-${id}`),
        done && el("span", { class: "unseen" }, t("learn-lesson-finished")),
      ],
      leaving(() => session.change("learning.lesson", { lesson: id })),
      { class: id === next?.id ? "waits" : null },
    ),
  );
}

/** @param {Session} session @param {NonNullable<Overview["habit"]>} habit */
function habitOf(session, { kind, times, lesson }) {
  const label = [icon("learn"), t("learn-this", { title: t(`lesson-${lesson}`) })];
  const open = leaving(() => session.change("learning.lesson", { lesson }));
  const told = `${t("habit", { count: times })} ${t(`habit-${kind}`)}`;
  return el("div", {}, el("p", {}, told), button(label, open, { class: "to-lesson" }));
}

/** @param {string} name @param {Child[]} contents */
function part(name, ...contents) {
  const id = `learn-${name}`;
  return [
    el("h3", { id }, t(`learn-part-${name}`)),
    el("div", { role: "group", "aria-labelledby": id, class: "stack" }, ...contents),
  ];
}

/** @param {Session} session @param {Overview["mistakes"]} mistakes */
function ownMistakes(session, { due, next, solved }) {
  if (due) {
    const begin = leaving(() => session.change("learning.mistake"));
    return button(t("learn-mistakes-due", { count: due }), begin, { class: "primary" });
  }
  const text = next
    ? t("learn-mistakes-later", { time: next })
    : t("learn-mistakes-none", { count: solved });
  return el("p", {}, text);
}
