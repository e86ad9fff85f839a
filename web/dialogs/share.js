// The system's share sheet, or else the clipboard, or else text to copy by hand.

import { el } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { t, titleOf } from "../words/words.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function copyNumber({ session }) {
  return copy(session.snapshot?.deal ?? "", t("share-number-copied"));
}

/** @param {App} app @param {boolean} withMoves */
export async function share({ session }, withMoves) {
  const { link } = await session.ask("link", { moves: withMoves });
  const url = new URL(link, location.href).href;
  const title = session.snapshot ? titleOf(session.snapshot) : "";
  try {
    await navigator.share({ text: t(withMoves ? "share-game" : "share-deal", { title }), url });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copy(url, t("share-link-copied"));
  }
}

/** @param {string} text @param {string} done */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    say(done);
  } catch {
    const field = el("input", { type: "text", readonly: true, "aria-label": t("copy-label") });
    field.value = text;
    openDialog("copy", t("copy-title"), field);
    field.focus();
    field.select();
  }
}
