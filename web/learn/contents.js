// The dialog that lists the lessons, the puzzles and the player's own mistakes.

import { GAMES } from "../engine/games.js";
import { leaving, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { number, t } from "../words/words.js";
import { fetchList, nextPuzzle } from "./puzzles.js";

/** @import { Session } from "../session/session.js" */
/** @import { Overview } from "../engine/protocol/learning.d.ts" */

/** @param {Session} session */
export async function openContents(session) {
  fetchList();
  const { lessons, puzzles, mistakes } = await session.ask("learning.overview");
  const lessonButtons = lessons.map(({ id, done }, index) =>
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
    ),
  );
  const puzzleButtons = GAMES.map((game) =>
    button(
      [
        t(`game-${game}`),
        el("small", {}, t("learn-level", { ...puzzles[game] })),
        el("small", {}, t("learn-solved", { count: puzzles[game].solved })),
      ],
      leaving(() => nextPuzzle(session, game)),
    ),
  );
  openDialog(
    "learn",
    t("learn-title"),
    ...part("lessons", el("div", { class: "lessons" }, ...lessonButtons)),
    ...part("puzzles", el("div", { class: "games" }, ...puzzleButtons)),
    ...part("mistakes", ownMistakes(session, mistakes)),
  );
}

/** @param {string} name @param {HTMLElement} contents */
function part(name, contents) {
  const id = `learn-${name}`;
  return [
    el("h3", { id }, t(`learn-part-${name}`)),
    el("div", { role: "group", "aria-labelledby": id, class: "stack" }, contents),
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
