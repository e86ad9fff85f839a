// The shelf of milestones.

import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export async function openMilestones(session) {
  const { milestones } = await session.ask("results.milestones");
  const items = milestones.map(({ id, have, need }) => {
    const reached = have >= need;
    const begun = !reached && need > 1;
    const state = t(reached ? "milestone-reached" : "milestone-progress", { have, need });
    return el(
      "li",
      { class: reached && "reached" },
      icon("medal"),
      el("b", {}, t(`milestone-${id}`)),
      el("small", {}, t(`milestone-${id}.about`)),
      el("small", { class: begun ? "count" : "unseen" }, state),
    );
  });
  const have = milestones.filter((each) => each.have >= each.need).length;
  const count = el("p", {}, t("milestone-progress", { have, need: items.length }));
  openDialog("milestones", t("milestones-title"), count, el("ul", { class: "shelf" }, ...items));
}
