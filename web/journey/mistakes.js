// The player's own mistakes, to be put right, and the kind that they make most.

import { leaving, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Overview } from "../engine/protocol/learning.d.ts" */

/** @param {Session} session @param {Overview} overview */
export function openMistakes(session, { mistakes: { due, next, solved }, habit }) {
  const begin = leaving(() => session.change("learning.mistake"));
  const idle = next
    ? t("learn-mistakes-later", { time: next })
    : t("learn-mistakes-none", { count: solved });
  openDialog(
    "mistakes",
    t("learn-part-mistakes"),
    due
      ? button(t("learn-mistakes-due", { count: due }), begin, { class: "primary" })
      : el("p", {}, idle),
    habit && habitOf(session, habit),
  );
}

/** @param {Session} session @param {NonNullable<Overview["habit"]>} habit */
function habitOf(session, { kind, times, lesson }) {
  const label = [icon("learn"), t("learn-this", { title: t(`lesson-${lesson}`) })];
  const open = leaving(() => session.change("learning.lesson", { lesson }));
  const told = `${t("habit", { count: times })} ${t(`habit-${kind}`)}`;
  return el("div", {}, el("p", {}, told), button(label, open, { class: "to-lesson" }));
}
