// Where a card is and which moves exist, for a player who cannot take in the table at a glance.

import { el, select } from "../ui/dom.js";
import { find } from "../words/dialogs.js";
import { words } from "../words/table.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function openFind({ session, playing }) {
  const cards = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const options = Object.fromEntries(cards.map((card) => [card, words.card(card)]));
  const answer = el("p", { role: "status", class: "answer" });
  /** @param {string} card */
  async function tell(card) {
    if (!card) return;
    const neighbours = await session.ask("find", { card });
    const more = neighbours.found.place === "home" ? [] : [words.goesOn, words.takes];
    answer.textContent = [find.found(neighbours.found), ...more.map((f) => f(neighbours))].join(
      " ",
    );
  }
  const chooser = select({ "": find.choose, ...options }, "", tell, { "aria-label": find.label });
  const playable = !session.snapshot?.replay;
  openDialog(
    "find",
    find.title,
    chooser,
    answer,
    playable && el("h3", {}, find.moves),
    playable && el("p", {}, playing.listMoves()),
  );
  chooser.focus();
}
