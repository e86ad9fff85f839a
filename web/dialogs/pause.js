import { button, el } from "../ui/dom.js";
import { t } from "../words/words.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function openPause({ session, playing }) {
  playing.stopFinishing();
  session.clock.pause(true);
  const resume = button(t("pause-resume"), () => dialog.close(), { class: "primary" });
  const dialog = openDialog("pause", t("pause-title"), el("p", {}, t("pause-about")), resume);
  dialog.addEventListener("close", () => session.clock.pause(false));
  resume.focus();
}
