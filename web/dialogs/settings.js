import { openDialog } from "../ui/dialog.js";
import { el, select } from "../ui/dom.js";
import { setAddress } from "../ui/layers.js";
import { say } from "../ui/messages.js";
import { nameField } from "../ui/names.js";
import { fetchWords, labelled, languageName, languages, t } from "../words/words.js";
import { lookControls } from "./looks.js";
import { described, settingRow } from "./parts.js";
import { transferControls } from "./transfer.js";

/** @import { Session } from "../session/session.js" */
/** @import { Settings, Values } from "../store/settings.js" */

/** @param {Parameters<typeof transferControls>[0] & {settings: Settings}} parts */
export function openSettings(parts) {
  const { settings, session } = parts;

  const rows = (/** @type {(keyof Values)[]} */ ...names) =>
    group(...names.map((name) => settingRow(settings, name)));
  openDialog(
    "settings",
    t("settings-title"),
    group(languageRow(settings), largeTextRow(settings)),
    lookControls(settings, session),
    rows("theme", "speed", "sounds", "fourColour", "leftHanded"),
    el("h3", {}, t("settings-playing")),
    rows("oneTap", "autoHome", "goals", "hideClock", "letterKeys"),
    el("h3", {}, t("settings-help")),
    rows("hints", "nudge", "showMoves", "watchVerdict"),
    el("h3", {}, t("settings-data")),
    nameRow(session),
    ...transferControls(parts),
  );
}

/** First in the dialog, where it can be found by one who cannot read the rest. @param {Settings} settings */
function languageRow(settings) {
  const asked = new URLSearchParams(location.search).has("lang");
  const current =
    asked || settings.values.language !== "auto" ? document.documentElement.lang : "auto";
  const names = { auto: t("language-auto"), ...labelled(languages(), languageName) };
  const list = select(names, current, async (language) => {
    const chosen = language === "auto" ? null : language;
    if (chosen && !(await fetchWords(chosen))) {
      list.value = current;
      return say(t("language-missing", { language: languageName(chosen) }));
    }
    settings.set({ language });
    // In the address too, for a browser that stores nothing.
    setAddress(location.href, chosen);
    location.reload();
  });
  for (const option of [...list.options].slice(1)) option.lang = option.value;
  return described("language", list);
}

/** It appears once the player has shared a result. @param {Session} session */
function nameRow(session) {
  if (session.playerName === null) return null;
  const field = nameField(session.playerName);
  field.addEventListener("input", async () => {
    session.playerName = (await session.ask("friends.name", { name: field.value })).name;
  });
  return el("label", { class: "stack" }, t("name-own"), field);
}

/** Only a wide screen has room for larger cards. Elsewhere the label does not promise them. @param {Settings} settings */
function largeTextRow(settings) {
  const row = settingRow(settings, "largeText");
  const roomy = matchMedia("(orientation: landscape) and (min-height: 521px)").matches;
  if (!roomy) row.querySelector("label")?.replaceChildren(t("look-larger-print"));
  return row;
}

/** @param {HTMLElement[]} rows */
const group = (...rows) => el("div", { class: "group" }, ...rows);
