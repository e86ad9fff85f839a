// What a game's guide and the page of odds share.

import { html } from "./markup.js";

/** @import { Markup, Words } from "./markup.js" */
/** @import { AllFacts, Odds } from "./types.d.ts" */
/** @typedef {[id: string, heading: string, contents: Markup]} Section */

/** The game, in the guide's language. @param {Words} words @param {string} link such as "?deal=2#moves=…" */
export const toGame = ({ language }, link) =>
  `../../${link.replace(/#|$/, (end) => `${link ? "&" : "?"}lang=${language}${end}`)}`;

/** @param {string} address @param {string} label */
export const onward = (address, label) => html`<a class="onward" href="${address}">${label}</a>`;

/** @param {Section[]} all */
export const sections = (all) =>
  all.map(([id, heading, body]) => html`<section id="${id}"><h2>${heading}</h2>${body}</section>`);

/** A bar for each game, and a key to its colours. @param {Words} words @param {[game: string, odds: Odds][]} rows */
export function plot({ t }, rows) {
  const kinds = /** @type {const} */ (["winnable", "unknown", "lost"]);
  const bars = rows.map(([game, odds]) => {
    const share = (/** @type {number} */ count) => `${((100 * count) / odds.deals).toFixed(2)}%`;
    return html`<p><b>${t(`game-${game}`)}</b> <span>${t("odds-range", { ...odds })}</span></p>
      <svg width="100%" height="26" aria-hidden="true"><rect class="lost" width="100%" height="26"/>
      <rect class="unknown" width="${share(odds.winnable + odds.unknown)}" height="26"/>
      <rect class="winnable" width="${share(odds.winnable)}" height="26"/></svg>`;
  });
  const key = kinds.map((kind) => html`<span class="${kind}">${t(`odds-${kind}`)}</span> `);
  return html`<figure class="plot">${bars}<figcaption>${key}</figcaption></figure>`;
}

/** @param {AllFacts} facts @param {"odds" | "houseOdds"} which @returns {[string, Odds][]} */
export const oddsOf = (facts, which) =>
  Object.entries(facts).flatMap(([game, { [which]: odds }]) => (odds ? [[game, odds]] : []));
