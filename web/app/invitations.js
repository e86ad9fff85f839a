// What the game offers unasked, each at most once: the first lesson, the house rule, and installing.

import { installRoute } from "../ui/installing.js";
import { alertOf, notify } from "../ui/messages.js";
import { t } from "../words/words.js";
import { linkIn } from "./address.js";

/** @import { Board } from "../board/board.js" */
/** @import { Dialogs } from "./dialogs.js" */
/** @import { Learning } from "../actions/learning.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */

/** @param {{session: Session, settings: Settings, board: Board, dialogs: Dialogs, learning: Learning}} needs */
export function invite({ session, settings, board, dialogs, learning }) {
  /** @param {Snapshot} snapshot */
  function welcome({ legal, columns }) {
    const done = () => {
      settings.set({ welcomed: true });
      board.mark({ examples: [] });
    };
    notify(
      t("welcome"),
      {
        [t("learn-offer")]: () => learning.lesson(),
        [t("welcome-rules")]: dialogs.help,
        [t("welcome-done")]: () => {},
      },
      done,
    );
    document.querySelector("#notice .actions button")?.classList.add("first-step");
    const buried = columns.flatMap(({ cards }) => cards.slice(0, -1));
    board.mark({ examples: buried.filter((card) => card in legal) });
  }

  /** On the second visit, before there are many statistics to leave behind in the browser. */
  function offerInstall() {
    // What a link has to say would take the offer's place.
    if (settings.values.installOffered || installRoute() === null || linkIn(location.href)) return;
    settings.set({ installOffered: true });
    notify(t("install-offer"), { [t("install-offer-accept")]: dialogs.install });
  }

  window.addEventListener("newday", () => {
    alertOf(t("new-day"), { [t("new-day-open")]: dialogs.today });
  });

  // Many players learnt these games with any card allowed there.
  window.addEventListener("unhandledrejection", ({ reason }) => {
    const { stage, daily } = session.snapshot ?? {};
    if (reason?.code !== "needs-king" || stage !== "game" || daily || settings.values.anyCardTold)
      return;
    settings.set({ anyCardTold: true });
    notify(`${t("refusal-needs-king")} ${t("any-card-offer")}`, {
      [t("choose-title")]: dialogs.choose,
    });
  });
  /** A friend's result to beat is told first, and the rule after one move. */
  let welcomeWaits = false;
  session.follow((snapshot, before) => {
    if (snapshot.stage !== "game") return;
    const { welcomed } = settings.values;
    if (!before && snapshot.state === "playing" && !snapshot.verdict) {
      if (welcomed) offerInstall();
      else if (snapshot.challenge) welcomeWaits = true;
      else welcome(snapshot);
    } else if (welcomeWaits) {
      welcomeWaits = !snapshot.moves || !Object.keys(snapshot.legal).length;
      if (!welcomeWaits) welcome(snapshot);
    } else if (!welcomed && snapshot.moves > 0) settings.set({ welcomed: true });
    // By the first win there is something worth keeping, and a browser may be asked to.
    if (snapshot.state === "won" && before?.state === "playing") settings.askToPersist();
  });
}
