// All 52 cards as buttons, a suit to a row. styles/card-map.css has its look.

import { el } from "../ui/dom.js";
import { pipOf, rankText } from "../ui/shown.js";
import { BACKS, suitInks } from "./palette.js";

/** @import { Back } from "./palette.js" */

/**
 * @typedef {object} Cell
 * @property {string} name what a screen reader calls it
 * @property {"column" | "hidden" | "home"} [place] drawn as a face, as a back, or as done with
 * @property {boolean} [off] dimmed; it can still be pressed, so that the player learns why
 * @property {boolean} [current] ringed
 */

const RANKS = [..."A23456789TJQK"];

/**
 * `show` says how each card is to look, at first and after any change.
 * @param {string} label @param {{fourColour: boolean, byColour?: boolean, back: Back}} look
 * @param {(card: string) => unknown} choose
 */
export function cardMap(label, look, choose) {
  const inks = suitInks(look);
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();
  const rows = Object.entries(inks).map(([suit, ink]) => {
    const cells = RANKS.map((rank) => {
      const face = { "data-rank": rankText(rank), "data-pip": pipOf(suit) };
      const cell = el("button", { type: "button", tabindex: buttons.size ? -1 : 0, ...face });
      cell.addEventListener("click", () => choose(rank + suit));
      cell.style.setProperty("--suit", ink);
      buttons.set(rank + suit, cell);
      return el("div", { role: "gridcell" }, cell);
    });
    return el("div", { role: "row" }, ...cells);
  });
  const element = el("div", { class: "card-map", role: "grid", "aria-label": label }, ...rows);
  element.style.setProperty("--back", BACKS[look.back]);
  steer(element, [...buttons.values()]);
  return {
    element,
    /** @param {(card: string) => Cell} describe */
    show(describe) {
      for (const [card, cell] of buttons) {
        const { name, place = "column", off = false, current = false } = describe(card);
        cell.dataset.place = place;
        cell.setAttribute("aria-label", name);
        cell.setAttribute("aria-disabled", String(off));
        cell.setAttribute("aria-current", String(current));
      }
    },
    focus: (card = "AC") => buttons.get(card)?.focus(),
  };
}

/** One stop for Tab; the arrows, Home and End move within it. @param {HTMLElement} map @param {HTMLElement[]} cells */
function steer(map, cells) {
  map.addEventListener("focusin", ({ target }) => {
    for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
  });
  map.addEventListener("keydown", (event) => {
    const [at, width] = [cells.findIndex((cell) => cell.tabIndex === 0), RANKS.length];
    const first = at - (at % width);
    const next = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - width,
      ArrowDown: at + width,
      Home: first,
      End: first + width - 1,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation(); // outside a dialog, the table would take the key too
    cells.at(next % cells.length)?.focus();
  });
}
