// Putting another game on the table. The one that it replaces is always one tap away.

import { Refusal } from "../engine/requests.js";
import { alertOf, notify, say } from "../ui/messages.js";
import { t, titleOf } from "../words/words.js";

/** @import { App } from "../app/app.js" */
/** @import { Actions } from "../ui/messages.js" */
/** @import { Entry, Level, Variant } from "../app/types.js" */

export class Dealing {
  /** What was dealt in this visit, for a browser that stores nothing. @type {string[]} */
  #had = [];
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Variant} [variant] that on the table, if none is given */
  async newDeal(variant) {
    const { session, archive, settings } = this.#app;
    const game = variant ?? session.snapshot?.game ?? "alaska";
    const { level } = settings.values;
    const had = [...(await archive.dealt(game)), ...this.#had];
    const answer = await session.change("new", { game, level, had });
    this.#had.push(answer.snapshot.deal);
    if (level === "any") return this.tell(answer);
    /** @type {Level[]} */
    const others = ["easy", "medium", "hard"];
    const choices = others
      .filter((other) => other !== level)
      .map((other) => [t(`level-${other}`), () => this.atLevel(other)]);
    const text = t("dealt-winnable", { title: titleOf(answer.snapshot), grade: answer.grade });
    this.tell(answer, text, Object.fromEntries(choices));
  }

  /** @param {Level} level */
  atLevel(level) {
    this.#app.settings.set({ level });
    return this.newDeal();
  }

  /** Deals at once, unless that would leave a game in progress. @param {Level} level */
  chooseLevel(level) {
    const { session, settings } = this.#app;
    if (!session.snapshot?.length || session.snapshot.win) return this.atLevel(level);
    settings.set({ level });
    return say(t("next-level", { level: t(`level-${level}`) }));
  }

  /** @param {string} text a deal number or a link @param {Variant} [variant] */
  async typed(text, variant) {
    const { session } = this.#app;
    const game = variant ?? session.snapshot?.game ?? "alaska";
    const answer = await session.change("deal", { game, text });
    if (answer.chooseGame) await this.newDeal(answer.chooseGame);
    else if (!answer.snapshot.replay) this.tell(answer);
  }

  /** @param {Variant} game @param {string} day @param {boolean} won so that it is only practice */
  async daily(game, day, won) {
    const begun = await this.#app.archive.unfinishedDaily(game, day);
    if (begun) return this.takeUp(begun);
    this.tell(await this.#app.session.change("daily", { game, day, practice: won }));
  }

  /** @param {Entry} entry */
  async takeUp(entry) {
    const { session, archive } = this.#app;
    const latest = (await archive.game(entry.key)) ?? entry;
    try {
      this.tell(
        await session.change("open", { entry: latest.updated < entry.updated ? entry : latest }),
      );
    } catch (error) {
      this.setAside(latest, error);
    }
  }

  /** Back to the game on the table; after a link on a first visit there is none yet. */
  async stopWatching() {
    if (!this.#app.keeper.entry) return this.newDeal();
    await this.#app.session.change("stop-watching");
    await this.#app.catchUp();
  }

  async fromReplay() {
    const answer = await this.#app.session.change("play-from-here");
    this.tell(answer, t("practising"));
  }

  /** Keep a game that Python cannot open, and say so. @param {Entry} entry @param {unknown} error */
  setAside(entry, error) {
    if (!(error instanceof Refusal && error.code.endsWith("-save"))) throw error;
    const newer = error.code === "newer-save";
    // A newer version's game also stays where it is, for when that version is back.
    this.#app.archive.setAside(JSON.stringify(entry), newer ? undefined : entry.key);
    alertOf(t(newer ? "set-aside-newer" : "set-aside-damaged"));
  }

  /** @param {any} answer @param {string} text @param {Actions} actions */
  tell(answer, text = t("dealt", { title: titleOf(answer.snapshot) }), actions = {}) {
    const { previous, snapshot } = this.#app.session;
    if (snapshot?.state !== "playing") return;
    const unfinished = answer.left && previous && previous.shelf !== "won";
    const back = unfinished ? { [t("previous-game")]: () => this.takeUp(previous) } : {};
    notify(text, { ...back, ...actions });
  }
}
