// Builds the parts of the page and connects them.

import { Advice } from "../actions/advice.js";
import { Dealing } from "../actions/dealing.js";
import { Playing } from "../actions/playing.js";
import { Board } from "../board/board.js";
import { dialogsOf } from "../dialogs/index.js";
import { Archive } from "../store/archive.js";
import { Keeper } from "../store/keeper.js";
import { Local } from "../store/local.js";
import { Settings } from "../store/settings.js";
import { buildBar } from "../ui/bar.js";
import { byId } from "../ui/dom.js";
import { alertOf, clearNotice, say, tip } from "../ui/messages.js";
import { listenForKeys } from "../ui/shortcuts.js";
import { t } from "../words/words.js";
import { Appearance } from "./appearance.js";
import { watchMidnight } from "./days.js";
import { Invitations } from "./invitations.js";
import { Session } from "./session.js";
import { Start } from "./start.js";

/** @import { Snapshot, Statistics } from "./types.js" */

const WIN_DIALOG_DELAY_MS = 900;

export class App {
  #warned = false;
  #winTimer = 0;

  constructor() {
    const failed = () => {
      if (!this.#warned) alertOf(t("storage-failed"));
      this.#warned = true;
    };
    this.archive = new Archive(failed);
    /** @type {import("../store/local.js").StorageTrouble} */
    const trouble = {
      failed,
      setAside: (text, why) => [this.archive.setAside(text), alertOf(t(`set-aside-${why}`))],
    };
    const [ofTab, shared] = [
      new Local("sessionStorage", trouble),
      new Local("localStorage", trouble),
    ];
    this.settings = new Settings(shared);
    this.keeper = new Keeper([ofTab, shared], this.archive, () => alertOf(t("forked")));
    this.start = new Start(this);
    this.session = new Session(this.keeper, this.archive, {
      onProgress: (fraction) => this.start.progress(fraction),
      onFailure: (failure) => this.start.fail(failure),
      onRestart: () => this.start.again(),
    });
    this.playing = new Playing(this);
    this.dealing = new Dealing(this);
    this.advice = new Advice(this);
    this.dialogs = dialogsOf(this);
    this.dealForm = buildBar(this);
    this.board = new Board(byId("board"), {
      settled: () => this.session.settled(),
      play: (move) => this.playing.play(move),
      cannotMove: (card) => this.playing.cannotMove(card),
      selected: (card) => this.playing.selected(card),
      inspect: (card) => this.playing.inspect(card),
    });
    this.appearance = new Appearance(this.settings, this.board);
    this.session.follow((snapshot, before) => this.#show(snapshot, before));
    this.invitations = new Invitations(this);
    listenForKeys(this);
    watchMidnight();
    this.#followSettings();
    document.addEventListener("visibilitychange", () => this.catchUp());
    window.addEventListener("focus", () => this.catchUp());
    this.#keepClearOfMessages();
  }

  /** The settings that Python acts on. */
  preferences() {
    const { autoHome, watchVerdict } = this.settings.values;
    return { autoHome, watchVerdict };
  }

  /** @returns {Promise<Statistics>} */
  async statistics() {
    return this.session.ask("stats", { records: await this.archive.records() });
  }

  /** Bring the table up to date, if its game has gone on in another tab or on another device. */
  async catchUp() {
    if (document.hidden || !this.session.ready || this.session.snapshot?.replay) return;
    const entry = await this.keeper.overtaken();
    if (!entry) return;
    await this.session.change("open", { entry, revision: this.session.snapshot?.revision });
    say(t("caught-up"));
  }

  /** @param {Snapshot} snapshot @param {Snapshot | null} before */
  #show(snapshot, before) {
    const table = (/** @type {Snapshot} */ { game, columns, replay }) =>
      JSON.stringify([game, columns, !replay]);
    const moved = !before || table(snapshot) !== table(before);
    if (moved) {
      clearNotice();
      tip();
    }
    this.board.show(snapshot);
    this.#lightMoves(snapshot);
    this.advice.follow(snapshot, before, moved);
    if (Boolean(snapshot.replay) !== Boolean(before?.replay)) this.dialogs.replay();

    const won = (/** @type {Snapshot | null} */ each) =>
      each?.state === "won" && each.revision !== undefined;
    if (!won(snapshot)) clearTimeout(this.#winTimer);
    else if (!won(before) && !before?.replay) {
      const again = Boolean(before?.win) && before?.state !== "won";
      const delay = WIN_DIALOG_DELAY_MS * this.appearance.pace;
      this.#winTimer = window.setTimeout(() => this.dialogs.win(again), delay);
    }
  }

  /** @param {Snapshot | null} snapshot */
  #lightMoves(snapshot) {
    const lit = snapshot && this.settings.values.showMoves ? Object.keys(snapshot.legal) : [];
    this.board.mark({ lit });
  }

  #followSettings() {
    let told = JSON.stringify(this.preferences());
    this.settings.follow(() => {
      this.#lightMoves(this.session.snapshot);
      const preferences = JSON.stringify(this.preferences());
      if (preferences !== told) this.session.change("configure", this.preferences());
      told = preferences;
    });
  }

  #keepClearOfMessages() {
    const standing = byId("standing");
    new ResizeObserver(() => {
      const { top, height } = standing.getBoundingClientRect();
      const covered = byId("board").getBoundingClientRect().bottom - top;
      this.board.keepClear(
        height && !this.session.snapshot?.replay ? Math.max(0, Math.round(covered)) : 0,
      );
    }).observe(standing);
  }
}
