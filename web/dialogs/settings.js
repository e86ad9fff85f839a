import { el, select } from "../ui/dom.js";
import { settings as text } from "../words/dialogs.js";
import { words } from "../words/table.js";
import { openDialog } from "./dialog.js";
import { transferControls } from "./transfer.js";

/** @import { App } from "../app/app.js" */
/** @import { Values } from "../store/settings.js" */

/** @param {App} app */
export function openSettings(app) {
  const { settings } = app;

  /** @param {keyof Values & keyof typeof text} name @param {Record<string, string>} [options] */
  function row(name, options) {
    const [label, about] = text[name];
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
    text.title,
    el("h3", {}, text.playing),
    row("level", words.levels),
    row("hints", text.hintKinds),
    row("oneTap"),
    row("autoHome"),
    row("showMoves"),
    row("watchVerdict"),
    el("h3", {}, text.table),
    row("theme", text.themes),
    row("speed", text.speeds),
    row("fourColour"),
    row("leftHanded"),
    row("sounds"),
    row("hideClock"),
    el("h3", {}, text.data),
    ...transferControls(app),
  );
}
