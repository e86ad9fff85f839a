// Export to one file, and import from one. Python reads and writes the file.

import { Refusal } from "../engine/requests.js";
import { dayOf } from "../session/days.js";
import { button, el } from "../ui/dom.js";
import { describe, say } from "../ui/messages.js";
import { newRecords } from "../ui/news.js";
import { has, t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */

/** @import { Dealing } from "../actions/dealing.js" */
/** @typedef {{session: Session, settings: Settings, dealing: Dealing}} Needs */

/** An export starts with a brace, after any byte-order mark and in any encoding. */
const EXPORT_START = /^[\s\0\ufffd]*\{/;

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
async function importFile({ session, settings, dealing }, file) {
  // An export has no limit on its size, so a wrong file is told by its start, before it is read.
  if (!EXPORT_START.test(await file.slice(0, 4096).text())) {
    throw new Refusal({ code: "bad-export", details: {}, message: "" });
  }
  const imported = await session.ask("records.import", { file: await base64Of(file) });
  const changed = settings.import(imported.settings).filter((name) => has(`setting-${name}`));
  settings.askToPersist();
  // A first deal that the file shows to be won, or of another level, makes way.
  await session.change("deal.follow-choices", dealing.choices);
  newRecords.tell();
  const kinds = /** @type {const} */ ([
    "games",
    "results",
    "lessons",
    "puzzles",
    "mistakes",
    "friends",
  ]);
  const items = kinds.flatMap((kind) =>
    imported[kind] ? t(`transfer-${kind}`, { count: imported[kind] }) : [],
  );
  const sentences = [
    items.length > 0 && t("transfer-imported", { items }),
    changed.length > 0 &&
      t("transfer-settings", { names: changed.map((name) => t(`setting-${name}`)) }),
    imported.unreadable > 0 && t("transfer-aside", { count: imported.unreadable }),
  ];
  return sentences.filter(Boolean).join(" ") || t("transfer-nothing-new");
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
