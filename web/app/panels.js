// Fetches the panel of a stage when that stage is first shown. A panel then follows the table itself.

import { alertOf } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { Needs } from "../actions/panel.js" */

/** @type {Record<string, () => Promise<{Panel: new (needs: Needs) => any}>>} */
const PANELS = {
  analysis: () => import("../review/panel.js"),
  exercise: () => import("../learn/panel.js"),
  own: () => import("../own-table/panel.js"),
};

/** @param {Needs} needs @returns {{own?: import("../own-table/panel.js").Panel}} those made so far */
export function loadPanels(needs) {
  /** @type {Record<string, any>} */
  const made = {};
  /** @param {string} stage */
  async function load(stage) {
    // Without its panel a stage has no way back, so this message stays.
    const failed = () => alertOf(t("page-incomplete"), { [t("retry")]: () => load(stage) });
    const module = !made[stage] && (await PANELS[stage]?.().catch(failed));
    if (module) made[stage] ??= new module.Panel(needs);
  }
  needs.session.follow(({ stage }) => load(stage));
  return made;
}
