// Keeps the messages over the felt: clear of a panel and of a spread column, and of the other cards
// where there is room.

import { byId } from "../ui/dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Box } from "../board/layout.js" */
/** @import { Session } from "../session/session.js" */

const NARROWEST = 150;

/** @param {Session} session @param {Board} board */
export function placeMessages(session, board) {
  const [felt, messages, standing] = [byId("board"), byId("messages"), byId("standing")];
  const tip = byId("tip");
  /** @type {Box | null} */
  let spread = null;
  let tipRoom = 0;
  /** @param {HTMLElement} message */
  const roomFor = (message) =>
    Math.max(
      0,
      Math.ceil(felt.getBoundingClientRect().bottom - message.getBoundingClientRect().top),
    );

  // A message that stays takes its room from the columns.
  const placeStanding = () => {
    const playing = standing.offsetHeight > 0 && session.snapshot?.stage === "game";
    board.keepClear(playing || spread ? roomFor(standing) : 0, "messages");
  };
  // A passing one must not move the cards under the player's finger, so it makes way for them. Only
  // a spread column that leaves it no place gives up some length, and keeps it until it closes.
  const placeTip = () => {
    if (!spread) tipRoom = 0;
    if (tip.firstChild && !findPlace(tip, felt, spread)) tipRoom = Math.max(tipRoom, roomFor(tip));
    board.keepClear(tipRoom, "tip");
  };

  const resized = new ResizeObserver(() => {
    const { left, top, width, height } = felt.getBoundingClientRect();
    for (const [side, pixels] of Object.entries({ left, top, width, height })) {
      messages.style.setProperty(side, `${pixels}px`);
    }
    placeStanding();
    placeTip();
  });
  for (const part of [felt, standing, byId("loading")]) resized.observe(part);
  new MutationObserver(placeTip).observe(tip, { childList: true });
  board.followSpread((box) => {
    spread = box;
    placeStanding();
    placeTip();
  });
}

/**
 * Put a message in the widest stretch of the table's foot where it covers no card. If there is none
 * it goes to the top, where no column ends, or else beside the spread column.
 * @param {HTMLElement} tip @param {HTMLElement} felt @param {Box | null} spread
 * @returns {boolean} false if it is left at the foot, on the spread column
 */
function findPlace(tip, felt, spread) {
  const table = felt.getBoundingClientRect();
  const lanes = spread
    ? [new DOMRect(table.x + spread.x, table.y + spread.y, spread.width, spread.height)]
    : [];
  const ends = [...felt.querySelectorAll("[role=group] button:last-of-type")].map((card) =>
    card.getBoundingClientRect(),
  );
  /** @param {DOMRect[]} boxes */
  const isClearOf = (boxes) => {
    const { left, right, top, bottom } = tip.getBoundingClientRect();
    const atFoot = !tip.classList.contains("on-top");
    /** @param {DOMRect} box */
    const apart = (box) =>
      box.right <= left || box.left >= right || (atFoot ? box.bottom <= top : box.top >= bottom);
    return top >= table.top && boxes.every(apart);
  };
  /** @param {string} margin */
  const put = (margin, onTop = false) => {
    tip.style.margin = margin;
    tip.classList.toggle("on-top", onTop);
  };
  /** @param {DOMRect[]} boxes */
  const fitsBetween = (boxes) =>
    [table.left, ...boxes.map(({ right }) => right)]
      .flatMap((from) => [table.right, ...boxes.map(({ left }) => left)].map((to) => [from, to]))
      .filter(([from, to]) => to - from >= NARROWEST)
      .sort((a, b) => b[1] - b[0] - (a[1] - a[0]))
      .some(([from, to]) => {
        put(`0 ${table.right - to}px 0 ${from - table.left}px`);
        return isClearOf(boxes);
      });

  if (fitsBetween([...ends, ...lanes])) return true;
  put("", true);
  if (isClearOf(lanes) || !spread || fitsBetween(lanes)) return true;
  put("");
  return false;
}
