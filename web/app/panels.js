// Fetches the panel of a stage when that stage is first shown. A panel then follows the table itself.

/** @import { Needs } from "../actions/panel.js" */

/** @type {Record<string, () => Promise<{Panel: new (needs: Needs) => unknown}>>} */
const PANELS = {
  analysis: () => import("../review/panel.js"),
  exercise: () => import("../learn/panel.js"),
};

/** @param {Needs} needs */
export function loadPanels(needs) {
  /** @type {Record<string, unknown>} */
  const made = {};
  needs.session.follow(async ({ stage }) => {
    const module = !made[stage] && (await PANELS[stage]?.());
    if (module) made[stage] ??= new module.Panel(needs);
  });
}
