// Turns the messages that the build compiled (alaska_tools/site/words.py) into text.

/**
 * @typedef {string | any[]} Pattern
 * @typedef {Record<string, unknown>} Values
 * @typedef {string | {card: string}} Piece text, or a card to be drawn as "6♣"
 */

/** @type {Record<string, Intl.ListFormatOptions>} */
const LISTS = { and: { type: "conjunction" }, or: { type: "disjunction" } };

export class Formatter {
  #messages;
  /** @type {Intl.PluralRules | undefined} */
  #plurals;

  /** @param {string} locale @param {Record<string, Pattern>} messages */
  constructor(locale, messages) {
    this.locale = locale;
    this.#messages = messages;
  }

  /** @param {string} id */
  has(id) {
    return Object.hasOwn(this.#messages, id);
  }

  /**
   * A fault in a message is logged, and costs only that part of it.
   * @param {string} id @param {Values} values
   * @param {boolean} seen for the eye: cards are short, and a message's `.shown` is preferred
   * @returns {Piece[]}
   */
  pieces(id, values, seen) {
    const pattern = this.#messages[seen && this.has(`${id}.shown`) ? `${id}.shown` : id];
    if (pattern !== undefined) return this.#pattern(pattern, values, seen);
    console.error(`no message "${id}"`);
    return [id];
  }

  /** Small numbers need no locale, which is slow to load. @param {number} value */
  number(value) {
    const plain = Number.isInteger(value) && value < 1000;
    return plain ? String(value) : value.toLocaleString(this.locale);
  }

  /** @param {Pattern} pattern @param {Values} values @param {boolean} seen @returns {Piece[]} */
  #pattern(pattern, values, seen) {
    if (typeof pattern === "string") return [pattern];
    return pattern.flatMap((part) => this.#expression(part, values, seen));
  }

  /** @param {any} part @param {Values} values @param {boolean} seen @returns {Piece[]} */
  #expression(part, values, seen) {
    if (!Array.isArray(part)) return [String(part)];
    const [kind, subject, options = {}] = part;
    if (kind === "@") {
      return this.pieces(subject, subject.startsWith("-") ? options : values, seen);
    }
    if (kind === "?") {
      const key = this.#choose(subject, options, values) ?? part[3];
      return this.#pattern(options[key], values, seen);
    }
    const value = this.#value(kind === "$" ? part : subject, values);
    if (value == null) {
      console.error(`no value for ${JSON.stringify(part)}`);
      return [];
    }
    /** @param {any} item */
    const one = (item) => this.#item(kind, item, options, seen);
    return Array.isArray(value) ? this.#list(value.map(one), options.list) : one(value);
  }

  /** @param {any} part @param {Values} values @returns {any} */
  #value(part, values) {
    if (Array.isArray(part) && part[0] === "$") return values[part[1]];
    return this.#expression(part, values, false).join("");
  }

  /** @param {any} selector @param {Record<string, Pattern>} variants @param {Values} values */
  #choose(selector, variants, values) {
    const value = this.#value(selector[0] === "NUMBER" ? selector[1] : selector, values);
    if (Object.hasOwn(variants, String(value))) return String(value);
    if (typeof value !== "number") return null;
    this.#plurals ??= new Intl.PluralRules(this.locale);
    const rules = selector[2]?.type
      ? new Intl.PluralRules(this.locale, selector[2])
      : this.#plurals;
    const category = rules.select(value);
    return category in variants ? category : null;
  }

  /** @param {string} kind @param {any} item @param {any} options @param {boolean} seen @returns {Piece[]} */
  #item(kind, item, options, seen) {
    switch (kind) {
      case "RANK":
        return [item.charAt(0)];
      case "SUIT":
        return [item.charAt(1)];
      case "CARD":
        if (seen) return [{ card: item }];
        return this.pieces("card-name", { ...options, rank: item[0], suit: item[1] }, seen);
      case "MOVE": {
        const [card, column, onto] = item.split("-");
        const to = column === "F" ? "home" : onto ? "card" : onto === "" ? "empty" : "column";
        return this.pieces("move-name", { ...options, card, column, onto, to }, seen);
      }
      case "NUMBER":
        return [item.toLocaleString(this.locale, options)];
      case "DATETIME": {
        const date = new Date(typeof item === "string" ? `${item}T12:00` : item);
        return [new Intl.DateTimeFormat(this.locale, options).format(date)];
      }
      default:
        if (typeof item === "object") return this.pieces(item.id, { ...options, ...item }, seen);
        return [typeof item === "number" ? this.number(item) : String(item)];
    }
  }

  /** @param {Piece[][]} items @param {string} [kind] "and", "or", or else what goes between them */
  #list(items, kind = "and") {
    const options = LISTS[kind];
    if (!options) return items.flatMap((item, index) => (index ? [kind, ...item] : item));
    // Some languages choose the conjunction by the sound that follows it.
    const texts = items.map((item) => item.map((each) => (typeof each === "string" ? each : "_")));
    const format = new Intl.ListFormat(this.locale, options);
    const rest = [...items];
    return format
      .formatToParts(texts.map((text) => text.join("")))
      .flatMap(({ type, value }) => (type === "element" ? (rest.shift() ?? []) : [value]));
  }
}
