// What the page says, in the player's language. docs/languages.md describes the messages.

import { fetchJson } from "../engine/files.js";
import { Formatter } from "./format.js";

/** @import { Values } from "./format.js" */

let formatter = new Formatter("en", {});

/** The tags of the languages that the build found, English first. */
export const languages = () => document.documentElement.dataset.languages?.split(" ") ?? [];

/** Such as "Deutsch". @param {string} tag */
export function languageName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** Null if it cannot be had. The service worker keeps each that is fetched. @param {string} tag */
export const fetchWords = (tag) =>
  fetchJson(new URL(`${tag}.json`, import.meta.url)).catch(() => null);

/**
 * Nothing can be worded before this has finished. Offline, another language may have to do.
 * @returns {Promise<boolean>} false if there is none
 */
export async function loadWords() {
  const root = document.documentElement;
  for (const tag of new Set([root.lang, ...languages()])) {
    const messages = await fetchWords(tag);
    if (!messages) continue;
    root.lang = tag;
    // Dates and numbers follow the player's region, where the browser names one for this language.
    const regional = navigator.languages.find((each) => each.startsWith(`${tag}-`));
    formatter = new Formatter(isLocale(regional) ? regional : tag, messages);
    return true;
  }
  return false;
}

/** Some systems report tags such as "en-US@posix", which `Intl` refuses. @param {string | undefined} tag @returns {tag is string} */
const isLocale = (tag) => /^[a-z]+(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag ?? "");

/** For `Intl`. */
export const locale = () => formatter.locale;

/** Text for the eye, with each card left for the caller to draw. @param {string} id @param {Values} values */
export const pieces = (id, values) => formatter.pieces(id, values, true);

/** Plain text, with cards and moves in full. @param {string} id @param {Values} values */
export const t = (id, values = {}) => formatter.pieces(id, values, false).join("");

/**
 * A move with the card that it lands on, which `MOVE` then shows in place of a column's number.
 * @param {string} move @param {{columns: {cards: string[]}[]} | null} before the table before it
 */
export function landing(move, before) {
  const column = before?.columns[Number(move.slice(-1)) - 1];
  return column ? `${move}-${column.cards.at(-1) ?? ""}` : move;
}

/**
 * Why Python refused, as a value for another message.
 * @param {{code: string, details: object, message: string}} refusal
 * @returns {{id: string} & Values}
 */
export function refusalOf({ code, details, message }) {
  const id = `refusal-${code}`;
  if (!formatter.has(id)) return { id: "unexpected", detail: message };
  const why = "why" in details && { ...details, id: `refusal-${details.why}` };
  return { ...details, why, id };
}

/** Whether there is such a message. @param {string} id */
export const has = (id) => formatter.has(id);

/** Such as "Alaska #2". @param {{game: string, deal: string | null}} game */
export const titleOf = ({ game, deal }) =>
  deal ? t("deal-title", { game: t(`game-${game}`), deal }) : t(`game-${game}`);

/** Labels by value. @param {readonly string[]} values @param {(value: string) => string} label */
export const labelled = (values, label) =>
  Object.fromEntries(values.map((value) => [value, label(value)]));

/** @param {number} value */
export const number = (value) => formatter.number(value);

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ value) => String(Math.floor(value) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/**
 * Regions whose week starts on another day than Monday, as Unicode's CLDR has them, by that day.
 * Firefox before 153 cannot be asked.
 */
const WEEK_STARTS = {
  5: "MV",
  6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
  0: `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT
    MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`,
};

/**
 * As `Date.getDay` counts: 0 is Sunday. It goes by the player's region, whatever the page's language.
 * @param {readonly string[]} tags the browser's languages, best first
 */
export function firstWeekday(tags = navigator.languages) {
  const locales = [...tags.filter(isLocale), locale()].map((tag) => new Intl.Locale(tag));
  const named = locales.find(({ language, region }) => region && language === locales[0].language);
  const { region = "001" } = named ?? locales[0].maximize();
  return Number(Object.entries(WEEK_STARTS).find(([, all]) => all.includes(region))?.[0] ?? 1);
}
