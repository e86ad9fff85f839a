// The table as assistive technology sees it: real elements that lie over the painted cards.

import { el, fill, setText } from "../ui/dom.js";
import { t } from "../words/words.js";
import { verdictsOf } from "./emphasis.js";

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Aim } from "./aim.js" */
/** @import { Marks } from "./emphasis.js" */
/** @import { Box, Layout, Pile } from "./layout.js" */

/** @typedef {{legal: Snapshot["legal"], marks: Marks, selected: string | null}} Labels */

export class Overlay {
  /** While this is true, it is not the player who moves the focus. */
  #updating = false;
  /** @type {Map<string, HTMLElement>} */
  #groups = new Map();
  /** Buttons are kept from one position to the next, so that the focus can follow a card. */
  #buttons = /** @type {Map<string, HTMLButtonElement>} */ (new Map());
  /** @type {WeakMap<EventTarget, Aim>} */
  #aims = new WeakMap();
  /** What takes the focus in each pile, from the first column to the last foundation. */
  #grid = /** @type {HTMLElement[][]} */ ([]);
  /** The one of them that Tab reaches. @type {HTMLElement | undefined} */
  #stop;
  #news = el("span", { class: "unseen", "aria-live": "polite" });
  #root;

  /** @param {HTMLElement} root @param {(aim: Aim) => void} steered the keys have brought the focus there */
  constructor(root, steered) {
    this.#root = root;
    // In any other role, NVDA and JAWS keep the arrows and the letters for themselves.
    fill(root, { role: "application", "aria-label": t("board-name") }, [this.#news]);
    root.addEventListener("focusin", ({ target }) => {
      const reached = this.#grid.flat().find((each) => each === target);
      if (!reached) return;
      this.#setStop(reached);
      const aim = this.aimOf(reached);
      if (aim && !this.#updating && reached.matches(":focus-visible")) steered(aim);
    });
  }

  /** @param {EventTarget | null} element */
  aimOf(element) {
    return (element && this.#aims.get(element)) ?? null;
  }

  /** @param {Layout} layout @param {Labels} state */
  update(layout, state) {
    const hadFocus = this.#root.contains(document.activeElement);
    const stopPile = Math.max(this.#coordinates().pile, 0);
    this.#updating = true;
    this.#grid = layout.piles.map((pile) => this.#updatePile(pile, state));
    const stop =
      this.#grid.flat().find((each) => each === this.#stop) ?? this.#grid[stopPile]?.at(-1);
    if (stop) this.#setStop(stop);
    if (hadFocus && document.activeElement !== stop) this.focus();
    for (const group of this.#groups.values())
      if (group !== stop) group.removeAttribute("tabindex");
    this.#updating = false;
    setText(this.#news, layout.spread ? t("pile-spread", { column: layout.spread }) : "");
  }

  focus() {
    this.#stop?.focus({ preventScroll: true });
  }

  /** @param {number} pile counted from 0 @param {number} row clamped to the pile */
  focusAt(pile, row) {
    const buttons = this.#grid.at(pile % this.#grid.length) ?? [];
    const reached = buttons[Math.max(0, Math.min(row, buttons.length - 1))];
    if (reached) this.#setStop(reached);
    this.focus();
  }

  /** Move the focus with an arrow, Home or End. False for any other key. @param {string} key */
  navigate(key) {
    const { pile, row } = this.#coordinates();
    /** @type {Record<string, [number, number]>} */
    const destinations = {
      ArrowLeft: [pile - 1, Infinity],
      ArrowRight: [pile + 1, Infinity],
      ArrowUp: [pile, row - 1],
      ArrowDown: [pile, row + 1],
      Home: [pile, 0],
      End: [pile, Infinity],
    };
    const destination = destinations[key];
    if (destination) this.focusAt(...destination);
    return destination !== undefined;
  }

  #coordinates() {
    const stop = /** @type {HTMLElement} */ (this.#stop);
    const pile = this.#grid.findIndex((buttons) => buttons.includes(stop));
    return { pile, row: this.#grid[pile]?.indexOf(stop) ?? 0 };
  }

  /** @param {HTMLElement} button */
  #setStop(button) {
    if (this.#stop) this.#stop.tabIndex = -1;
    this.#stop = button;
    button.tabIndex = 0;
  }

  /** @param {Pile} pile @param {Labels} state @returns {HTMLElement[]} */
  #updatePile(pile, state) {
    const { name, target, slot, places } = pile;
    const group = this.#groupFor(pile);
    const foot = Math.max(...[slot, ...places].map(({ y, height }) => y + height));
    position(group, { ...pile.zone, height: foot - slot.y });

    /** @param {string} key @param {string | null} card @param {Box} box @param {string} label */
    const buttonFor = (key, card, box, label) => {
      const button = this.#buttons.get(key) ?? el("button", { type: "button", tabindex: -1 });
      this.#buttons.set(key, button);
      this.#aims.set(button, { card, target });
      position(button, { ...box, x: box.x - slot.x, y: box.y - slot.y });
      return fill(button, {
        "aria-label": label,
        "aria-pressed": key === state.selected && "true",
        "data-card": key === card && card,
      });
    };
    let buttons = [];
    if (target === "F") {
      const top = places.at(-1)?.card ?? null;
      const label = top
        ? t("pile-foundation-up-to", { suit: name, rank: top.charAt(0) })
        : t("pile-foundation-empty", { suit: name });
      buttons = [buttonFor(name, top, slot, label)];
    } else if (places.length === 0) {
      buttons = [buttonFor(name, null, slot, t("pile-empty", { column: name }))];
    } else {
      buttons = places.flatMap(({ card, ...box }) =>
        card ? [buttonFor(box.key, card, box, cardLabel(card, state))] : [],
      );
    }

    const [backs, ...present] = group.children;
    if (backs) setText(backs, backsLabel(pile));
    const firstChange = buttons.findIndex((button, index) => button !== present[index]);
    const kept = firstChange < 0 ? buttons.length : firstChange;
    for (const button of present.slice(kept)) button.remove();
    group.append(...buttons.slice(kept));
    // Until the card that a move exposed has been turned, the column itself holds the focus.
    return buttons.length ? buttons : [group];
  }

  /** @param {Pile} pile */
  #groupFor({ name, target }) {
    let group = this.#groups.get(name);
    if (!group) {
      const label =
        target === "F" ? t("pile-foundation", { suit: name }) : t("pile-column", { column: name });
      const backs = el("span", { class: "unseen", id: `backs-${name}` });
      group = el(
        "div",
        { role: "group", "aria-label": label, "aria-describedby": backs.id },
        backs,
      );
      this.#groups.set(name, group);
      this.#root.append(group);
    }
    return group;
  }
}

/** @param {string} card @param {Labels} state */
function cardLabel(card, { legal, marks }) {
  const moves = verdictsOf(legal, marks, card).map(({ target, verdict }) => ({
    id: "pile-rated-move",
    column: target,
    verdict,
  }));
  if (moves.length) return t("pile-card-rated", { card, moves });
  return t(card in legal ? "pile-card-movable" : "pile-card", { card });
}

/** @param {Pile} pile */
function backsLabel({ places }) {
  const backs = places.filter(({ card }) => !card);
  const cards = backs.flatMap(({ under }) => under ?? []);
  if (!backs.length) return "";
  return t(cards.length ? "pile-face-down-named" : "pile-face-down", {
    count: backs.length,
    cards,
  });
}

/** @param {HTMLElement} element @param {Box} box */
function position(element, { x, y, width, height }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}
