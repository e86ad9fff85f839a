// The field in which cards are typed, and tables pasted. Python reads the text.

import { untranslated } from "../actions/dealing.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeTopLayer } from "../ui/layers.js";
import { shown } from "../ui/shown.js";
import { t, titleOf } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Reading, Typed } from "../engine/protocol/own.d.ts" */

/** The most cards that the button repeats. They are the last ones that were typed. */
const MOST_SHOWN = 3;

/**
 * Nothing is entered before Enter, since "ac" may go on to "ace of hearts", and "8d" to a whole
 * table. Until then a button beside the field shows what the text is taken for.
 * @param {Session} session
 * @param {(typed: Typed) => Promise<boolean>} enter answers false if the text needs mending
 * @param {{remove(): unknown, step(by: number): unknown}} keys act while the field is empty
 */
export function cardField(session, enter, keys) {
  const field = el("textarea", {
    rows: 1,
    "aria-label": t("own-type"),
    title: t("own-type"),
    placeholder: t("own-type.short"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "enter",
  });
  const understood = el("span", { role: "status" });
  const confirm = button([icon("go"), understood], submit, { class: "primary", hidden: true });
  // The field keeps the focus, and so a phone keeps its keyboard.
  confirm.addEventListener("mousedown", (event) => event.preventDefault());
  const words = [t("own-words.ranks"), t("own-words.suits"), t("own-words.fillers")];
  const typed = () => ({ text: untranslated(field.value), words });

  async function preview() {
    const text = field.value;
    /** @type {Reading} */
    const reading = text.trim() ? await session.ask("own.read", typed()) : {};
    if (text !== field.value) return {};
    const meaning = meaningOf(reading);
    confirm.hidden = !meaning;
    understood.replaceChildren(meaning ?? "");
    field.toggleAttribute("data-lines", /[\n/]/.test(text));
    return reading;
  }

  /** The field is emptied at once, so that the next card can be typed while Python answers. */
  async function submit() {
    const [text, entry] = [field.value, typed()];
    if (!text.trim()) return;
    field.value = "";
    if (!(await enter(entry))) field.value = [text, field.value].filter(Boolean).join(" ");
    await preview();
  }

  let pastedWhole = false;
  field.addEventListener("paste", () => {
    pastedWhole = field.selectionEnd - field.selectionStart === field.value.length;
  });
  field.addEventListener("input", async () => {
    const atOnce = pastedWhole;
    pastedWhole = false;
    const { cards } = await preview();
    // A pasted table needs no Enter, and neither does the reason why a pasted text is refused.
    if (atOnce && !cards) await submit();
  });
  field.addEventListener("keydown", (event) => {
    event.stopPropagation();
    const { key, shiftKey, isComposing } = event;
    if (isComposing) return;
    if (key === "Enter" && !shiftKey) {
      event.preventDefault();
      submit();
    } else if (key === "Escape" && field.value) clear();
    else if (key === "Escape") closeTopLayer();
    else if (field.value || !session.snapshot?.own?.setup) return;
    else if (key === "ArrowLeft") keys.step(-1);
    else if (key === "ArrowRight") keys.step(1);
    else if (key === "Backspace" && !event.repeat) keys.remove();
  });

  /** While the field shows, a character goes into it wherever the focus is. @param {KeyboardEvent} event */
  function steer(event) {
    const typing = /^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey);
    if (!typing || document.querySelector("dialog[open]") || !field.offsetParent) return;
    event.stopPropagation();
    field.focus();
  }
  document.addEventListener("keydown", steer, { capture: true });

  function clear() {
    field.value = "";
    preview();
  }

  return { elements: [field, confirm], focus: () => field.focus(), clear };
}

/** @param {Reading} reading */
function meaningOf({ cards, table }) {
  if (table) return table.deal ? titleOf(table) : t("own-count", table);
  if (!cards) return null;
  const last = shown("own-understood", { cards: cards.slice(-MOST_SHOWN) });
  return el("span", {}, cards.length > MOST_SHOWN && "… ", last);
}
