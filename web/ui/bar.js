// The controls above the table, and the line that says which game it is and how it stands.

import { duration, t } from "../words/words.js";
import { dealForm } from "./deal-form.js";
import { button, byId, el, enable, setText } from "./dom.js";
import { icon } from "./icons.js";

/** @import { App } from "../app/app.js" */
/** @import { IconName } from "./icons.js" */

/** Where the deal form fits on the bar. The same queries are in styles/table.css. */
const WIDE = `(min-width: 1100px) and (min-height: 521px) and (orientation: landscape),
  (min-width: 700px) and (min-height: 1000px) and (orientation: portrait)`;
const REPEAT_AFTER_MS = 450;
const REPEAT_EVERY_MS = 130;

/** @param {App} app @returns {HTMLElement} the deal form, which the menu borrows on a small screen */
export function buildBar(app) {
  const { session, playing, dealing, advice, dialogs } = app;
  /** @param {IconName} name @param {() => unknown} action */
  const tool = (name, action) =>
    button([icon(name), el("span", {}, t(`bar-${name}`))], action, { class: `tool ${name}` });
  const restart = tool("restart", () => playing.restart());
  const undo = tool("undo", () => playing.step("undo"));
  const redo = tool("redo", () => playing.step("redo"));
  const hint = tool("hint", () => advice.hint());
  const finish = tool("finish", () => playing.finish());
  const menu = tool("menu", () => dialogs.menu());
  const newDeal = tool("newDeal", () => dealing.newDeal());
  repeatWhileHeld(undo, () => playing.step("undo"));
  repeatWhileHeld(redo, () => playing.step("redo"));

  const tools = el("div", { class: "tools" }, newDeal, restart, undo, redo, hint, finish, menu);
  byId("bar").append(tools, scoreLine(app));
  const form = dealForm(app);
  const wide = matchMedia(WIDE);
  const placeForm = () => {
    form.closest("dialog")?.close();
    if (wide.matches) tools.before(form);
    else form.remove();
  };
  wide.addEventListener("change", placeForm);
  placeForm();

  for (const control of [undo, redo, finish]) enable(control, false);
  session.follow(({ moves, length, state, finish: finishing, replay }) => {
    enable(undo, moves > 0);
    enable(redo, moves < length);
    enable(restart, !replay);
    enable(hint, !replay && state !== "won");
    enable(finish, finishing);
  });
  return form;
}

/** @param {App} app */
function scoreLine({ session }) {
  const game = el("b");
  const deal = el("span", { class: "deal" });
  const moves = el("span");
  const time = el("span");
  const tag = el("span", { class: "tag" });
  const verdict = el("span", { class: "tag verdict", "aria-live": "polite" });
  const clock = el(
    "span",
    { class: "clock" },
    el("span", { class: "unseen" }, t("score-time"), " "),
    time,
  );
  session.clock.onTick = () => {
    const { snapshot } = session;
    setText(time, duration(snapshot?.replay ? snapshot.ms : session.clock.ms));
  };
  session.follow((snapshot) => {
    const { daily, practice } = snapshot;
    setText(game, t(`game-${snapshot.game}`));
    setText(deal, snapshot.deal ? `#${snapshot.deal}` : "");
    setText(moves, t("moves", { count: snapshot.moves }));
    setText(tag, practice ? t("tag-practice") : daily ? t("tag-daily", { day: daily }) : "");
    setText(verdict, snapshot.verdict ? t(`tag-${snapshot.verdict}`) : "");
    verdict.dataset.verdict = snapshot.verdict ?? "";
  });
  return el(
    "div",
    { id: "score" },
    el("p", { class: "title" }, game, " ", deal),
    el("p", { class: "tally" }, moves, " ", clock),
    el("p", { class: "tags" }, tag, " ", verdict),
  );
}

/** @param {HTMLButtonElement} control @param {() => unknown} action */
function repeatWhileHeld(control, action) {
  let timer = 0;
  let repeated = false;
  const repeat = () => {
    if (control.getAttribute("aria-disabled") === "true") return;
    repeated = true;
    action();
    timer = window.setTimeout(repeat, REPEAT_EVERY_MS);
  };
  control.addEventListener("pointerdown", (event) => {
    repeated = false;
    clearTimeout(timer);
    if (event.button === 0) timer = window.setTimeout(repeat, REPEAT_AFTER_MS);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    control.addEventListener(type, () => clearTimeout(timer));
  }
  control.addEventListener("contextmenu", (event) => event.preventDefault());
  // The click that ends a hold is not one more step.
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (repeated && event.detail > 0) event.stopImmediatePropagation();
    repeated = false;
  };
  control.addEventListener("click", swallow, { capture: true });
}
