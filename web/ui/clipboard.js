// Copying and sharing. Safari allows either only while the player's tap is live, so call these
// before any `await`, and hand them a promise for what is not known yet.

import { t } from "../words/words.js";
import { openDialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { say } from "./messages.js";

/** @param {string | Promise<string>} text @param {string} done what to say afterwards */
export async function copy(text, done) {
  try {
    await write(text);
    say(done);
  } catch {
    offerToCopy(await text, done);
  }
}

/**
 * The system's share sheet, or else the clipboard.
 * @param {Promise<{text: string, url: string}>} link @param {string} copied
 * @param {boolean} withText whether the clipboard gets the words too
 */
export async function share(link, copied, withText = false) {
  const whole = link.then(({ text, url }) => (withText ? `${text}\n${url}` : url));
  if (!navigator.share) return copy(whole, copied);
  const [shared, text] = await Promise.all([link, whole]);
  try {
    await navigator.share(shared);
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copy(text, copied);
  }
}

/** @param {string | Promise<string>} text */
async function write(text) {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const type = "text/plain";
  const blob = text.then((known) => new Blob([known], { type }));
  blob.catch(() => {}); // `copy` reports it
  return navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}

/** A second tap may be allowed what the first was not; on plain http only the old way works. @param {string} text @param {string} done */
function offerToCopy(text, done) {
  const field = el("textarea", {
    readonly: true,
    rows: 2 + text.split("\n").length,
    "aria-label": t("copy-label"),
  });
  field.value = text;
  const again = () => {
    field.select();
    if (document.execCommand("copy")) say(done);
  };
  openDialog("copy", t("copy-title"), field, button(t("copy-now"), again, { class: "primary" }));
  field.focus();
  field.select();
}
