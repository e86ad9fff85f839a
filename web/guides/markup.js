// HTML as text, for the build. Whatever is put into a template is escaped, unless it is markup.

import { Formatter } from "../words/format.js";

/** @import { Pattern, Values } from "../words/format.js" */

export class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @param {unknown} value @returns {string} */
function escaped(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(escaped).join("");
  if (value === false || value == null) return "";
  return String(value).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @param {TemplateStringsArray} parts @param {unknown[]} values */
export function html(parts, ...values) {
  const raw = parts.map((part) => part.replace(/\n\s*/g, "\n"));
  return new Markup(String.raw({ raw }, ...values.map(escaped)));
}

/** @type {Record<string, string>} */
const PIPS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** One language's messages. */
export class Words {
  #formatter;

  /** @param {string} language @param {Record<string, Pattern>} messages */
  constructor(language, messages) {
    this.language = language;
    this.#formatter = new Formatter(language, messages);
  }

  /** Plain text, with cards in full. @param {string} id @param {Values} values */
  t = (id, values = {}) => this.#formatter.pieces(id, values, false).join("");

  /** Short cards to the eye, and `t`'s text to a screen reader. @param {string} id @param {Values} values */
  shown = (id, values = {}) => {
    const [seen, spoken] = [this.#formatter.pieces(id, values, true), this.t(id, values)];
    if (seen.join("") === spoken) return html`${spoken}`;
    const drawn = seen.map((piece) => {
      if (typeof piece === "string") return piece.replace(" → ", "\u00a0→\u00a0");
      const [rank, suit] = piece.card;
      return html`<span class="card-name ${suit}">${this.letter(rank)}${PIPS[suit]}\ufe0e</span>`;
    });
    return html`<span aria-hidden="true">${drawn}</span><span class="unseen">${spoken}</span>`;
  };

  /** What a card of this rank has in its corner. @param {string} rank */
  letter = (rank) =>
    rank === "T" ? "10" : /\d/.test(rank) ? rank : this.t("rank-letter", { rank });

  /** @param {number} value */
  number = (value) => this.#formatter.number(value);
}
