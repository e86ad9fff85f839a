// What the page says: a passing tip, a notice about the position, and alerts about the app.

import { EngineRestarted } from "../engine/client.js";
import { Refusal } from "../engine/requests.js";
import { explain } from "../words/refusals.js";
import { words } from "../words/table.js";
import { button, byId, el } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @typedef {Record<string, () => unknown>} Actions by their label */

let tipTimer = 0;
let closeNotice = () => {};

/** @param {string} text @param {Actions} actions @param {() => void} onDismiss */
function message(text, actions, onDismiss = () => {}) {
  const box = el("div", { class: "message" }, el("p", {}, text));
  const close = () => {
    if (!box.isConnected) return;
    const hadFocus = box.contains(document.activeElement);
    box.remove();
    if (hadFocus) focusTable();
    onDismiss();
  };
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => [close(), action()]),
  );
  if (buttons.length)
    box.append(
      el("div", { class: buttons.length > 1 ? "actions several" : "actions" }, ...buttons),
    );
  return { box, close };
}

export function focusTable() {
  const stop = document.querySelector("#board [tabindex='0']");
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

/** Stays until the position changes. @param {string} text @param {Actions} actions @param {() => void} [onDismiss] */
export function notify(text, actions = {}, onDismiss = undefined) {
  const { box, close } = message(text, actions, onDismiss);
  box.append(iconButton("close", words.closeNotice, close));
  clearNotice();
  tip();
  closeNotice = close;
  byId("notice").append(box);
}

/** @param {string} [only] clear it only if this is what it says */
export function clearNotice(only) {
  if (!only || byId("notice").textContent === only) closeNotice();
}

/** Stays until it is dismissed. Alerts show one at a time. @param {string} text @param {Actions} actions */
export function alertOf(text, actions = {}) {
  const alerts = byId("alert");
  if (alerts.textContent?.includes(text)) return;
  const { box, close } = message(text, actions);
  box.append(iconButton("close", words.dismiss, close));
  alerts.append(box);
}

/** Shows until the next tip; with no children, just clears the last. @param {Child[]} children */
export function tip(...children) {
  clearTimeout(tipTimer);
  byId("tip").replaceChildren(children.length ? el("p", { class: "message" }, ...children) : "");
}

/** A few words that go away by themselves, or stay in the dialog that is open. @param {string} text */
export function say(text) {
  const note = [...document.querySelectorAll("dialog[open] .note")].at(-1);
  if (note) return note.replaceChildren(text);
  tip(text);
  tipTimer = window.setTimeout(tip, 2500 + 45 * text.length);
}

/** For screen readers only. @param {string} text */
export function announce(text) {
  // A new node is read out even when its text is that of the last one.
  byId("announcer").replaceChildren(el("p", {}, text));
}

/** @param {unknown} error @returns {string | null} null for what the player need not hear of */
export function describe(error) {
  if (error instanceof EngineRestarted) return null;
  if (error instanceof Refusal) return error.code === "stale" ? null : explain(error);
  console.error(error);
  return words.unexpected(error instanceof Error ? error.message : String(error));
}

/** Every failed request ends here, so that none is silent. */
export function reportRejections() {
  window.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    const text = describe(event.reason);
    if (text) say(text);
  });
}
