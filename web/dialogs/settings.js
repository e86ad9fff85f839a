import { el, select } from "../ui/dom.js";
import { has, labelled, t } from "../words/words.js";
import { openDialog } from "./dialog.js";
import { lookControls } from "./looks.js";
import { transferControls } from "./transfer.js";

/** @import { App } from "../app/app.js" */
/** @import { Values } from "../store/settings.js" */

/** @param {App} app */
export function openSettings(app) {
  const { settings } = app;

  /** @param {keyof Values} name @param {Record<string, string>} [options] */
  function row(name, options) {
    const label = t(`setting-${name}`);
    const about = has(`setting-${name}.about`) && t(`setting-${name}.about`);
    const value = settings.values[name];
    const id = `setting-${name}`;
    const attributes = { id, "aria-describedby": about && `${id}-about` };
    const set = (/** @type {unknown} */ chosen) => settings.set({ [name]: chosen });
    const control = options
      ? select(options, String(value), set, attributes)
      : el("input", { type: "checkbox", checked: value, ...attributes });
    if (control instanceof HTMLInputElement) {
      control.addEventListener("change", () => set(control.checked));
    }
    const caption = about && el("small", { id: `${id}-about` }, about);
    return el(
      "div",
      { class: "setting" },
      el("div", {}, el("label", { for: id }, label), caption),
      control,
    );
  }

  openDialog(
    "settings",
    t("settings-title"),
    el("h3", {}, t("settings-playing")),
    row(
      "level",
      labelled(["easy", "medium", "hard", "any"], (level) => t(`level-${level}`)),
    ),
    row(
      "hints",
      labelled(["peek", "fair"], (kind) => t(`hints-${kind}`)),
    ),
    row("oneTap"),
    row("autoHome"),
    row("showMoves"),
    row("watchVerdict"),
    el("h3", {}, t("settings-table")),
    lookControls(settings, app.session.snapshot?.game ?? "alaska"),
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
    row("sounds"),
    row("hideClock"),
    el("h3", {}, t("settings-data")),
    ...transferControls(app),
  );
}
