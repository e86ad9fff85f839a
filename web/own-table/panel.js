// The panel beside the player's own table: a game with a real deck, or in another app.

import { PanelFrame } from "../actions/panel.js";
import { shareDeal } from "../actions/sharing.js";
import { button, el, setText } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { focusTable, notify } from "../ui/messages.js";
import { shown } from "../ui/shown.js";
import { t, titleOf } from "../words/words.js";
import { adviceOf } from "./advice.js";
import { entryOf } from "./entry.js";

/** @import { OwnTable } from "../engine/protocol/own.d.ts" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Needs } from "../actions/panel.js" */
/** @import { Child } from "../ui/dom.js" */

/** Once made, it follows the table by itself. */
export class Panel {
  /** @type {OwnTable | undefined} */
  #own;
  /** The revision that the words are about. @type {number | undefined} */
  #told;
  #about = el("small");
  #text = el("div", { id: "own-text", role: "status" });
  #share = iconButton("share", t("own-share"), () =>
    shareDeal(this.#needs.session, this.#needs.settings),
  );
  #frame = new PanelFrame("own", "own-table", () => this.#needs.dealing.back());
  #needs;
  #entry;
  #advice;
  #buttons;

  /** @param {Needs} needs */
  constructor(needs) {
    const { session, dealing } = needs;
    this.#needs = needs;
    const tell = (/** @type {Child[]} */ ...text) =>
      this.#text.replaceChildren(el("div", {}, ...text));
    this.#entry = entryOf(needs, tell);
    this.#advice = adviceOf(needs, this.#text, tell);
    this.#buttons = {
      next: button(t("own-next-game"), () => this.next(), { class: "primary" }),
      verdict: button(t("menu-can-i-win"), () => this.canIWin()),
      correct: button(t("own-correct"), () => session.change("own.correct")),
      review: button(t("review"), () => this.review()),
      practise: button(t("own-practise"), async () =>
        dealing.tell(await session.change("own.practise")),
      ),
    };
    const clear = () =>
      notify(t("own-clear.sure"), { [t("own-clear.yes")]: () => this.next(true) });
    const tools = el(
      "div",
      { class: "icons" },
      this.#share,
      iconButton("remove", t("own-clear"), clear),
      iconButton("close", t("own-close"), () => dealing.back()),
    );
    const name = el("div", {}, el("h2", { id: "own-title" }, t("own-title")), this.#about);
    this.#frame.root.append(
      el("div", { class: "heading" }, name, tools),
      this.#text,
      this.#entry.element,
      el("div", { class: "buttons play" }, ...Object.values(this.#buttons)),
    );
    // A move that is shown ahead of Python's answer may yet have a card to ask for.
    session.follow((snapshot) => snapshot === session.snapshot && this.#follow(snapshot));
    if (session.snapshot) this.#follow(session.snapshot);
  }

  hint = () => this.#advice.hint();
  canIWin = () => this.#advice.canIWin();

  /** Enter another game. @param {boolean} forget this table, which otherwise stays stored */
  async next(forget = false) {
    const { session } = this.#needs;
    const won = this.#own?.standing === "won";
    const { left } = await session.change("own.new", { forget });
    this.#entry.clear();
    if (!left || won) return;
    const back = () => session.change("own.open", { key: left });
    notify(t("own-kept"), { [t("own-kept.back")]: back });
  }

  async review() {
    await this.#needs.session.change("own.watch");
    await this.#needs.session.ask("analysis.review");
  }

  /** @param {Snapshot} snapshot */
  #follow(snapshot) {
    const [{ own }, before] = [snapshot, this.#own];
    if (!own && !before) return;
    const inEntry = this.#entry.element.contains(document.activeElement);
    this.#own = own;
    this.#frame.follow(own?.serial);
    document.body.classList.toggle("own-entry", Boolean(own?.place));
    this.#entry.draw(snapshot);
    if (!own) return;
    if (own.place && !(before?.place && before.serial === own.serial)) this.#entry.focus();
    else if (inEntry && !own.place) focusTable();
    this.#draw(snapshot, own, own.standing !== before?.standing);
  }

  /** @param {Snapshot} snapshot @param {OwnTable} own @param {boolean} news */
  #draw({ game, deal, anyCard, revision, length }, own, news) {
    const { standing, setup, known, left } = own;
    const cards = setup
      ? t("own-count", { count: setup.count })
      : t(known ? "own-known" : "own-unknown", { count: left.length });
    const about = [titleOf({ game, deal }), anyCard && t("tag-any-card"), cards];
    setText(this.#about, about.filter(Boolean).join(" · "));
    this.#frame.root.dataset.standing = standing;
    this.#share.hidden = Boolean(setup) || standing === "won";
    const { next, verdict, correct, review, practise } = this.#buttons;
    next.hidden = standing !== "won" && standing !== "stuck";
    verdict.hidden = standing !== "playing";
    correct.hidden = standing === "won";
    review.hidden = !(known && length);
    practise.hidden = !known;
    if (own.place || (revision === this.#told && !news)) return;
    this.#told = revision;
    this.#text.replaceChildren(shown(standing === "stuck" ? "dead-end-stuck" : `own-${standing}`));
  }
}
