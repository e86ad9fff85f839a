// What the game offers unasked, each at most once: the house rule, and installing.

import { installRoute } from "../ui/installing.js";
import { alertOf, describe, notify } from "../ui/messages.js";
import { newDay } from "../ui/news.js";
import { t } from "../words/words.js";
import { linkIn } from "./address.js";

/** @import { Dialogs } from "./dialogs.js" */
/** @import { Playing } from "../actions/playing.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Session } from "../session/session.js" */

/** @param {{session: Session, settings: Settings, dialogs: Dialogs, playing: Playing}} needs */
export function invite({ session, settings, dialogs, playing }) {
  /** On the second visit, before there are many statistics to leave behind in the browser. */
  function offerInstall() {
    // What a link has to say would take the offer's place.
    if (settings.values.installOffered || installRoute() === null || linkIn(location.href)) return;
    settings.set({ installOffered: true });
    notify(t("install-offer"), { [t("install-offer-accept")]: dialogs.install });
  }

  newDay.follow(() => {
    alertOf(t("new-day"), { [t("new-day-open")]: dialogs.today });
  });

  // Many players learnt these games with any card allowed there.
  playing.refusals.follow((reason) => {
    const { stage, daily } = session.snapshot ?? {};
    if (reason.code !== "needs-king" || stage !== "game" || daily || settings.values.anyCardTold)
      return;
    settings.set({ anyCardTold: true });
    notify([describe(reason), " ", t("any-card-offer")], {
      [t("choose-title")]: dialogs.choose,
    });
  });
  session.follow((snapshot, before) => {
    if (snapshot.stage !== "game") return;
    const atStart = !before && snapshot.state === "playing" && !snapshot.verdict;
    if (atStart && !snapshot.first && settings.knowsRules(snapshot.game)) offerInstall();
    // By the first win there is something worth keeping, and a browser may be asked to.
    if (snapshot.state === "won" && before?.state === "playing") settings.askToPersist();
  });
}
