// What the game offers unasked, each at most once: its one surprising rule, and installing.

import { alertOf, notify } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { App } from "./app.js" */
/** @import { Snapshot } from "./types.js" */

export class Invitations {
  /** The browser's own offer to install, where it makes one. @type {{prompt(): unknown} | null} */
  installPrompt = null;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { session, settings, dialogs } = app;
    window.addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.installPrompt = /** @type {Event & {prompt(): unknown}} */ (event);
    });
    window.addEventListener("newday", () => {
      alertOf(t("new-day"), { [t("new-day-open")]: () => dialogs.daily() });
    });
    session.follow((snapshot, before) => {
      const { welcomed } = settings.values;
      if (!before && snapshot.state === "playing" && !snapshot.verdict) {
        if (welcomed) this.#offerInstall();
        else this.#welcome(snapshot);
      } else if (!welcomed && snapshot.moves > 0 && !snapshot.replay)
        settings.set({ welcomed: true });
      // By the first win there is something worth keeping, and a browser may be asked to.
      if (snapshot.state === "won" && before?.state === "playing") navigator.storage?.persist?.();
    });
  }

  get installed() {
    return matchMedia("(display-mode: standalone)").matches;
  }

  /** @param {Snapshot} snapshot */
  #welcome({ legal, columns }) {
    const { settings, board, dialogs } = this.#app;
    const done = () => {
      settings.set({ welcomed: true });
      board.mark({ examples: [] });
    };
    notify(
      t("welcome"),
      { [t("welcome-done")]: () => {}, [t("welcome-rules")]: () => dialogs.help() },
      done,
    );
    const buried = columns.flatMap(({ cards }) => cards.slice(0, -1));
    board.mark({ examples: buried.filter((card) => card in legal) });
  }

  /** On the second visit, before there are many statistics to leave behind in the browser. */
  #offerInstall() {
    const { settings, dialogs } = this.#app;
    if (settings.values.installOffered || this.installed) return;
    settings.set({ installOffered: true });
    notify(t("install-offer"), { [t("install-offer-accept")]: () => dialogs.install() });
  }
}
