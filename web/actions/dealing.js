// Putting another game on the table. The one that it replaces is always one tap away.

import { GAMES } from "../engine/games.js";
import { notify, say } from "../ui/messages.js";
import { duration, t, titleOf } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Level, Snapshot, Variant } from "../engine/protocol/shapes.d.ts" */
/** @import { Dealt } from "../engine/protocol/deal.d.ts" */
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

  /** What the player has chosen for new deals. */
  get choices() {
    const { level, faceUp, anyCard } = this.#settings.values;
    return { level, faceUp, anyCard };
  }

  /** Gives up the game on the table, unless another of the three is asked for. @param {Variant} [game] */
  async newDeal(game) {
    const before = this.#session.snapshot;
    const answer = await this.#session.change("deal.new", { ...this.choices, game });
    this.tell(answer, { lost: answer.lost && before ? titleOf(before) : "" });
  }

  /** @param {Level} level */
  newDealAt(level) {
    this.#settings.set({ level });
    return this.newDeal();
  }

  /** A new game of a deal. @param {{game: Variant, deal: string | null, faceUp?: boolean, anyCard?: boolean}} earlier */
  async again({ game, deal, faceUp, anyCard }) {
    this.tell(await this.#session.change("deal.again", { game, deal, faceUp, anyCard }));
  }

  /** @param {Variant} game */
  async chooseGame(game) {
    this.tell(await this.#session.change("deal.switch", { ...this.choices, game }));
  }

  /** Let a deal that was not begun follow the player's changed choices. */
  async followChoices() {
    const answer = await this.#session.change("deal.follow-choices", this.choices);
    if (answer.how === "stayed") say(t("from-next-deal"));
    else this.tell(answer);
  }

  /** @param {string} text a deal number, a link or a position @param {Variant} [variant] */
  async typed(text, variant) {
    const game = variant ?? this.#session.snapshot?.game ?? GAMES[0];
    const details = { ...this.choices, game, text: untranslated(text) };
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
    this.tell(await this.#session.change("deal.back", this.choices));
  }

  /**
   * Say which game is on the table now.
   * @param {Dealt} answer
   * @param {{quietly?: boolean, lost?: string}} options `quietly` speaks only if there is news; `lost` names the game that was given up
   */
  tell({ how, left, seen, easier }, { quietly = false, lost = "" } = {}) {
    const { snapshot } = this.#session;
    if (!snapshot || (how !== "dealt" && how !== "resumed")) return;
    this.#previous = { key: left ?? "", for: snapshot.id };
    const loss = lost && `${t("counts-as-lost", { title: lost })} `;
    if (this.tellOfDeadDeal(loss) || snapshot.state !== "playing") return;
    if (quietly && how === "dealt" && !left && !seen && !snapshot.challenge) return;
    const actions = this.#wayBack();
    if (how === "resumed" && snapshot.moves)
      actions[t("bar-restart")] = () => this.#playing.restart();
    if (easier && this.#settings.values.goals !== "off") {
      actions[t("try-level", { level: t(`level-${easier}`) })] = () => this.newDealAt(easier);
    }
    const help = seen && !snapshot.practice && ` ${t("dealt-seen")}`;
    notify([loss, introduction(snapshot, how === "resumed"), help], actions);
  }

  /** A deal that is stuck before its first move has nothing to undo. False for any other. */
  tellOfDeadDeal(preface = "") {
    const { state, length } = this.#session.snapshot ?? {};
    if (length || (state !== "stuck" && state !== "no-move")) return false;
    notify(preface + t("dead-deal"), {
      ...this.#wayBack(),
      [t("lost-another")]: () => this.newDeal(),
    });
    return true;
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
  if (level && level !== "any" && level !== "winnable") {
    return t("dealt-level", { title, level: t(`level-${level}`) });
  }
  return t(daily || level === "winnable" ? "dealt-winnable" : "dealt", { title });
}
