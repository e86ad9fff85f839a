import { button, el } from "../ui/dom.js";
import { pause } from "../words/dialogs.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function openPause({ session, playing }) {
  playing.stopFinishing();
  session.clock.pause(true);
  const resume = button(pause.resume, () => dialog.close(), { class: "primary" });
  const dialog = openDialog("pause", pause.title, el("p", {}, pause.about), resume);
  dialog.addEventListener("close", () => session.clock.pause(false));
  resume.focus();
}
