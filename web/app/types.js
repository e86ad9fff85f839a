// The shapes that Python sends. docs/architecture.md describes the protocol.

/**
 * @typedef {"alaska" | "russian" | "yukon"} Variant
 * @typedef {"easy" | "medium" | "hard"} Grade
 * @typedef {Grade | "winnable" | "any"} Level
 * @typedef {"winnable" | "lost" | "unknown"} Verdict
 * @typedef {{hidden: number, cards: string[]}} Column
 * @typedef {{moves: number, ms: number, helped: boolean}} Score
 */

/**
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {number} [revision] absent until Python has answered
 * @property {"game" | "analysis" | "exercise"} stage
 * @property {string | null} [address] the link that shows this again after a reload
 * @property {Variant} game
 * @property {string | null} deal
 * @property {string | null} daily
 * @property {Level | null} [level]
 * @property {boolean} [faceUp]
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
 * @property {boolean} [touched] whether a move was ever played
 * @property {Score | null} [win]
 * @property {Score | null} [challenge] what a link says that a friend did
 * @property {string | null} [finish] the next move of Auto-finish
 * @property {import("../engine/protocol/learning.d.ts").Exercise} [exercise]
 * @property {Verdict | "thinking" | null} [verdict]
 * @property {import("../engine/protocol/analysis.d.ts").Analysis} [analysis]
 */

/**
 * What a list shows of a stored game.
 * @typedef {object} Listing
 * @property {string} id
 * @property {Variant} game
 * @property {string | null} deal
 * @property {string | null} daily
 * @property {boolean} faceUp
 * @property {boolean} practice
 * @property {number} moves
 * @property {number} home
 * @property {number} ms
 * @property {number} moved 0 before the first move
 * @property {number} updated
 */

/**
 * @typedef {Listing & {version: number, key: string, save: string}} Entry a stored game
 * @typedef {{card: string, place: "home" | "hidden" | "column", column?: number, under?: number}}
 *   Whereabouts
 * @typedef {{found: Whereabouts, goesOn: Whereabouts[], takes: Whereabouts[]}} Neighbours
 * @typedef {{code: string, card: string, column: number}} Reason
 */

export {};
