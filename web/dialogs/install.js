import { button, el } from "../ui/dom.js";
import { t } from "../words/words.js";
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
  const places = [
    el("p", {}, t("install-ios")),
    el("small", {}, t("install-early")),
    el("p", {}, t("install-other")),
  ];
  const now = offer && button(t("install-now"), leaving(accept), { class: "primary" });
  openDialog("install", t("install-title"), el("p", {}, t("install-about")), now, ...places);
}
