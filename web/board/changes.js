// How one table differs from another, as far as it shows.

/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Cards } from "./layout.js" */

/** @param {Snapshot | null} before @param {Snapshot} after */
export const isAnotherDeal = (before, after) =>
  before?.deal !== after.deal || before?.game !== after.game;

/** Naming a face-down card makes no new position. @param {Cards | null} shown */
export const positionOf = (shown) =>
  shown?.columns.map(({ hidden, cards }) => `${hidden}${cards}`).join("/");

/** Whether this is the last move of a game, and not a won game being opened. @param {Snapshot | null} before @param {Snapshot} after */
export const isJustWon = (before, after) =>
  after.state === "won" &&
  before?.id === after.id &&
  before.stage === after.stage &&
  before.state !== "won";

/** Whether a new deal has taken another game's place. @param {Snapshot | null} before @param {Snapshot} after */
export const isShuffled = (before, after) =>
  Boolean(before?.id) && isAnotherDeal(before, after) && after.stage === "game" && !after.length;
