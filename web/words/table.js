// The names of the board's controls.

import { t } from "./words.js";

export const words = {
  /** @param {string} column */
  column: (column) => t("pile-column", { column }),
  /** @param {string} column */
  emptyColumn: (column) => t("pile-empty", { column }),
  /** @param {string} suit */
  foundation: (suit) => t("pile-foundation", { suit }),
  /** @param {string} suit @param {string | null | undefined} top */
  foundationButton: (suit, top) =>
    top ? t("pile-foundation-up-to", { suit, rank: top[0] }) : t("pile-foundation-empty", { suit }),
  /** @param {string} card @param {boolean} movable */
  cardButton: (card, movable) => t(movable ? "pile-card-movable" : "pile-card", { card }),
  /** @param {number} count */
  faceDown: (count) => t("pile-face-down", { count }),
};
