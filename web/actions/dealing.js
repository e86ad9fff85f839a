// Putting another game on the table. The one that it replaces is always one tap away.

import { GAMES, isLevel } from "../engine/games.js";
import { el } from "../ui/dom.js";
import { notify, say } from "../ui/messages.js";
import { nameOf } from "../ui/names.js";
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
  #open;

  /** @param {{session: Session, settings: Settings, playing: Playing, openDay(day: string, answering: boolean): unknown, openWin(): unknown}} needs */
  constructor({ session, settings, playing, ...open }) {
    this.#open = open;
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
  newDeal(game) {
    return this.#dealt(this.#session.change("deal.new", { ...this.choices, game }));
  }

  /** Go to a stop of a journey. @param {Variant} game @param {string} [stop] or else the next, giving up the game on the table */
  toStop(game, stop) {
    return this.#dealt(this.#session.change("journey.go", { game, stop }));
  }

  /** The ways on from a lost game. @returns {Actions} */
  afterLoss() {
    const { snapshot } = this.#session;
    if (!snapshot?.stop) {
      return {
        [t("lost-again")]: () => this.#playing.restart(),
        [t("lost-another")]: () => this.newDeal(),
      };
    }
    return {
      [t("journey-next")]: () => this.toStop(snapshot.game),
      [t("lost-again")]: () => this.again(snapshot, true),
    };
  }

  /** On a journey, which star the same deal cannot earn yet. */
  costOfSecondTry() {
    const { stop, columns = [] } = this.#session.snapshot ?? {};
    const turned = columns.some(({ hidden }, index) => hidden < index);
    return stop && turned && this.#settings.showsStars ? ` ${t("journey-again")}` : "";
  }

  /** @param {Level} level */
  newDealAt(level) {
    this.#settings.set({ level });
    return this.newDeal();
  }

  /** A new game of a deal. @param {{game: Variant, deal: string | null, faceUp?: boolean, anyCard?: boolean}} earlier @param {boolean} [giveUp] the game on the table */
  again({ game, deal, faceUp, anyCard }, giveUp) {
    return this.#dealt(this.#session.change("deal.again", { game, deal, faceUp, anyCard, giveUp }));
  }

  /** @param {Snapshot} won */
  async tryForPar(won) {
    await this.again(won);
    notify(t("dealt-for-par", { count: won.par }));
  }

  /** @param {Variant} game */
  chooseGame(game) {
    return this.#dealt(this.#session.change("deal.switch", { ...this.choices, game }));
  }

  /** Let a deal that was not begun follow the player's changed choices. */
  async followChoices() {
    const answer = await this.#session.change("deal.follow-choices", this.choices);
    if (answer.how === "stayed") say(t("from-next-deal"));
    else this.tell(answer);
  }

  /** @param {string} text a deal number, a link or a position @param {Variant} [variant] */
  typed(text, variant) {
    const game = variant ?? this.#session.snapshot?.game ?? GAMES[0];
    const details = { ...this.choices, game, text: untranslated(text) };
    return this.#dealt(this.#session.change("deal.text", details));
  }

  /** @param {Variant} game @param {string} [day] today, if none is given */
  daily(game, day) {
    return this.#dealt(this.#session.change("deal.daily", { game, day }));
  }

  /** @param {string} key */
  takeUp(key) {
    return this.#dealt(this.#session.change("deal.resume", { key }));
  }

  /** Close what lies over the game on the table. */
  back() {
    return this.#dealt(this.#session.change("deal.back", this.choices));
  }

  /** Tell of a request's answer, and of the game that it replaced. @param {Promise<Dealt>} answer */
  async #dealt(answer) {
    const before = this.#session.snapshot;
    this.tell(await answer, { before });
  }

  /**
   * Say which game is on the table now.
   * @param {Dealt} answer
   * @param {{quietly?: boolean, before?: Snapshot | null}} options `quietly` speaks only if there is news; `before` is what it replaced
   */
  tell({ how, left, seen, easier, lost, anyCard, day, friend }, options = {}) {
    const { snapshot } = this.#session;
    const { quietly, before } = options;
    if (anyCard) this.#settings.set({ anyCard });
    if (day) return void this.#open.openDay(day, typeof friend === "string");
    if (!snapshot || (how !== "dealt" && how !== "resumed")) return;
    // A friend's result has led to the player's own win of that deal.
    if (snapshot.state === "won") return void this.#open.openWin();
    this.#previous = { key: left ?? "", for: snapshot.id };
    const loss = lost && before ? `${lossOf(before, snapshot)} ` : "";
    if (this.tellOfDeadDeal(loss) || snapshot.state !== "playing") return;
    const otherRules = before?.id && Boolean(before.anyCard) !== Boolean(snapshot.anyCard);
    const rules =
      (anyCard || otherRules) && t("dealt-rules", { anyCard: anyCard || snapshot.anyCard });
    // The welcome already names the game, and says whether it can be won.
    const welcoming = !this.#settings.knowsRules(snapshot.game);
    const hushed = quietly || welcoming;
    if (hushed && how === "dealt" && !(left || seen || rules || snapshot.challenge)) return;
    const actions = this.#wayBack();
    if (how === "resumed" && snapshot.moves)
      actions[t("bar-restart")] = () => this.#playing.restart();
    if (easier && this.#settings.showsStars) {
      actions[t("try-level", { level: t(`level-${easier}`) })] = () => this.newDealAt(easier);
    }
    const help = seen && !snapshot.practice && ` ${t("dealt-seen")}`;
    const sender = friend && el("b", {}, nameOf(friend), ": ");
    const about = introduction(snapshot, how === "resumed", welcoming);
    notify([loss, sender, about, rules && ` ${rules}`, help], actions);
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
export function untranslated(text) {
  const plain = (/** @type {string} */ words) => words.replace(/\s/g, " ").trim().toLowerCase();
  for (const game of GAMES) {
    const start = plain(titleOf({ game, deal: "\n" }).split("\n")[0] ?? "");
    if (start && plain(text).startsWith(start))
      return `${game} #${text.trim().slice(start.length)}`;
  }
  return text;
}

/** @param {Snapshot} lost @param {Snapshot} next */
function lossOf(lost, next) {
  const again = lost.game === next.game && lost.deal === next.deal;
  return again ? t("counts-as-lost.again") : t("counts-as-lost", { title: titleOf(lost) });
}

/** @param {Snapshot} snapshot @param {boolean} resumed @param {boolean} welcoming */
function introduction(snapshot, resumed, welcoming) {
  const { challenge, practice, daily, level, proven } = snapshot;
  const title = titleOf(snapshot);
  if (challenge) {
    const { ms, moves, helped } = challenge;
    return t("dealt-challenge", { title, time: duration(ms), count: moves, helped });
  }
  if (practice) return t(daily ? "practising-daily" : "practising");
  if (resumed) return t("resumed", { title });
  if (!proven || welcoming) return t("dealt", { title });
  const name = isLevel(level) ? `${title} · ${t(`level-${level}`)}` : title;
  return `${name}. ${t("can-be-won")}`;
}
