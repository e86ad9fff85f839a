// Where a card is and which moves exist, for a player who cannot take in the table at a glance.

import { el, select } from "../ui/dom.js";
import { goesOnText, takesText } from "../words/neighbours.js";
import { shown, t } from "../words/words.js";
import { openDialog } from "./dialog.js";

/** @import { Playing } from "../actions/playing.js" */
/** @import { Session } from "../app/session.js" */

/** @param {{session: Session, playing: Playing}} needs */
export function openFind({ session, playing }) {
  const cards = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const options = Object.fromEntries(cards.map((card) => [card, t("pile-card", { card })]));
  const answer = el("p", { role: "status", class: "answer" });
  /** @param {string} card */
  async function tell(card) {
    if (!card) return;
    const neighbours = await session.ask("play.find", { card });
    const { found } = neighbours;
    const more = found.place === "home" ? [] : [goesOnText(neighbours), " ", takesText(neighbours)];
    answer.replaceChildren(shown(`find-${found.place}`, found), " ", ...more);
  }
  const chooser = select({ "": t("find-choose"), ...options }, "", tell, {
    "aria-label": t("find-label"),
  });
  const playable = !session.snapshot?.replay;
  openDialog(
    "find",
    t("find-title"),
    chooser,
    answer,
    playable && el("h3", {}, t("find-moves")),
    playable && el("p", {}, playing.listMoves()),
  );
  chooser.focus();
}
