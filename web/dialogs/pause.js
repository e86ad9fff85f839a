import { button, el } from "../ui/dom.js";
import { duration, t } from "../words/words.js";
import { openDialog } from "./dialog.js";

/** @import { Parts } from "../ui/commands.js" */

/** @param {Pick<Parts, "session" | "playing">} parts */
export function openPause({ session, playing }) {
  playing.stopFinishing();
  session.clock.pause(true);
  const resume = button(t("pause-resume"), () => dialog.close(), { class: "primary" });
  const dialog = openDialog(
    "pause",
    t("pause-title"),
    el("p", { class: "time" }, duration(session.clock.ms)),
    el("p", {}, t("pause-about")),
    resume,
  );
  dialog.addEventListener("close", () => session.clock.pause(false));
  resume.focus();
}
