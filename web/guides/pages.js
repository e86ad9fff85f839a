// The build runs this under Node, so that the guides use the game's own words and formatter.
// Only reader.js and sw.js of this folder reach a browser.

import { languageName } from "../words/words.js";
import { gamePage } from "./game.js";
import { html, Words } from "./markup.js";
import { oddsPage } from "./odds.js";
import { toGame } from "./parts.js";

/** @import { Pattern } from "../words/format.js" */
/** @import { AllFacts } from "./types.d.ts" */

/**
 * Each page's title, description and body, by its name.
 * @param {string} language @param {Record<string, Pattern>} messages
 * @param {string[]} languages @param {AllFacts} facts
 */
export function pagesIn(language, messages, languages, facts) {
  const words = new Words(language, messages);
  const { t } = words;
  const pages = [
    ...Object.keys(facts).map((game) => ({
      name: game,
      label: t(`game-${game}`),
      ...gamePage(words, game, facts),
    })),
    { name: "odds", label: t("odds-name"), ...oddsPage(words, facts) },
  ];
  /** @param {boolean} here */
  const current = (here) => here && html` aria-current="page"`;
  return pages.map(({ name, title, description, body }) => {
    const others = pages.map(
      (page) => html`<a href="${page.name}.html"${current(page.name === name)}>${page.label}</a> `,
    );
    const translations = languages.map(
      (tag) => html`<a href="../${tag}/${name}.html" hreflang="${tag}"
        lang="${tag}"${current(tag === language)}>${languageName(tag)}</a> `,
    );
    const whole = html`<header><nav aria-label="${t("guide-pages")}">${others}</nav></header>
      <main>${body}</main>
      <footer><nav aria-label="${t("guide-languages")}">${translations}</nav>
      <p><a href="${toGame(words, "")}">${t("guide-to-game")}</a></p></footer>`;
    return { name, title, description, body: whole.text };
  });
}
