// Export to one file, and import from one. Python reads and writes the file.

import { Refusal } from "../engine/requests.js";
import { dayOf } from "../session/days.js";
import { button, el } from "../ui/dom.js";
import { describe, say } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */

/** @typedef {{session: Session, settings: Settings}} Needs */

/** Python has the same limit. A larger file is not even read. */
const MOST_MEGABYTES = 64;

/** @param {Needs} needs */
export function transferControls(needs) {
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    say(t("transfer-working"));
    try {
      say(await importFile(needs, file));
    } catch (error) {
      say(t("transfer-refused", { name: file.name, why: describe(error)?.textContent ?? "" }));
    }
    picker.value = "";
  });
  const controls = [
    button(t("transfer-export"), () => exportFile(needs)),
    button(t("transfer-import"), () => picker.click()),
  ];
  return [
    el("small", {}, t("transfer-about")),
    el("div", { class: "buttons" }, ...controls, picker),
  ];
}

/** @param {Needs} needs */
async function exportFile({ session, settings }) {
  const { file, whole } = await session.ask("records.export", { settings: settings.stored });
  const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  const name = `alaska-solitaire-${dayOf(new Date())}.json`;
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(t(whole ? "transfer-exported" : "transfer-exported-part", { name }));
}

/** @param {Needs} needs @param {File} file @returns {Promise<string>} what to tell the player */
async function importFile({ session, settings }, file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Refusal({ code: "export-too-large", details: { most: MOST_MEGABYTES }, message: "" });
  }
  const imported = await session.ask("records.import", { file: await base64Of(file) });
  settings.set({ ...imported.settings, ...settings.stored });
  navigator.storage?.persist?.();
  const { games, results, learning, unreadable: count } = imported;
  const little = learning ? "transfer-imported-learning" : "transfer-nothing-new";
  const summary = t(games || results ? "transfer-imported" : little, { games, results });
  return count ? `${summary} ${t("transfer-aside", { count })}` : summary;
}

/** @param {File} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
