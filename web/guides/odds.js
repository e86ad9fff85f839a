// The page that tells how often the games can be won.

import { html } from "./markup.js";
import { oddsOf, plot, sections, toGame } from "./parts.js";

/** @import { Words } from "./markup.js" */
/** @import { Section } from "./parts.js" */
/** @import { AllFacts, Odds, Page } from "./types.d.ts" */

const COUNTS = /** @type {const} */ (["deals", "winnable", "lost", "unknown"]);

/** @param {Words} words @param {AllFacts} all @returns {Page} */
export function oddsPage(words, all) {
  const { t } = words;
  /** @param {string} id @param {string[]} parts */
  const text = (id, ...parts) => html`${parts.map((part) => html`<p>${t(`${id}.${part}`)}</p>`)}`;
  /** @param {string} id @param {[string, Odds][]} rows */
  const study = (id, rows) => html`${plot(words, rows)}${text(id, "text")}${counts(words, rows)}`;
  const house = oddsOf(all, "houseOdds");
  /** @type {(Section | false)[]} */
  const parts = [
    ["standard", t("odds-standard"), study("odds-standard", oddsOf(all, "odds"))],
    house.length > 0 && ["house-rule", t("odds-house"), study("odds-house", house)],
    ["method", t("odds-method"), text("odds-method", "deals", "proof", "range")],
    ["no-luck", t("odds-luck"), text("odds-luck", "guess", "trials", "limit")],
  ];
  const [title, description] = [t("odds-title"), t("odds-about")];
  const body = html`<div class="opening alone"><div><h1>${title}</h1><p>${description}</p></div></div>
    <div class="sheet alone"><article>${sections(parts.filter((part) => part !== false))}
    <a class="play" href="${toGame(words, "")}">${t("guide-to-game")}</a></article></div>`;
  return { title, description, body };
}

/** @param {Words} words @param {[string, Odds][]} rows */
function counts({ t, number }, rows) {
  const games = rows.map(
    ([game]) => html`<th scope="col"><a href="${game}.html">${t(`game-${game}`)}</a></th>`,
  );
  const lines = COUNTS.map(
    (count) => html`<tr><th scope="row">${t(`odds-${count}`)}</th>
      ${rows.map(([, odds]) => html`<td>${number(odds[count])}</td>`)}</tr>`,
  );
  return html`<table class="counts"><thead><tr><td></td>${games}</tr></thead><tbody>${lines}</tbody></table>`;
}
