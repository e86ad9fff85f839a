// The controls beside the table.

import { commandButton, showState } from "../actions/command.js";
import { GAMES } from "../engine/games.js";
import { button, byId, el, fill, select, setText } from "../ui/dom.js";
import { dropStrayTaps } from "../ui/double-taps.js";
import { listenForInstallOffer } from "../ui/installing.js";
import { followAttention } from "../ui/messages.js";
import { clickForSecondFingers } from "../ui/second-finger.js";
import { labelled, t } from "../words/words.js";
import { commandsOf } from "./commands.js";
import { scoreLines } from "./score.js";

/** @import { Variant } from "../engine/protocol/shapes.d.ts" */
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
/** Where the bar has the list of games and the deal's number. */
const LARGE = `(min-width: 1000px) and (min-height: 521px) and (orientation: landscape),
  (min-width: 700px) and (orientation: portrait)`;
/** What the bar gives up, in this order, until the rest fits. Each is a class in styles/table.css. */
const ECONOMIES = ["no-restart", "wrapped", "no-labels"];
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
    for (const source of [session, parts.today]) source.follow(() => showState(control, command));
    return control;
  });
  const tools = el("div", { class: "tools" }, ...controls);
  const score = scoreLines(session, parts.settings, parts.dialogs.choose);
  byId("bar").append(tools, score);
  const form = dealControls(parts);
  const refit = () => fit(tools, form);
  // It changes size with the browser's fonts, and when the bar is shown again.
  const sample = el("span", { class: "ruler", "aria-hidden": "true" });
  byId("bar").append(sample);
  new ResizeObserver(refit).observe(sample);
  // These take their room only once they are filled. Fitting may resize them, so it waits a frame.
  const filled = new ResizeObserver(() => requestAnimationFrame(refit));
  for (const part of [score, form]) filled.observe(part);
  window.addEventListener("resize", refit);
  refit();
}

/** A quick switch between the three games, and the deal's number. @param {Parts} parts */
function dealControls({ session, dealing, dialogs }) {
  const names = labelled(GAMES, (game) => t(`game-${game}`));
  const choose = (/** @type {Variant} */ game) =>
    dealing.chooseGame(game).finally(() => {
      games.value = session.snapshot?.game ?? game;
    });
  const games = select(names, GAMES[0], choose, { "aria-label": t("deal-game") });
  const number = button("", dialogs.choose, { title: t("choose-title"), hidden: true });
  session.follow(({ game, deal }) => {
    games.value = game;
    number.hidden = !deal;
    if (deal) setText(number, t("deal-numbered", { deal }));
  });
  return el("div", { id: "deal-form" }, games, number);
}

/** No media query knows the language or the size of the fonts. @param {HTMLElement} tools @param {HTMLElement} form */
function fit(tools, form) {
  const bar = byId("bar");
  const spills = (/** @type {Element} */ box) =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  const fits = () =>
    bar.scrollWidth <= bar.clientWidth + 1 &&
    tools.getBoundingClientRect().bottom <= innerHeight + 1 &&
    ![tools, ...tools.children].some(spills);
  bar.classList.remove(...ECONOMIES);
  if (!matchMedia(LARGE).matches) form.remove();
  else if (!form.isConnected) tools.before(form);
  bar.classList.toggle("with-form", form.isConnected);
  if (!fits()) {
    form.remove();
    bar.classList.remove("with-form");
  }
  for (const economy of ECONOMIES) if (!fits()) bar.classList.add(economy);
  const bare = bar.classList.contains("no-labels");
  for (const tool of tools.children) fill(tool, { title: bare && tool.textContent });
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
