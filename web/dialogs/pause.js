import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { duration, t } from "../words/words.js";

/** @import { Playing } from "../actions/playing.js" */
/** @import { Session } from "../session/session.js" */

/** @param {{session: Session, playing: Playing}} parts */
export function openPause({ session, playing }) {
  playing.stopFinishing();
  session.notePause(true);
  const resume = button(t("pause-resume"), () => dialog.close(), { class: "primary" });
  const dialog = openDialog(
    "pause",
    t("pause-title"),
    el("p", { class: "time" }, duration(session.clock.ms)),
    el("p", {}, t("pause-about")),
    resume,
  );
  dialog.addEventListener("close", () => session.notePause(false));
  resume.focus();
}
