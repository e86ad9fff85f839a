// Making moves and taking them back, and saying what happened.

import { Refusal } from "../engine/requests.js";
import { el } from "../ui/dom.js";
import { announce, describe, say, tip } from "../ui/messages.js";
import { goesOnText, takesText } from "../ui/neighbours.js";
import { News } from "../ui/news.js";
import { shown } from "../ui/shown.js";
import { landing, t } from "../words/words.js";
import { followWithSounds } from "./sounding.js";

/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Board } from "../board/board.js" */
/** @import { Settings } from "../store/settings.js" */

const FINISH_STEP_MS = 110;

export class Playing {
  /** Tells of each move that the player has been refused. @type {News<Refusal>} */
  refusals = new News();
  /** The run of Auto-finish that is under way. @type {symbol | null} */
  #finishing = null;
  /** @type {string | null} */
  #inspected = null;
  #needs;
  #sound;

  /** @param {{session: Session, settings: Settings, board: Board}} needs */
  constructor(needs) {
    this.#needs = needs;
    this.#sound = followWithSounds(needs);
  }

  /** What the hand did, which is played or else explained. @param {string} move @param {string | null} [onto] */
  async attempt(move, onto) {
    const { snapshot } = this.#needs.session;
    try {
      await this.play(move);
    } catch (error) {
      const reason = describe(error);
      if (!reason) return;
      if (!(error instanceof Refusal)) return say(reason);
      const misfit = snapshot && error.code.startsWith("needs-");
      say(misfit ? whyNotThere(snapshot, move, onto, reason) : reason);
      this.refusals.tell(error);
    }
  }

  /** @param {string} move */
  async play(move) {
    const { session } = this.#needs;
    if (this.#finishing) return; // a stray tap must not derail it
    const before = session.snapshot;
    session.showAhead(move);
    try {
      const { played } = await session.change("play.move", {
        move,
        revision: before?.revision,
      });
      announce([playedText(played), ...turnedCards(before, session.snapshot)].join(" "));
    } catch (error) {
      session.showTruth();
      this.#sound("refuse");
      throw error;
    }
  }

  /** @param {"undo" | "redo"} op */
  async step(op) {
    const { session } = this.#needs;
    this.stopFinishing();
    const { played } = await session.change(`play.${op}`);
    if (played.length)
      announce(op === "undo" ? t("undone", { moves: played }) : playedText(played));
  }

  async restart() {
    this.stopFinishing();
    await this.#needs.session.change("play.restart");
    say(t("restarted"));
  }

  async mark() {
    await this.#needs.session.change("play.mark");
    say(t("marked"));
  }

  async returnToMark() {
    this.stopFinishing();
    await this.#needs.session.change("play.return");
    say(t("returned"));
  }

  /** Each move is played and stored like any other, so an interruption loses nothing. */
  async finish() {
    const { session, board } = this.#needs;
    if (this.#finishing) return;
    const run = Symbol();
    this.#finishing = run;
    session.clock.hold("auto-finish", true);
    try {
      await session.settled();
      const id = session.snapshot?.id;
      while (run === this.#finishing && session.snapshot?.finish && session.snapshot.id === id) {
        const { finish: move, revision } = session.snapshot;
        await session.change("play.move", { move, revision, alone: true });
        await new Promise((resolve) => setTimeout(resolve, FINISH_STEP_MS * board.pace));
      }
    } finally {
      if (run === this.#finishing) this.stopFinishing();
    }
  }

  stopFinishing() {
    this.#finishing = null;
    this.#needs.session.clock.hold("auto-finish", false);
  }

  /** @param {string | null} card @param {boolean} quietly */
  selected(card, quietly) {
    const { session, settings } = this.#needs;
    if (!card) return announce(quietly ? "" : t("deselected"));
    const targets = (session.snapshot?.legal[card] ?? []).map((column) => ({
      id: column === "F" ? "target-home" : "target-column",
      column,
    }));
    announce(t("selected", { card, targets }));
    const cards = session.snapshot?.neededBy?.[card];
    if (cards && settings.values.oneTap) say(shown("tap-again", { cards }));
  }

  /** @param {string} card */
  async cannotMove(card) {
    const { session } = this.#needs;
    // Until Python is up, only the opening book can tell that a card has no move.
    const listed = Object.keys(session.snapshot?.legal ?? {}).length > 0;
    if (!session.ready) return say(t(listed ? "no-move-yet" : "still-loading"));
    this.#sound("refuse");
    const neighbours = await session.ask("play.find", { card });
    if (neighbours.found.place === "home") say(shown("stays-home", { card }));
    else say([t("no-move-yet"), " ", goesOnText(neighbours)]);
  }

  /** Show the cards that one could go on, and that could go on it. @param {string | null} card */
  async inspect(card) {
    const { session, board } = this.#needs;
    if (this.#inspected) {
      board.mark({ goesOn: [], takes: [] });
      tip();
    }
    this.#inspected = session.ready ? card : null;
    if (!card || !this.#inspected) return;
    const found = await session.ask("play.find", { card });
    if (card !== this.#inspected || found.revision !== session.snapshot?.revision) return;
    const [goesOn, takes] = [found.goesOn, found.takes].map((cards) =>
      cards.filter(({ place }) => place === "column").map((each) => each.card),
    );
    // In Alaska they are the same cards, and one colour is enough.
    const mutual = JSON.stringify(found.goesOn) === JSON.stringify(found.takes);
    board.mark({ goesOn, takes: mutual ? [] : takes });
    tip(
      el("span", { class: "key goes-on" }, goesOnText(found)),
      " ",
      el("span", { class: mutual ? null : "key takes" }, takesText(found)),
    );
  }

  listMoves() {
    const { snapshot } = this.#needs.session;
    const moves = Object.entries(snapshot?.legal ?? {}).flatMap(([card, targets]) =>
      targets.map((target) => landing(`${card}-${target}`, snapshot)),
    );
    return shown("legal-moves", { moves, count: moves.length });
  }
}

/**
 * Python's reason is about the last card of the column, which may not be the one that was meant.
 * @param {Snapshot} table @param {string} move @param {string | null | undefined} onto
 * @param {HTMLElement} reason
 */
function whyNotThere({ columns, coveredFits }, move, onto, reason) {
  const [card = "", target] = move.split("-");
  const cards = columns[Number(target) - 1]?.cards ?? [];
  if (onto === cards.at(-1)) return reason;
  const fits = coveredFits?.[card]?.filter((each) => cards.includes(each)) ?? [];
  const other = fits.find((each) => each === onto) ?? fits[0];
  if (other) return shown("target-covered", { card, other });
  return onto ? [shown("only-last-counts", { card: onto }), " ", reason] : reason;
}

/** @param {string[]} moves */
const playedText = (moves) => moves.map((move) => t("played", { move })).join(" ");

/** @param {Snapshot | null} before @param {Snapshot | null} after */
function turnedCards(before, after) {
  return (after?.columns ?? []).flatMap(({ hidden, cards: [card] }, index) =>
    card && hidden < (before?.columns[index]?.hidden ?? 0)
      ? [t("turned", { card, column: index + 1 })]
      : [],
  );
}
