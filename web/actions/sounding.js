// Gives each change of the table its sound, whatever brought it about.

import { isAnotherDeal, isJustWon, isShuffled, positionOf } from "../board/changes.js";
import { DEAL } from "../board/motion.js";

/** @import { Board } from "../board/board.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { SoundName } from "../ui/sound-waves.js" */

/**
 * @param {{session: Session, settings: Settings, board: Board}} needs
 * @returns {(name: SoundName) => void} plays one more, if sounds are on
 */
export function followWithSounds({ session, settings, board }) {
  /** @type {typeof import("../ui/sounds.js") | null} */
  let sounds = null;
  const player = () => (settings.values.sounds && !document.hidden ? sounds : null);
  settings.follow(async () => {
    if (settings.values.sounds) sounds ??= await import("../ui/sounds.js").catch(() => null);
  });
  for (const type of ["pointerup", "keydown"]) {
    window.addEventListener(type, () => player()?.wakeAudio(), { capture: true });
  }
  session.follow((snapshot, before) => {
    for (const [name, ms] of soundsOf(before, snapshot)) player()?.playSound(name, ms * board.pace);
  });
  return (name) => player()?.playSound(name);
}

/** Each with its delay. @param {Snapshot | null} before @param {Snapshot} after @returns {[SoundName, number][]} */
export function soundsOf(before, after) {
  if (!before) return [];
  if (isShuffled(before, after)) {
    return [
      ["shuffle", 0],
      ["deal", DEAL.shuffleMs],
    ];
  }
  if (isJustWon(before, after)) return [["win", 0]];
  if (positionOf(before) === positionOf(after)) return [];
  if (isAnotherDeal(before, after)) return [["slide", 0]];
  /** @param {(table: Snapshot) => unknown} seen */
  const differs = (seen) => `${seen(before)}` !== `${seen(after)}`;
  const home = (/** @type {Snapshot} */ table) => Object.values(table.foundations).flat().length;
  /** @type {[SoundName, number][]} */
  const sounds = [];
  if (home(after) > home(before)) sounds.push(["home", 0]);
  else if (differs(({ columns }) => columns.map(({ hidden, cards }) => hidden + cards.length))) {
    sounds.push(["slide", 0]);
  }
  if (differs(({ columns }) => columns.map(({ hidden }) => hidden))) sounds.push(["flip", 200]);
  return sounds;
}
