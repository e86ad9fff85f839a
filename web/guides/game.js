// The guide to one game.

import { CONTROLS, RULES, TIPS } from "../dialogs/topics.js";
import { diagram, SHAPES } from "./diagrams.js";
import { html } from "./markup.js";
import { oddsOf, onward, plot, sections, toGame } from "./parts.js";

/** @import { Kind } from "./diagrams.js" */
/** @import { Words } from "./markup.js" */
/** @import { Section } from "./parts.js" */
/** @import { AllFacts, Example, Facts, Moment, Page, Table } from "./types.d.ts" */

const QUESTIONS = ["stock", "order", "winnable", "daily", "hints", "seed", "phone"];

/** @param {Words} words @param {string} game @param {AllFacts} all @returns {Page} */
export function gamePage(words, game, all) {
  const { t } = words;
  const { deal, opening, courts } = all[game];
  const name = t(`name-${game}`);
  const description = t(`guide-about-${game}`);
  const address = toGame(words, `?game=${game}`);
  const play = html`<a class="play" href="${address}">${t("guide-play", { name })}</a>`;
  const title = t("deal-title", { game: t(`game-${game}`), deal });
  const parts = [
    ...rules(words, game, all[game]),
    ...advice(words, game, all[game]),
    ...comparisons(words, game, all),
  ];
  const body = html`${SHAPES}
    <div class="opening">
      <div><h1>${name}</h1><p>${description}</p>${play}<p class="small">${t("guide-free")}</p></div>
      <figure>${diagram(words, opening, { home: true, courts })}
        <figcaption>${t("guide-picture", { title })}
        <a href="${toGame(words, `?game=${game}&deal=${deal}`)}">${t("guide-picture.link")}</a>
      </figcaption></figure>
    </div>
    <div class="sheet">
      <nav aria-labelledby="contents"><h2 id="contents">${t("guide-contents")}</h2>
        <ol>${parts.map(([id, heading]) => html`<li><a href="#${id}">${heading}</a></li>`)}</ol>
      </nav>
      <article>${sections(parts)}${play}</article>
    </div>`;
  return { title: t("guide-title", { name }), description, body };
}

/** @param {Words} words @param {string} game @param {Facts} facts @returns {Section[]} */
function rules(words, game, { opening, group, space }) {
  const { t } = words;
  const [lifted, ...tried] = RULES[game].cards;
  /** @type {[string, Kind][]} */
  const signs = tried.map((card) => [card.slice(-2), card.startsWith("-") ? "bad" : "good"]);
  const only = [lifted, ...tried].map((card) => columnOf(opening, card.slice(-2))).sort();
  const house = toGame(words, `?game=${game}&rules=any-card`);
  return [
    ["aim", t("guide-aim"), html`<p>${t("help-all-aim")} ${t("help-all-home")}</p>`],
    ["layout", t("guide-layout"), html`<p>${t("guide-layout.text")}</p>`],
    [
      "building",
      t("guide-building"),
      html`<p>${t(`help-rule-${game}`)} ${t("guide-building.text")}</p>
        <figure><div class="felt">${diagram(words, opening, { only, rings: [[lifted]], signs })}</div>
        <figcaption>${t(`help-diagram-${game}`)}</figcaption></figure>`,
    ],
    [
      "groups",
      t("guide-groups"),
      html`<p>${t("guide-groups.text")}</p>${beforeAndAfter(words, group, "guide-groups.figure")}`,
    ],
    [
      "empty-columns",
      t("guide-spaces"),
      html`<p>${t("guide-spaces.text")}</p>${beforeAndAfter(words, space, "guide-spaces.figure")}
        <p>${t("guide-spaces.house")}</p>${onward(house, t("guide-spaces.link"))}`,
    ],
    [
      "winning",
      t("guide-winning"),
      html`<p>${t("guide-winning.text")}</p><p>${t("guide-winning.stars")}</p>`,
    ],
  ];
}

/** @param {Words} words @param {string} game @param {Facts} facts @returns {Section[]} */
function advice(words, game, { examples }) {
  const { t } = words;
  const controls = CONTROLS.map((control) => `help-controls-${control}`);
  const tips = TIPS[game].map(([tip]) => `help-strategy-${tip}`);
  const ownTable = onward(toGame(words, `?game=${game}&view=`), t("guide-own-table.link"));
  return [
    ["controls", t("help-controls"), points(words, controls, "controls")],
    [
      "strategy",
      t("help-strategy"),
      html`<p>${t(`guide-strategy-${game}`)}</p>${points(words, tips, "tips")}`,
    ],
    [
      "examples",
      t("guide-examples"),
      html`<p>${t("guide-examples.text")}</p>${examples.map((each) => example(words, each))}`,
    ],
    ["own-table", t("guide-own-table"), html`<p>${t("guide-own-table.text")}</p>${ownTable}`],
  ];
}

/** @param {Words} words @param {string} game @param {AllFacts} all @returns {Section[]} */
function comparisons(words, game, all) {
  const { t } = words;
  const rows = Object.keys(all).map((each) => {
    const name = t(`game-${each}`);
    return html`<tr><th scope="row">${each === game ? name : html`<a href="${each}.html">${name}</a>`}</th>
      <td>${t(`guide-goes-on.${each}`)}</td></tr>`;
  });
  const questions = QUESTIONS.map((question) => `guide-question-${question}`);
  return [
    [
      "differences",
      t("guide-differences"),
      html`<p>${t("guide-differences.text")}</p><table><thead><tr>
        <th scope="col">${t("guide-game")}</th><th scope="col">${t("guide-goes-on")}</th>
        </tr></thead><tbody>${rows}</tbody></table>`,
    ],
    [
      "odds",
      t("guide-odds"),
      html`<p>${t("guide-odds.text", { ...all[game].odds })}</p>
        ${plot(words, oddsOf(all, "odds"))}${onward("odds.html", t("guide-odds.link"))}`,
    ],
    ["questions", t("guide-questions"), points(words, questions, "questions")],
  ];
}

/** @param {Words} words @param {string[]} ids @param {string} kind */
const points = ({ t }, ids, kind) =>
  html`<dl class="${kind}">${ids.map(
    (id) => html`<div><dt>${t(id)}</dt><dd>${t(`${id}.text`)}</dd></div>`,
  )}</dl>`;

/** @param {Table} table @param {string} card */
const columnOf = ({ columns }, card) => columns.findIndex(({ cards }) => cards.includes(card));

/** The two columns that a move changes. @param {Words} words @param {Moment} moment @param {string} caption */
function beforeAndAfter(words, { before, after, move, link }, caption) {
  const lifted = move.slice(0, 2);
  const only = [columnOf(before, lifted), columnOf(after, lifted)].sort();
  const options = { only, rings: [/** @type {[string]} */ ([lifted])] };
  return html`<figure><div class="felt">${diagram(words, before, options)}
    <span class="then" aria-hidden="true">→</span>${diagram(words, after, options)}</div>
    <figcaption>${words.shown(caption, { move })}
    <a href="${toGame(words, link)}">${words.t("guide-see-position")}</a></figcaption></figure>`;
}

/** @param {Words} words @param {Example} example */
function example(words, { lesson, table, turns, tempting, solution }) {
  const { t, shown } = words;
  // The marks show where the two ways part: on the cards to move, or on the two places for one card.
  const fork = tempting.findIndex((move, index) => move !== solution[index]);
  const [bad, good] = [tempting[fork].split("-"), solution[fork].split("-")];
  const part = bad[0] === good[0] && bad[2] && good[2] ? 2 : 0;
  const marks = /** @type {[string, Kind][]} */ ([
    [bad[part], "bad"],
    [good[part], "good"],
  ]).filter(([card]) => columnOf(table, card) >= 0);
  const home = [...tempting, ...solution].some((move) => move.endsWith("-F"));
  return html`<div class="example"><h3>${t(`lesson-${lesson}`)}</h3>
    <div class="felt">${diagram(words, table, { rings: marks, signs: marks, home })}</div>
    <div><p>${shown(`lesson-${lesson}.text`)} <b>${t("learn-goal", { count: turns })}</b></p>
    <p class="way bad">${shown("guide-tempting", { moves: tempting })} ${shown(`lesson-${lesson}.cost`)}</p>
    <p class="way good">${shown("guide-better", { moves: solution })}</p>
    ${onward(toGame(words, `?lesson=${lesson}`), t("guide-try-lesson"))}</div></div>`;
}
