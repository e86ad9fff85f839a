import { openDialog } from "../ui/dialog.js";
import { el, select, toggle } from "../ui/dom.js";
import { setAddress } from "../ui/layers.js";
import { say } from "../ui/messages.js";
import { fetchWords, has, labelled, languageName, languages, t } from "../words/words.js";
import { LEVELS } from "./deal-form.js";
import { lookControls } from "./looks.js";
import { transferControls } from "./transfer.js";

/** @import { Settings, Values } from "../store/settings.js" */

/** @param {Parameters<typeof transferControls>[0] & {settings: Settings}} parts */
export function openSettings(parts) {
  const { settings, session } = parts;

  /** A switch, or with choices a list. @param {keyof Values} name @param {Record<string, string>} [choices] */
  function row(name, choices) {
    const value = settings.values[name];
    const set = (/** @type {unknown} */ chosen) => settings.set({ [name]: chosen });
    return described(
      name,
      choices ? select(choices, String(value), set) : toggle(Boolean(value), set),
    );
  }

  openDialog(
    "settings",
    t("settings-title"),
    languages().length > 1 && group(languageRow(settings)),
    el("h3", {}, t("settings-playing")),
    group(
      row(
        "level",
        labelled(LEVELS, (level) => t(`level-${level}`)),
      ),
      row(
        "hints",
        labelled(["peek", "fair"], (kind) => t(`hints-${kind}`)),
      ),
      row("nudge"),
      row("oneTap"),
      row("autoHome"),
      row("showMoves"),
      row("watchVerdict"),
    ),
    el("h3", {}, t("settings-table")),
    lookControls(settings, session.snapshot?.game ?? "alaska"),
    group(
      row(
        "theme",
        labelled(["system", "light", "dark"], (theme) => t(`theme-${theme}`)),
      ),
      row(
        "speed",
        labelled(["slow", "normal", "fast", "off"], (speed) => t(`speed-${speed}`)),
      ),
      row("fourColour"),
      row("leftHanded"),
      row("hideClock"),
    ),
    el("h3", {}, t("settings-device")),
    group(row("sounds"), row("letterKeys")),
    el("h3", {}, t("settings-data")),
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

/** @param {HTMLElement[]} rows */
const group = (...rows) => el("div", { class: "group" }, ...rows);

/** @param {string} name @param {HTMLElement} control */
function described(name, control) {
  const id = `setting-${name}`;
  const about = has(`${id}.about`) && el("small", { id: `${id}-about` }, t(`${id}.about`));
  control.id = id;
  if (about) control.setAttribute("aria-describedby", about.id);
  const label = el("label", { for: id }, t(id));
  // Beside a list there is no room for more than the label.
  const wide = control instanceof HTMLSelectElement;
  return el(
    "div",
    { class: "setting" },
    el("div", {}, label, !wide && about),
    control,
    wide && about,
  );
}
