// The controls above the table, and the line that says which game it is and how it stands.

import { duration, t } from "../words/words.js";
import { commandButton, commandsOf, showState } from "./commands.js";
import { dealForm } from "./deal-form.js";
import { byId, el, setText } from "./dom.js";
import { dropStrayTaps } from "./double-taps.js";
import { listenForInstallOffer } from "./installing.js";
import { followAttention } from "./messages.js";

/** @import { Session } from "../app/session.js" */
/** @import { Parts } from "./commands.js" */

const TOOLS = /** @type {const} */ ([
  "newDeal",
  "restart",
  "finish",
  "hint",
  "undo",
  "redo",
  "menu",
]);
/** Where the deal form fits on the bar. The same queries are in styles/table.css. */
const WIDE = `(min-width: 1100px) and (min-height: 521px) and (orientation: landscape),
  (min-width: 700px) and (min-height: 1000px) and (orientation: portrait)`;
const REPEAT_AFTER_MS = 450;
const REPEAT_EVERY_MS = 130;

/** @param {Parts} parts @returns {HTMLElement} the deal form, which the menu borrows on a small screen */
export function buildBar(parts) {
  const { session } = parts;
  dropStrayTaps();
  followAttention();
  listenForInstallOffer();
  const commands = commandsOf(parts);
  const controls = TOOLS.map((name) => {
    const command = commands[name];
    const control = commandButton(command, { class: `tool ${name}` });
    if (command.repeats) repeatWhileHeld(control, command.run);
    session.follow(() => showState(control, command));
    return control;
  });
  const tools = el("div", { class: "tools" }, ...controls);
  byId("bar").append(tools, scoreLine(session));
  const form = dealForm(parts);
  const wide = matchMedia(WIDE);
  const placeForm = () => {
    form.closest("dialog")?.close();
    if (wide.matches) tools.before(form);
    else form.remove();
  };
  wide.addEventListener("change", placeForm);
  placeForm();

  return form;
}

/** @param {Session} session */
function scoreLine(session) {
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
