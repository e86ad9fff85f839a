// A map of all 52 cards. It lies at the foot of the table, on which it lights the chosen card.

import { cardMap } from "../board/card-map.js";
import { BACKS } from "../board/palette.js";
import { openDialog } from "../ui/dialog.js";
import { byId, el } from "../ui/dom.js";
import { goesOnText, takesText } from "../ui/neighbours.js";
import { shown } from "../ui/shown.js";
import { t } from "../words/words.js";

/** @import { Playing } from "../actions/playing.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot, Whereabouts } from "../engine/protocol/shapes.d.ts" */
/** @import { Board } from "../board/board.js" */
/** @import { Settings } from "../store/settings.js" */

/** @param {{session: Session, settings: Settings, playing: Playing, board: Board}} needs */
export function openFind({ session, settings, playing, board }) {
  const { snapshot } = session;
  if (!snapshot) return;
  const answer = el("p", { role: "status", class: "answer" }, t("find-choose"));
  const map = cardMap(t("find-label"), { ...settings.values, byColour: snapshot.byColour }, tell);
  /** @param {string} [chosen] */
  const showMap = (chosen) =>
    map.show((card) => {
      const { place, column } = whereIs(snapshot, card);
      return { name: t("find-cell", { card, place, column }), place, current: card === chosen };
    });
  showMap();
  const legend = ["column", "hidden", "home"].map((place) => {
    const count = map.element.querySelectorAll(`[data-place=${place}]`).length;
    return el("li", {}, el("i", { "data-place": place }), t(`find-count-${place}`, { count }));
  });
  const dialog = openDialog(
    "find",
    t("find-title"),
    map.element,
    el(
      "div",
      { class: "stack" },
      answer,
      el("ul", { class: "legend" }, ...legend),
      el("details", {}, el("summary", {}, t("find-moves")), el("p", {}, playing.listMoves())),
    ),
  );
  dialog.style.setProperty("--back", BACKS[settings.values.back]);
  map.focus();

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

  /** @param {string} card */
  async function tell(card) {
    const neighbours = await session.ask("play.find", { card });
    if (!dialog.open) return;
    const { found } = neighbours;
    const inPlay = found.place !== "home";
    const more = inPlay ? [goesOnText(neighbours), " ", takesText(neighbours)] : [];
    answer.replaceChildren(shown(`find-${found.place}`, { ...found }), " ", ...more);
    answer.closest(".body")?.scrollTo(0, 0);
    showMap(card);
    const goesOn = neighbours.goesOn.filter(({ place }) => inPlay && place === "column");
    board.mark({ found: [card], goesOn: goesOn.map((each) => each.card) });
    makeRoom.observe(dialog);
  }
}

/** @param {Snapshot} snapshot @param {string} card @returns {{place: Whereabouts["place"], column: number}} */
function whereIs({ columns, foundations }, card) {
  const column = columns.findIndex(({ cards }) => cards.includes(card)) + 1;
  const home = foundations[card.charAt(1)]?.includes(card);
  return { place: column ? "column" : home ? "home" : "hidden", column };
}
