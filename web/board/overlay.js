// The table as assistive technology sees it: real elements that lie over the painted cards.

import { el, fill, setText } from "../ui/dom.js";
import { words } from "../words/table.js";

/** @import { Snapshot } from "../app/types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Box, Layout, Pile } from "./layout.js" */

export class Overlay {
  /** @type {Map<string, HTMLElement>} */
  #groups = new Map();
  /** Buttons are kept from one position to the next, so that the focus can follow a card. */
  #buttons = /** @type {Map<string, HTMLButtonElement>} */ (new Map());
  /** The buttons of each pile, from the first column to the last foundation. */
  #grid = /** @type {HTMLButtonElement[][]} */ ([]);
  /** The one button that Tab reaches. @type {HTMLButtonElement | undefined} */
  #stop;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#setStop(target);
    });
  }

  /** @param {EventTarget | null} element @returns {Aim | null} */
  aimOf(element) {
    if (!(element instanceof HTMLButtonElement)) return null;
    return { card: element.dataset.card ?? null, target: element.dataset.target ?? null };
  }

  /** @param {Layout} layout @param {Snapshot} snapshot @param {string | null} selected */
  update(layout, snapshot, selected) {
    const hadFocus = this.root.contains(document.activeElement);
    const stopPile = this.#coordinates().pile;
    this.#grid = layout.piles.map((pile) => this.#updatePile(pile, layout, snapshot, selected));
    const stop = this.#stop?.isConnected ? this.#stop : this.#grid[Math.max(stopPile, 0)]?.at(-1);
    if (stop) this.#setStop(stop);
    if (hadFocus && document.activeElement !== stop) this.focus();
  }

  focus() {
    this.#stop?.focus({ preventScroll: true });
  }

  /** @param {number} pile counted from 0 @param {number} row clamped to the pile */
  focusAt(pile, row) {
    const buttons = this.#grid.at(pile % this.#grid.length) ?? [];
    buttons[Math.max(0, Math.min(row, buttons.length - 1))]?.focus({ preventScroll: true });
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
    const stop = /** @type {HTMLButtonElement} */ (this.#stop);
    const pile = this.#grid.findIndex((buttons) => buttons.includes(stop));
    return { pile, row: this.#grid[pile]?.indexOf(stop) ?? 0 };
  }

  /** @param {HTMLButtonElement} button */
  #setStop(button) {
    if (this.#stop) this.#stop.tabIndex = -1;
    this.#stop = button;
    button.tabIndex = 0;
  }

  /** @param {Pile} pile @param {Layout} layout @param {Snapshot} snapshot @param {string | null} selected */
  #updatePile(pile, layout, snapshot, selected) {
    const group = this.#groupFor(pile);
    const last = pile.places.at(-1) ?? pile.slot;
    const height =
      pile.name === layout.spread ? pile.zone.height : last.y + last.height - pile.slot.y;
    position(group, { ...pile.slot, height });
    group.classList.toggle("spread", pile.name === layout.spread);

    /** @param {string} key @param {string | null} card @param {Box} box @param {string} label */
    const buttonFor = (key, card, box, label) => {
      const button = this.#buttons.get(key) ?? el("button", { type: "button", tabindex: -1 });
      this.#buttons.set(key, button);
      position(button, { ...box, x: box.x - pile.slot.x, y: box.y - pile.slot.y });
      return fill(button, {
        "aria-label": label,
        "aria-pressed": card !== null && card === selected && "true",
        "data-card": card,
        "data-target": pile.target,
      });
    };
    let buttons = [];
    if (pile.target === "F") {
      const label = words.foundationButton(pile.name, pile.places.at(-1)?.card);
      buttons = [buttonFor(pile.name, null, pile.slot, label)];
    } else if (pile.places.length === 0) {
      buttons = [buttonFor(pile.name, null, pile.slot, words.emptyColumn(pile.name))];
    } else {
      buttons = pile.places.flatMap(({ card, ...box }) =>
        card ? [buttonFor(card, card, box, words.cardButton(card, card in snapshot.legal))] : [],
      );
    }

    const [count, ...present] = group.children;
    const hidden = pile.places.filter((place) => !place.card).length;
    if (count) setText(count, hidden ? words.faceDown(hidden) : "");
    const firstChange = buttons.findIndex((button, index) => button !== present[index]);
    const kept = firstChange < 0 ? buttons.length : firstChange;
    for (const button of present.slice(kept)) button.remove();
    group.append(...buttons.slice(kept));
    return buttons;
  }

  /** @param {Pile} pile */
  #groupFor({ name, target }) {
    let group = this.#groups.get(name);
    if (!group) {
      const label = target === "F" ? words.foundation(name) : words.column(name);
      group = el("div", { role: "group", "aria-label": label }, el("span", { class: "unseen" }));
      this.#groups.set(name, group);
      this.root.append(group);
    }
    return group;
  }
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
