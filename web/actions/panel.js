// The frame that every panel beside the table shares.

import { byId, el } from "../ui/dom.js";
import { overTable } from "../ui/layers.js";
import { focusTable } from "../ui/messages.js";

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Dealing } from "./dealing.js" */
/** @import { Playing } from "./playing.js" */
/** @typedef {{session: Session, settings: Settings, board: Board, playing: Playing, dealing: Dealing}} Needs */

export class PanelFrame {
  /** @type {number | undefined} */
  #serial;
  #leave = () => {};
  #mode;
  #back;

  /**
   * @param {string} id the panel's; its title has the id `ID-title`
   * @param {string} mode the class that `<body>` has while the panel is open
   * @param {() => unknown} back what Back and Esc do
   */
  constructor(id, mode, back) {
    this.root = el("section", { id, tabindex: -1, "aria-labelledby": `${id}-title` });
    this.#mode = mode;
    this.#back = back;
  }

  /**
   * Open for a new stage, or close when there is none.
   * @param {number | undefined} serial tells one stage from the next
   * @returns {boolean} whether the panel has just closed
   */
  follow(serial) {
    if (serial === this.#serial) return false;
    this.#serial = serial;
    this.#leave();
    document.body.classList.toggle(this.#mode, serial !== undefined);
    if (serial === undefined) {
      if (this.root.contains(document.activeElement)) focusTable();
      this.root.remove();
      return true;
    }
    this.#leave = overTable(this.#back);
    if (!this.root.isConnected) byId("table").append(this.root);
    this.root.focus();
    return false;
  }
}
