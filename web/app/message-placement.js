// Keeps the messages over the felt: clear of a panel, and of the cards where there is room.

import { byId } from "../ui/dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "../session/session.js" */

const NARROWEST = 150;

/** @param {Session} session @param {Board} board */
export function placeMessages(session, board) {
  const [felt, messages, standing, tip] = ["board", "messages", "standing", "tip"].map(byId);
  if (!felt || !messages || !standing || !tip) return;

  // A message that stays takes its room from the columns.
  const resized = new ResizeObserver(() => {
    const { left, top, width, height, bottom } = felt.getBoundingClientRect();
    for (const [side, pixels] of Object.entries({ left, top, width, height })) {
      messages.style.setProperty(side, `${pixels}px`);
    }
    const box = standing.getBoundingClientRect();
    const playing = session.snapshot?.stage === "game";
    board.keepClear(box.height && playing ? Math.max(0, Math.round(bottom - box.top)) : 0);
  });
  resized.observe(felt);
  resized.observe(standing);

  // A passing one must not move the cards under the player's finger, so it makes way for them.
  new MutationObserver(() => placeBesideCards(tip, felt)).observe(tip, { childList: true });
}

/**
 * Put a message in the widest stretch of the table's foot where it covers no card. If there is none
 * it goes to the top, where no column ends.
 * @param {HTMLElement} tip @param {HTMLElement} felt
 */
function placeBesideCards(tip, felt) {
  if (!tip.firstChild) return;
  const table = felt.getBoundingClientRect();
  const cards = [...felt.querySelectorAll("[role=group] button:last-of-type")].map((card) =>
    card.getBoundingClientRect(),
  );
  const spans = [table.left, ...cards.map(({ right }) => right)]
    .flatMap((from) => [table.right, ...cards.map(({ left }) => left)].map((to) => ({ from, to })))
    .filter(({ from, to }) => to - from >= NARROWEST)
    .sort((a, b) => b.to - b.from - (a.to - a.from));
  /** @param {{from: number, to: number}} span */
  const clearIn = ({ from, to }) => {
    tip.style.margin = `0 ${table.right - to}px 0 ${from - table.left}px`;
    const { left, right, top } = tip.getBoundingClientRect();
    return cards.every((card) => card.bottom <= top || card.right <= left || card.left >= right);
  };
  tip.classList.remove("on-top");
  if (spans.some(clearIn)) return;
  tip.style.margin = "";
  tip.classList.add("on-top");
}
