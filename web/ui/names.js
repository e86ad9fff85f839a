// A name that a person chose. It may be long, or written from right to left.

import { t } from "../words/words.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";

/** It is set apart from the text around it, and cut to the room that there is. @param {string} name */
export const nameOf = (name) => el("bdi", { class: "person" }, name || t("friend-unnamed"));

/** Python cuts a name to this length too. */
const LONGEST = 24;

/** @param {string} value @param {import("./dom.js").Attributes} attributes */
export const nameField = (value, attributes = {}) =>
  el("input", {
    type: "text",
    value,
    maxlength: LONGEST,
    autocomplete: "nickname",
    dir: "auto",
    ...attributes,
  });

/**
 * Enter calls `use` at once, so that it can still open the share sheet.
 * @param {{title: string, label: string, about?: string, done: string, value?: string}} words
 * @param {(name: string) => unknown} use @param {import("./dom.js").Child[]} more
 */
export function askForName({ title, label, about, done, value = "" }, use, ...more) {
  const field = nameField(value, { enterkeyhint: "done" });
  const buttons = el(
    "div",
    { class: "buttons main" },
    ...more,
    el("button", { class: "primary" }, done),
  );
  const form = el(
    "form",
    { class: "stack" },
    el("label", { class: "stack" }, label, field),
    about && el("small", {}, about),
    buttons,
  );
  const dialog = openDialog("naming", title, form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    use(field.value);
  });
  field.select();
  field.focus();
}
