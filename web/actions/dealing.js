// Putting another game on the table. The one that it replaces is always one tap away.

import { GAMES } from "../engine/games.js";
import { notify, say } from "../ui/messages.js";
import { duration, t, titleOf } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Level, Snapshot, Variant } from "../engine/protocol/shapes.d.ts" */
/** @import { Seated } from "../engine/protocol/deal.d.ts" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Actions } from "../ui/messages.js" */
/** @import { Playing } from "./playing.js" */

export class Dealing {
  /** The game that made way, and the id of the one that it made way for. */
  #previous = { key: "", for: "" };
  #session;
  #settings;
  #playing;

  /** @param {{session: Session, settings: Settings, playing: Playing}} needs */
  constructor({ session, settings, playing }) {
    this.#session = session;
    this.#settings = settings;
    this.#playing = playing;
  }

  get #draw() {
    const { level, faceUp } = this.#settings.values;
    return { level, faceUp };
  }

  /** Gives up the game on the table. */
  async newDeal() {
    this.tell(await this.#session.change("deal.new", this.#draw));
  }

  /** @param {Variant} game */
  async chooseGame(game) {
    this.tell(await this.#session.change("deal.switch", { ...this.#draw, game }));
  }

  /** @param {Level} level */
  chooseLevel(level) {
    this.#settings.set({ level });
    return this.#drawAgain(t("next-level", { level: t(`level-${level}`) }));
  }

  /** @param {boolean} faceUp */
  chooseFaceUp(faceUp) {
    this.#settings.set({ faceUp });
    return this.#drawAgain(t(faceUp ? "next-face-up" : "next-face-down"));
  }

  /** @param {string} text a deal number, a link or a position @param {Variant} [variant] */
  async typed(text, variant) {
    const game = variant ?? this.#session.snapshot?.game ?? "alaska";
    const details = { ...this.#draw, game, text: untranslated(text) };
    this.tell(await this.#session.change("deal.text", details));
  }

  /** @param {Variant} game @param {string} [day] today, if none is given */
  async daily(game, day) {
    this.tell(await this.#session.change("deal.daily", { game, day }));
  }

  /** @param {string} key */
  async takeUp(key) {
    this.tell(await this.#session.change("deal.resume", { key }));
  }

  /** Close what lies over the game on the table. */
  async back() {
    this.tell(await this.#session.change("deal.back", this.#draw));
  }

  /**
   * Say which game is on the table now.
   * @param {Seated} answer @param {{quietly?: boolean}} options `quietly` only if there is news
   */
  tell({ how, left }, { quietly = false } = {}) {
    const { snapshot } = this.#session;
    if (!snapshot || (how !== "dealt" && how !== "resumed")) return;
    this.#previous = { key: left ?? "", for: snapshot.id };
    if (this.tellOfDeadDeal() || snapshot.state !== "playing") return;
    if (quietly && how === "dealt" && !left && !snapshot.challenge) return;
    /** @type {Actions} */
    const restart = how === "resumed" ? { [t("bar-restart")]: () => this.#playing.restart() } : {};
    const actions = { ...this.#wayBack(), ...(snapshot.moves ? restart : {}) };
    notify(introduction(snapshot, how === "resumed"), actions);
  }

  /** A deal that is stuck before its first move has nothing to undo. False for any other. */
  tellOfDeadDeal() {
    const { state, length } = this.#session.snapshot ?? {};
    if (length || (state !== "stuck" && state !== "no-move")) return false;
    notify(t("dead-deal"), { ...this.#wayBack(), [t("bar-newDeal")]: () => this.newDeal() });
    return true;
  }

  /** @param {string} otherwise what to say if the table stays as it is */
  async #drawAgain(otherwise) {
    const answer = await this.#session.change("deal.level", this.#draw);
    if (answer.how === "waiting") say(otherwise);
    else this.tell(answer);
  }

  /** @returns {Actions} */
  #wayBack() {
    const { key, for: id } = this.#previous;
    const current = key && id === this.#session.snapshot?.id;
    return current ? { [t("previous-game")]: () => this.takeUp(key) } : {};
  }
}

/** A title as the page words it, such as "Ruso n.º 2", in the words that Python reads. @param {string} text */
function untranslated(text) {
  const plain = (/** @type {string} */ words) => words.replace(/\s/g, " ").trim().toLowerCase();
  for (const game of GAMES) {
    const start = plain(titleOf({ game, deal: "\n" }).split("\n")[0] ?? "");
    if (start && plain(text).startsWith(start))
      return `${game} #${text.trim().slice(start.length)}`;
  }
  return text;
}

/** @param {Snapshot} snapshot @param {boolean} resumed */
function introduction(snapshot, resumed) {
  const { challenge, practice, daily, level } = snapshot;
  const title = titleOf(snapshot);
  if (challenge) {
    const { ms, moves, helped } = challenge;
    return t("dealt-challenge", { title, time: duration(ms), count: moves, helped });
  }
  if (practice) return t(daily ? "practising-daily" : "practising");
  if (resumed) return t("resumed", { title });
  if (!daily && (!level || level === "any")) return t("dealt", { title });
  return t("dealt-winnable", { title, grade: level ?? "none" });
}
