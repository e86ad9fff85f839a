// Small parts that several dialogs show.

import { CHOICES } from "../store/settings.js";
import { el, select, toggle } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { has, labelled, t } from "../words/words.js";

/** @import { Settings, Values } from "../store/settings.js" */

/** A setting as a switch, or as a list if it has choices. @param {Settings} settings @param {keyof Values} name */
export function settingRow(settings, name) {
  const [value, choices] = [settings.values[name], CHOICES[name]];
  const set = (/** @type {unknown} */ chosen) => settings.set({ [name]: chosen });
  if (!choices) return described(name, toggle(Boolean(value), set));
  return described(
    name,
    select(
      labelled(choices, (choice) => t(`choice-${name}-${choice}`)),
      String(value),
      set,
    ),
  );
}

/** A setting's control with its label, and its explanation if it has one. @param {string} name @param {HTMLElement} control */
export function described(name, control) {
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

/**
 * A deal's stars in a row of three, or a tick where stars are hidden.
 * @param {string[]} earned @param {Settings} settings
 */
export function starRow(earned, settings) {
  const hidden = !settings.showsStars;
  const label = hidden ? t("star-won") : t("stars-count", { count: earned.length });
  const stars = [0, 1, 2].map((index) => el("i", { class: index < earned.length && "lit" }, "★"));
  const attributes = { class: "star-row", role: "img", "aria-label": label };
  return el("span", attributes, ...(hidden ? [icon("done")] : stars));
}

/** Labels for what sets a game apart. @param {(string | false | null | undefined)[]} texts */
export const labels = (...texts) =>
  texts.flatMap((text) => (text ? [" ", el("span", { class: "label" }, text)] : []));
