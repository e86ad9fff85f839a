// The controls above the table, and the line that says which game it is and how it stands.

import { commandButton, showState } from "../actions/command.js";
import { dealForm } from "../dialogs/deal-form.js";
import { byId, el, fill, setText } from "../ui/dom.js";
import { dropStrayTaps } from "../ui/double-taps.js";
import { listenForInstallOffer } from "../ui/installing.js";
import { followAttention } from "../ui/messages.js";
import { clickForSecondFingers } from "../ui/second-finger.js";
import { duration, t } from "../words/words.js";
import { commandsOf } from "./commands.js";

/** @import { Session } from "../session/session.js" */
/** @import { Parts } from "./commands.js" */

const TOOLS = /** @type {const} */ ([
  "newDeal",
  "daily",
  "restart",
  "finish",
  "hint",
  "undo",
  "redo",
  "menu",
]);
/** Where the deal form may be on the bar. */
const LARGE = `(min-width: 1100px) and (min-height: 521px) and (orientation: landscape),
  (min-width: 700px) and (min-height: 1000px) and (orientation: portrait)`;
/** What the bar gives up, in this order, until the rest fits. Each is a class in styles/table.css. */
const ECONOMIES = ["no-restart", "wrapped", "no-daily", "no-labels"];
const REPEAT_AFTER_MS = 450;
const REPEAT_EVERY_MS = 130;

/** @param {Parts} parts */
export function buildBar(parts) {
  const { session } = parts;
  dropStrayTaps();
  clickForSecondFingers();
  followAttention();
  listenForInstallOffer();
  const commands = commandsOf(parts);
  const controls = TOOLS.map((name) => {
    const command = { ...commands[name], label: `bar-${name}` };
    const control = commandButton(command, session, { class: "tool", "data-command": name });
    if (command.repeats) repeatWhileHeld(control, command.run);
    session.follow(() => showState(control, command));
    return control;
  });
  const tools = el("div", { class: "tools" }, ...controls);
  const score = scoreLine(session);
  byId("bar").append(tools, score);
  const form = dealForm(parts);
  const refit = () => fit(tools, form);
  // It changes size with the browser's fonts, and when the bar is shown again.
  const sample = el("span", { class: "ruler", "aria-hidden": "true" });
  byId("bar").append(sample);
  new ResizeObserver(refit).observe(sample);
  // The score takes its room only once it is filled. Fitting may resize it, so it waits a frame.
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(score);
  window.addEventListener("resize", refit);
  refit();
}

/** No media query knows the language or the size of the fonts. @param {HTMLElement} tools @param {HTMLElement} form */
function fit(tools, form) {
  const bar = byId("bar");
  const spills = (/** @type {Element} */ box) =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  const fits = () =>
    bar.scrollWidth <= bar.clientWidth + 1 && ![tools, ...tools.children].some(spills);
  bar.classList.remove(...ECONOMIES);
  if (!matchMedia(LARGE).matches) form.remove();
  else if (!form.isConnected) tools.before(form);
  bar.classList.toggle("with-form", form.isConnected);
  if (!fits() && form.isConnected) bar.classList.add("wrapped");
  if (!fits()) {
    form.remove();
    bar.classList.remove("with-form", "wrapped");
  }
  for (const economy of ECONOMIES) if (!fits()) bar.classList.add(economy);
  const bare = bar.classList.contains("no-labels");
  for (const tool of tools.children) fill(tool, { title: bare && tool.textContent });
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
    setText(time, duration(snapshot?.analysis ? snapshot.ms : session.clock.ms));
  };
  session.follow((snapshot) => {
    const { daily, practice, faceUp } = snapshot;
    setText(game, t(`game-${snapshot.game}`));
    setText(deal, snapshot.deal ? t("deal-numbered", { deal: snapshot.deal }) : "");
    setText(moves, t("moves", { count: snapshot.moves }));
    const kind = practice ? t("tag-practice") : daily && t("tag-daily", { day: daily });
    setText(tag, kind || (faceUp ? t("tag-face-up") : ""));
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
