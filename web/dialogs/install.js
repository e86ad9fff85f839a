import { button, el } from "../ui/dom.js";
import { install as text } from "../words/dialogs.js";
import { leaving, openDialog } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function openInstall({ invitations }) {
  const offer = invitations.installPrompt;
  const accept = () => {
    invitations.installPrompt = null; // a browser's offer can be taken up once
    navigator.storage?.persist?.();
    return offer?.prompt();
  };
  const places = text.places.flatMap(({ name, steps, note }) => [
    el("h3", {}, name),
    el("ol", {}, ...steps.map((step) => el("li", {}, step))),
    note && el("small", {}, note),
  ]);
  const now = offer && button(text.now, leaving(accept), { class: "primary" });
  openDialog("install", text.title, el("p", {}, text.about), now, ...places);
}
