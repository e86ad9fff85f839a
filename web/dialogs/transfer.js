// Export to one file, and import from one. Python reads and writes the file.

import { dayOf } from "../app/days.js";
import { Refusal } from "../engine/requests.js";
import { button, el } from "../ui/dom.js";
import { describe, say } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { App } from "../app/app.js" */

/** Python has the same limit. A larger file is not even read. */
const MOST_MEGABYTES = 64;

/** @param {App} app */
export function transferControls(app) {
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    say(t("transfer-working"));
    try {
      say(await importFile(app, file));
    } catch (error) {
      say(t("transfer-refused", { name: file.name, why: describe(error)?.textContent ?? "" }));
    }
    picker.value = "";
  });
  const controls = [
    button(t("transfer-export"), () => exportFile(app)),
    button(t("transfer-import"), () => picker.click()),
  ];
  return [
    el("small", {}, t("transfer-about")),
    el("div", { class: "buttons" }, ...controls, picker),
  ];
}

/** @param {App} app */
async function exportFile({ session, archive, settings, keeper }) {
  keeper.keepTime(session.clock.ms);
  const contents = await archive.contents();
  // Where storage has failed, the game on the table is all that there is to save.
  const { entry } = keeper;
  if (entry && !contents.games.some(({ key }) => key === entry.key)) contents.games.push(entry);
  const { file } = await session.ask("export", { ...contents, settings: settings.stored });
  const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  const name = `alaska-solitaire-${dayOf(new Date())}.json`;
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(t("transfer-exported", { name }));
}

/** @param {App} app @param {File} file @returns {Promise<string>} what to tell the player */
async function importFile(app, file) {
  const { session, archive, settings } = app;
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Refusal({ code: "export-too-large", details: { most: MOST_MEGABYTES }, message: "" });
  }
  const { games } = await archive.contents();
  const { imported } = await session.ask("import", { file: await base64Of(file), games });
  const results = await archive.add(imported);
  if (results === null)
    return t("transfer-refused", { name: file.name, why: t("transfer-not-stored") });
  settings.set({ ...imported.settings, ...settings.stored });
  navigator.storage?.persist?.();
  await app.catchUp();
  const [added, count] = [imported.games.length, imported.aside.length];
  const summary = t(added || results ? "transfer-imported" : "transfer-nothing-new", {
    games: added,
    results,
  });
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
