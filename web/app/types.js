// The shapes that Python sends. docs/architecture.md describes the protocol.

/**
 * @typedef {"alaska" | "russian" | "yukon"} Variant
 * @typedef {"easy" | "medium" | "hard" | "any"} Level
 * @typedef {"winnable" | "lost" | "unknown"} Verdict
 * @typedef {{hidden: number, cards: string[]}} Column
 * @typedef {{moves: number, ms: number, helped: boolean, at: number}} Win
 */

/**
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {number} [revision] absent until Python has answered
 * @property {Variant} game
 * @property {string | null} deal
 * @property {string | null} daily
 * @property {boolean} practice
 * @property {Column[]} columns
 * @property {Record<string, string[]>} foundations the cards at home, by suit letter
 * @property {Record<string, string[]>} legal each movable card's targets: "1" to "7", or "F"
 * @property {Record<string, string>} taps the target of each card that one tap plays
 * @property {"playing" | "no-move" | "stuck" | "won" | "replay"} state
 * @property {number} moves
 * @property {number} length the moves played, with those that can be redone
 * @property {number} ms
 * @property {number | null} [mark]
 * @property {Win | null} [win]
 * @property {string | null} [finish] the next move of Auto-finish
 * @property {Verdict | "thinking" | null} [verdict]
 * @property {{serial: number, won: boolean, endsWon: boolean, lastMove: string | null,
 *   winFrom: number | null}} [replay]
 */

/**
 * A stored game.
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} key its id, or a variation of it for a copy that went another way
 * @property {string} id
 * @property {number} updated
 * @property {string} stage
 * @property {"untouched" | "open" | "won"} shelf
 * @property {Variant} game
 * @property {string | null} deal
 * @property {string | null} daily
 * @property {number} moves
 * @property {number} home
 * @property {number} ms
 * @property {boolean} helped
 * @property {string} save
 */

/**
 * @typedef {Win & {version: number, id: string, game: Variant, deal: string, won: boolean}} Result
 * @typedef {{count: number, fastest: Result | null, shortest: Result | null}} Bests
 * @typedef {{played: number, streak: number, bestStreak: number, wins: Bests, unaided: Bests,
 *   daysWon: string[], recent: Result[]}} Summary
 * @typedef {{games: Record<Variant, Summary>, unreadable: number}} Statistics
 * @typedef {{card: string, place: "home" | "hidden" | "column", column?: number, under?: number}}
 *   Whereabouts
 * @typedef {{found: Whereabouts, goesOn: Whereabouts[], takes: Whereabouts[]}} Neighbours
 * @typedef {{code: string, card: string, column: number}} Reason
 */

/**
 * @typedef {object} Review
 * @property {Verdict[]} verdicts
 * @property {boolean} done
 * @property {number | null} losingIndex
 * @property {string | null} losingMove
 * @property {string | null} betterMove
 * @property {"blunder" | "bad-luck" | "too-close" | "never-winnable" | null} judgement
 * @property {{index: number, move: string}[]} saves
 * @property {string[]} blockers
 * @property {number | null} blockedFrom
 */

export {};
