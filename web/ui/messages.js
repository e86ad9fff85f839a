// What the page says, one message at a time. From the highest rank down:
// - `say`: a passing answer to what the player did;
// - `tip`: about the card under the pointer, once the message before it has had time to be read;
// - `alertOf`, about the app, and `notify`, about the position. Of these the alert shows, until the
//   player does something that brings a notice.

import { EngineRestarted } from "../engine/client.js";
import { DownloadError } from "../engine/files.js";
import { Refusal } from "../engine/requests.js";
import { refusalOf, t } from "../words/words.js";
import { button, byId, el } from "./dom.js";
import { iconButton } from "./icons.js";
import { shown } from "./shown.js";

/** @import { Child } from "./dom.js" */
/** @typedef {Child | Child[]} Text from `t` or `shown`, or several such */
/** @typedef {Record<string, () => unknown>} Actions by their label */

const MOST_LETTERS_BESIDE_A_BUTTON = 90;

/** @type {HTMLElement | null} */
let answer = null;
/** @type {HTMLElement | null} */
let waitingTip = null;
/** Runs while the latest answer or notice is being read. */
let readingTimer = 0;
let reading = false;
let actedSinceAlert = false;
let closeNotice = () => {};

/** @param {Text} text @param {Actions} actions @param {() => void} onDismiss */
function message(text, actions, onDismiss = () => {}) {
  const box = el("div", { class: "message" }, el("p", {}, el("span", {}, ...[text].flat())));
  const close = () => {
    if (!box.isConnected) return;
    const hadFocus = box.contains(document.activeElement);
    box.remove();
    if (hadFocus) focusTable();
    onDismiss();
  };
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      close();
      return action();
    }),
  );
  const below = buttons.length > 1 || lettersSeen(box) > MOST_LETTERS_BESIDE_A_BUTTON;
  if (buttons.length)
    box.append(el("div", { class: below ? "actions below" : "actions" }, ...buttons));
  return { box, close };
}

export function focusTable() {
  const stop = document.querySelector("#board [tabindex='0']");
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

/** Stays until the position changes. @param {Text} text @param {Actions} actions @param {() => void} [onDismiss] */
export function notify(text, actions = {}, onDismiss = undefined) {
  const { box, close } = message(text, actions, () => {
    byId("standing").classList.remove("notice-first");
    onDismiss?.();
  });
  box.append(iconButton("close", t("hide-message"), close));
  clearNotice();
  closeNotice = close;
  byId("notice").append(box);
  byId("standing").classList.toggle("notice-first", actedSinceAlert);
  allowReading(box);
}

/** Clears the last answer too. @param {string} [only] clear it only if this is what it says */
export function clearNotice(only) {
  if (only && byId("notice").textContent !== only) return;
  closeNotice();
  endReading();
}

/** Stays until it is dismissed. Alerts show one at a time. @param {Text} text @param {Actions} actions */
export function alertOf(text, actions = {}) {
  const alerts = byId("alert");
  const { box, close } = message(text, actions);
  if (alerts.textContent?.includes(box.textContent ?? "")) return;
  box.append(iconButton("close", t("dismiss"), close));
  alerts.append(box);
  actedSinceAlert = false;
  byId("standing").classList.remove("notice-first");
}

/** Shows until the next tip; with no children, just clears the last. @param {Child[]} children */
export function tip(...children) {
  waitingTip = children.length ? el("p", { class: "message" }, ...children) : null;
  showPassing();
}

/** A few words that go away by themselves, or stay in the dialog that is open. @param {Text} text */
export function say(text) {
  const parts = [text].flat();
  const note = [...document.querySelectorAll("dialog[open] .note")].at(-1);
  if (note) return note.replaceChildren(el("span", {}, ...parts));
  answer = el("p", { class: "message answer" }, ...parts);
  answer.addEventListener("click", endReading);
  waitingTip = null;
  allowReading(answer);
}

/** @param {HTMLElement} box */
function allowReading(box) {
  clearTimeout(readingTimer);
  reading = true;
  readingTimer = window.setTimeout(endReading, 3000 + 60 * lettersSeen(box));
  showPassing();
}

/** @param {HTMLElement} box */
function lettersSeen(box) {
  const unseen = [...box.querySelectorAll(".unseen")].map((each) => each.textContent).join("");
  return (box.textContent ?? "").length - unseen.length;
}

function endReading() {
  clearTimeout(readingTimer);
  [answer, reading] = [null, false];
  showPassing();
}

function showPassing() {
  const passing = reading ? answer : (waitingTip ?? answer);
  const place = byId("tip");
  if (place.firstChild !== passing) place.replaceChildren(...(passing ? [passing] : []));
  byId("standing").classList.toggle("covered", passing !== null);
}

/** For screen readers only. @param {string} text */
export function announce(text) {
  // A new node is read out even when its text is that of the last one.
  byId("announcer").replaceChildren(el("p", {}, text));
}

/** @param {unknown} error @returns {HTMLElement | null} null for what the player need not hear of */
export function describe(error) {
  if (error instanceof EngineRestarted) return null;
  if (error instanceof DownloadError) return shown("page-incomplete");
  if (error instanceof Refusal) {
    const why = refusalOf(error);
    return error.code === "stale" ? null : shown(why.id, why);
  }
  console.error(error);
  return shown("unexpected", { detail: error instanceof Error ? error.message : String(error) });
}

/** A player who presses something has moved on: a tip that this asks for need not wait. */
export function followAttention() {
  const acted = () => {
    actedSinceAlert = true;
    reading = false;
  };
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, acted, true);
}

/** Every failed request ends here, so that none is silent. */
export function reportRejections() {
  window.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    const text = describe(event.reason);
    if (text) say(text);
  });
}
