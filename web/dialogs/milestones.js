// The shelf: the months' trophies, and the milestones.

import { badge, trophy } from "../art/badges.js";
import { banner } from "../art/scene.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export async function openMilestones(session) {
  const { milestones, trophies } = await session.ask("results.milestones");
  const items = milestones.map(({ id, have, need, reached }) => {
    const state = t(reached ? "milestone-reached" : "milestone-progress", { have, need });
    return el(
      "li",
      { class: reached && "reached" },
      badge(id),
      el("b", {}, t(`milestone-${id}`)),
      el("small", {}, t(`milestone-${id}.about`)),
      el("small", { class: reached || need > 1 ? "count" : "unseen" }, state),
    );
  });
  const cups = trophies
    .reverse()
    .map(({ month, trophy: metal }) =>
      el(
        "li",
        { class: "reached" },
        trophy(metal, month),
        el("b", {}, t("month-name", { day: `${month}-01` })),
        el("small", {}, t(`trophy-${metal}`)),
      ),
    );
  const have = milestones.filter(({ reached }) => reached).length;
  openDialog(
    "milestones",
    t("milestones-title"),
    banner("lights", el("p", {}, t("milestone-progress", { have, need: items.length }))),
    el("ul", { class: "shelf" }, ...items),
    el("h3", {}, t("trophies-title")),
    cups.length ? el("ul", { class: "shelf" }, ...cups) : el("small", {}, t("trophies-about")),
  );
}
