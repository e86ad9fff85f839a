// What the page says: a passing tip, a notice about the position, and alerts about the app.

import { EngineRestarted } from "../engine/client.js";
import { Refusal } from "../engine/requests.js";
import { refusalOf, shown, t } from "../words/words.js";
import { button, byId, el } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @typedef {Child | Child[]} Text from `t` or `shown`, or several such */
/** @typedef {Record<string, () => unknown>} Actions by their label */

let tipTimer = 0;
let closeNotice = () => {};

/** @param {Text} text @param {Actions} actions @param {() => void} onDismiss */
function message(text, actions, onDismiss = () => {}) {
  const box = el("div", { class: "message" }, el("p", {}, ...[text].flat()));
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

/** Stays until the position changes. @param {Text} text @param {Actions} actions @param {() => void} [onDismiss] */
export function notify(text, actions = {}, onDismiss = undefined) {
  const { box, close } = message(text, actions, onDismiss);
  box.append(iconButton("close", t("hide-message"), close));
  clearNotice();
  tip();
  closeNotice = close;
  byId("notice").append(box);
}

/** @param {string} [only] clear it only if this is what it says */
export function clearNotice(only) {
  if (!only || byId("notice").textContent === only) closeNotice();
}

/** Stays until it is dismissed. Alerts show one at a time. @param {Text} text @param {Actions} actions */
export function alertOf(text, actions = {}) {
  const alerts = byId("alert");
  const { box, close } = message(text, actions);
  if (alerts.textContent?.includes(box.textContent ?? "")) return;
  box.append(iconButton("close", t("dismiss"), close));
  alerts.append(box);
}

/** Shows until the next tip; with no children, just clears the last. @param {Child[]} children */
export function tip(...children) {
  clearTimeout(tipTimer);
  byId("tip").replaceChildren(children.length ? el("p", { class: "message" }, ...children) : "");
}

/** A few words that go away by themselves, or stay in the dialog that is open. @param {Text} text */
export function say(text) {
  const note = [...document.querySelectorAll("dialog[open] .note")].at(-1);
  const words = el("span", {}, ...[text].flat());
  if (note) return note.replaceChildren(words);
  tip(words);
  tipTimer = window.setTimeout(tip, 2500 + 45 * (words.textContent?.length ?? 0));
}

/** For screen readers only. @param {string} text */
export function announce(text) {
  // A new node is read out even when its text is that of the last one.
  byId("announcer").replaceChildren(el("p", {}, text));
}

/** @param {unknown} error @returns {HTMLElement | null} null for what the player need not hear of */
export function describe(error) {
  if (error instanceof EngineRestarted) return null;
  if (error instanceof Refusal) {
    const why = refusalOf(error);
    return error.code === "stale" ? null : shown(why.id, why);
  }
  console.error(error);
  return shown("unexpected", { detail: error instanceof Error ? error.message : String(error) });
}

/** Every failed request ends here, so that none is silent. */
export function reportRejections() {
  window.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    const text = describe(event.reason);
    if (text) say(text);
  });
}
