// A map of all 52 cards. It lies at the foot of the table, on which it lights the chosen card.

import { BACKS, suitInks } from "../board/palette.js";
import { openDialog } from "../ui/dialog.js";
import { button, byId, el } from "../ui/dom.js";
import { goesOnText, takesText } from "../ui/neighbours.js";
import { shown } from "../ui/shown.js";
import { t } from "../words/words.js";

/** @import { Playing } from "../actions/playing.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Board } from "../board/board.js" */
/** @import { Settings } from "../store/settings.js" */

const RANKS = [..."A23456789TJQK"];
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const PLACES = ["column", "hidden", "home"];

/** @param {{session: Session, settings: Settings, playing: Playing, board: Board}} needs */
export function openFind({ session, settings, playing, board }) {
  const { snapshot } = session;
  if (!snapshot) return;
  const answer = el("p", { role: "status", class: "answer" }, t("find-choose"));
  const inks = suitInks(snapshot.game, settings.values.fourColour);
  const rows = Object.entries(SUITS).map(([suit, pip]) =>
    RANKS.map((rank) => {
      const card = rank + suit;
      const where = whereIs(snapshot, card);
      // The variation selector keeps a phone from drawing the suit as an emoji.
      const seen = [rank === "T" ? "10" : rank, `${pip}\ufe0e`];
      const label = [
        ...seen.map((text) => el("span", { "aria-hidden": "true" }, text)),
        el("span", { class: "unseen" }, t("find-cell", { card, ...where })),
      ];
      const cell = button(label, () => tell(card, cell), {
        class: where.place,
        tabindex: -1,
      });
      cell.style.setProperty("--suit", inks[suit] ?? "");
      return cell;
    }),
  );
  const cells = rows.flat();
  const legend = PLACES.map((place) => {
    const count = cells.filter((cell) => cell.className === place).length;
    return el("li", {}, el("i", { class: place }), t(`find-count-${place}`, { count }));
  });
  const dialog = openDialog(
    "find",
    t("find-title"),
    grid(rows),
    el("ul", { class: "legend" }, ...legend),
    answer,
    el("details", {}, el("summary", {}, t("find-moves")), el("p", {}, playing.listMoves())),
  );
  dialog.style.setProperty("--back", BACKS[settings.values.back]);
  cells[0]?.focus();

  const makeRoom = new ResizeObserver(() => {
    const top = window.innerHeight - dialog.offsetHeight;
    board.keepClear(
      Math.max(0, Math.round(byId("board").getBoundingClientRect().bottom - top)),
      "find",
    );
  });
  dialog.addEventListener("close", () => {
    makeRoom.disconnect();
    board.keepClear(0, "find");
    board.mark({ goesOn: [] });
  });

  /** @param {string} card @param {HTMLElement} chosen */
  async function tell(card, chosen) {
    const neighbours = await session.ask("play.find", { card });
    if (!dialog.open) return;
    const { found } = neighbours;
    const inPlay = found.place !== "home";
    const more = inPlay ? [goesOnText(neighbours), " ", takesText(neighbours)] : [];
    answer.replaceChildren(shown(`find-${found.place}`, { ...found }), " ", ...more);
    for (const cell of cells) cell.setAttribute("aria-current", String(cell === chosen));
    const goesOn = neighbours.goesOn.filter(({ place }) => inPlay && place === "column");
    board.mark({ found: [card], goesOn: goesOn.map((each) => each.card) });
    makeRoom.observe(dialog);
  }
}

/** @param {Snapshot} snapshot @param {string} card */
function whereIs({ columns, foundations }, card) {
  const column = columns.findIndex(({ cards }) => cards.includes(card)) + 1;
  const home = foundations[card.charAt(1)]?.includes(card);
  return { place: column ? "column" : home ? "home" : "hidden", column };
}

/** One stop for Tab; the arrows, Home and End move within it. @param {HTMLElement[][]} rows */
function grid(rows) {
  const cells = rows.flat();
  const map = el(
    "div",
    { role: "grid", "aria-label": t("find-label") },
    ...rows.map((row) =>
      el("div", { role: "row" }, ...row.map((cell) => el("div", { role: "gridcell" }, cell))),
    ),
  );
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
    cells.at(next % cells.length)?.focus();
  });
  return map;
}
