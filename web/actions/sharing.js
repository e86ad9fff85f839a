// What is shared, and in which words. Nothing here awaits before it shares: see ui/clipboard.js.

import { GAMES } from "../engine/games.js";
import { copy, share } from "../ui/clipboard.js";
import { askForName } from "../ui/names.js";
import { duration, t, titleOf } from "../words/words.js";

/** @import { Ask } from "../engine/protocol/index.d.ts" */
/** @import { Mark, Shared } from "../engine/protocol/friends.d.ts" */
/** @import { GameResult } from "../engine/protocol/results.d.ts" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @typedef {(string | false | 0 | null | undefined)[]} Pieces */

const NOT_DONE = "⬜";
const PUZZLE_MARKS = { solved: "✅", nudged: "💡", later: "☑️", failed: "❌" };

/**
 * A puzzle of the day that was solved after a slip keeps the streak, so it gets no cross.
 * @param {Mark | null | undefined} score @param {boolean} solved at any try
 */
export function puzzleOutcome(score, solved) {
  if (!score || !("outcome" in score)) return null;
  return score.outcome === "failed" && solved ? "later" : score.outcome;
}

/** @param {Session} session */
export const copyNumber = (session) => copy(session.snapshot?.deal ?? "", t("share-number-copied"));

/** @param {Session} session */
export const shareMoves = (session) => shareLink(session, t("share-game", titled(session)), true);

/** What is on the table, with the player's result once they have one. @param {Session} session @param {Settings} settings */
export function shareDeal(session, settings) {
  const { snapshot } = session;
  if (snapshot?.exercise?.kind === "puzzle") return sharePuzzle(session, snapshot);
  if (snapshot?.own) return shareLink(session, t("own-share.text", titled(session)));
  // A practice game may have begun a move from the end, so its score is nothing to beat.
  const won = snapshot?.stage === "game" && snapshot.win && !snapshot.practice;
  if (!won) return shareLink(session, t("share-deal", titled(session)));
  return shareResult(session, {}, (shared) => winLines(snapshot, shared, settings));
}

/** @param {Session} session @param {Settings} settings @param {GameResult} win */
export const shareWin = (session, settings, win) =>
  shareResult(session, { win }, (shared) => winLines(win, shared, settings));

/** @param {Session} session @param {Settings} settings @param {string} day */
export function shareDay(session, settings, day) {
  return shareResult(session, { day }, (shared) => {
    const { name, scores, streak } = shared;
    const outcome = puzzleOutcome(shared.scores.at(-1), shared.puzzleSolved);
    const parts = [
      ...GAMES.map((game, index) => `${t(`game-${game}`)} ${emojiOf(scores[index], settings)}`),
      `${t("day-puzzle")} ${outcome ? PUZZLE_MARKS[outcome] : NOT_DONE}`,
    ];
    const stars = scores.flatMap((score) => (score && "stars" in score ? score.stars : [])).length;
    return [
      [t("share-day", { day }), name],
      parts.slice(0, 2),
      parts.slice(2),
      [
        settings.showsStars && stars && t("stars-count", { count: stars }),
        streak && `🔥 ${t("daily-streak", { count: streak })}`,
      ],
    ];
  });
}

/** The link opens the puzzle at its start, and the words name no move. @param {Session} session @param {Snapshot} snapshot */
function sharePuzzle(session, { game, exercise }) {
  const day = exercise?.kind === "puzzle" && exercise.day;
  const task = t("puzzle-share-text", { name: t(`name-${game}`), count: exercise?.par });
  if (!exercise?.outcome) return shareLink(session, task);
  return shareResult(session, {}, (shared) => {
    const outcome = puzzleOutcome(shared.scores.at(-1), shared.puzzleSolved);
    return [
      [day && t("puzzle-share-day", { day }), shared.name],
      [task],
      [outcome && `${PUZZLE_MARKS[outcome]} ${t(`puzzle-outcome-${outcome}`)}`],
    ];
  });
}

/** @param {Session} session */
const titled = ({ snapshot }) => ({ title: snapshot && titleOf(snapshot) });

/** @param {Session} session @param {string} text */
function shareLink(session, text, moves = false) {
  const link = session.ask("play.link", { moves }).then(({ link }) => withAddress(text, link));
  return share(link, t("share-link-copied"));
}

/**
 * The first time, it asks for the player's name.
 * @param {Session} session @param {Ask<"friends.share">} what
 * @param {(shared: Shared) => Pieces[]} linesOf a few lines that spoil nothing
 */
function shareResult(session, what, linesOf) {
  /** @param {string} [name] */
  function send(name) {
    const link = session.ask("friends.share", { ...what, name }).then((shared) => {
      session.playerName = shared.name;
      const lines = linesOf(shared).map((pieces) => pieces.filter(Boolean).join(" · "));
      return withAddress(lines.filter(Boolean).join("\n"), shared.link);
    });
    // A result is its words as much as its link.
    return share(link, t("share-result-copied"), true);
  }
  if (session.playerName !== null) return send();
  return askForName(
    { title: t("name-title"), label: t("name-own"), about: t("name-about"), done: t("win-share") },
    send,
  );
}

/** @param {Snapshot | GameResult} game @param {Shared} shared @param {Settings} settings @returns {Pieces[]} */
function winLines(
  { game, deal, daily: day, faceUp, anyCard },
  { name, scores: [score] },
  settings,
) {
  const title = `${t(`name-${game}`)} ${day ? "" : t("deal-numbered", { deal })}`.trim();
  const won = score && "stars" in score && score;
  const helped = won && !won.stars.includes("unaided");
  return [
    [title, day && t("share-daily", { day }), name],
    [faceUp && t("setting-faceUp"), anyCard && t("setting-anyCard")],
    [
      won &&
        `${emojiOf(won, settings)} ${t("share-score", { time: duration(won.ms), count: won.moves, helped })}`,
    ],
    [t("share-dare")],
  ];
}

/** @param {Mark | null} score @param {Settings} settings */
function emojiOf(score, settings) {
  if (!score || !("stars" in score)) return NOT_DONE;
  return settings.showsStars ? "⭐".repeat(score.stars.length) : "✅";
}

/** @param {string} text @param {string} link */
const withAddress = (text, link) => ({ text, url: new URL(link, location.href).href });
