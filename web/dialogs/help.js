import { RANK_GLYPHS, SUIT_GLYPHS } from "../board/glyphs.js";
import { suitInks } from "../board/palette.js";
import { gameTabs, leaving, openDialog } from "../ui/dialog.js";
import { button, el, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { rankText } from "../ui/shown.js";
import { t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */
/** @import { Learning } from "../actions/learning.js" */

/** The first group of cards is put on each of the others; "-" marks one that does not take it. */
const DIAGRAMS = {
  alaska: ["7S", "8S", "6S", "-8C"],
  russian: ["7S", "8S", "-6S", "-8H"],
  yukon: ["7S", "8H", "8D", "-8S"],
  riders: ["TC 4H AS", "JC"],
};
const POINTS = {
  controls: ["drag", "tap", "hold", "tall", "undo", "hint", "keyboard"],
  strategy: ["deep", "cover", "king", "both-ways", "walk", "rush", "order"],
  questions: ["stock", "order", "empty", "easier", "hints", "seed", "free", "phone"],
};
/** The lesson that teaches a point. @type {Record<string, string>} */
const LESSONS = {
  all: "groups",
  alaska: "both-ways",
  russian: "russian",
  yukon: "yukon",
  "strategy-deep": "deepest",
  "strategy-cover": "covering",
  "strategy-king": "kings",
  "strategy-both-ways": "both-ways",
  "strategy-walk": "walking",
  "strategy-rush": "home",
  "strategy-order": "russian",
};
const CARD = { width: 42, height: 56, step: 19, pitch: 56 };
const ARROW_ROOM = 24;

/** @param {{session: Session, learning: Learning}} parts */
export function openHelp({ session, learning }) {
  /** @param {string} point */
  const lessonOn = (point) => {
    const id = LESSONS[point];
    const label = id && t("learn-this", { title: t(`lesson-${id}`) });
    const open = leaving(() => learning.lesson(id));
    return label && button([icon("learn"), label], open, { class: "to-lesson" });
  };
  const rules = el("div", { class: "prose rules", "aria-live": "polite" });
  const tabs = gameTabs(drawRules);
  /** @param {Variant} game */
  function drawRules(game) {
    tabs.mark(game);
    rules.replaceChildren(
      el("p", {}, t(`help-rule-${game}`)),
      figure(DIAGRAMS[game], t(`help-diagram-${game}`)),
      lessonOn(game) ?? "",
    );
  }
  drawRules(session.snapshot?.game ?? "alaska");
  const common = section(
    t("help-all"),
    el("p", {}, t("help-all-aim")),
    el("p", {}, t("help-all-moving")),
    el("p", {}, t("help-all-difference")),
    figure(DIAGRAMS.riders, t("help-all-diagram")),
    lessonOn("all"),
  );
  common.open = true;
  const others = Object.entries(POINTS).map(([topic, points]) => {
    const entries = points.flatMap((point) => [
      el("dt", {}, t(`help-${topic}-${point}`)),
      el("dd", {}, t(`help-${topic}-${point}.text`), lessonOn(`${topic}-${point}`)),
    ]);
    return section(t(`help-${topic}`), el("dl", {}, ...entries));
  });
  const notices = el("a", { href: "notices.txt", target: "_blank" }, t("help-credits"));
  openDialog("help", t("help-title"), tabs.row, rules, common, ...others, el("p", {}, notices));
}

/** @param {string} heading @param {import("../ui/dom.js").Child[]} contents */
function section(heading, ...contents) {
  return el(
    "details",
    {},
    el("summary", {}, heading, icon("next")),
    el("div", { class: "prose" }, ...contents),
  );
}

/** @param {string[]} columns @param {string} says */
function figure(columns, says) {
  const tallest = Math.max(...columns.map((column) => column.split(" ").length));
  const height = CARD.height + Math.max((tallest - 1) * CARD.step, 20) + 2;
  const width = columns.length * CARD.pitch + ARROW_ROOM - 12;
  const parts = columns.flatMap((column, index) => {
    const x = 1 + index * CARD.pitch + (index ? ARROW_ROOM : 0);
    const refused = column.startsWith("-");
    const cards = column.replace("-", "").split(" ");
    const sign = svg("path", {
      class: refused ? "no" : "yes",
      transform: `translate(${x + CARD.width / 2} ${CARD.height + 12})`,
      d: refused ? "M-5-5 5 5M5-5-5 5" : "M-6 0-2 5 6-5",
    });
    return [...cards.map((name, depth) => card(name, x, 1 + depth * CARD.step)), index > 0 && sign];
  });
  const arrow = svg("path", { class: "arrow", d: `M${CARD.width + 9} 29h21m-7-7 7 7-7 7` });
  const attributes = { viewBox: `0 0 ${width} ${height}`, width, height, "aria-hidden": "true" };
  return el("figure", {}, svg("svg", attributes, ...parts, arrow), el("figcaption", {}, says));
}

/** @param {string} name @param {number} x @param {number} y */
function card([rank = "", suit = ""], x, y) {
  const ink = suitInks({ fourColour: false })[suit];
  /** @param {string} transform */
  const pip = (transform) => svg("path", { d: SUIT_GLYPHS[suit], fill: ink, transform });
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("rect", { width: CARD.width, height: CARD.height, rx: 4, fill: "#fffdf7", stroke: "#889" }),
    svg("path", {
      d: RANK_GLYPHS[rankText(rank)] ?? RANK_GLYPHS[rank],
      fill: "none",
      stroke: ink,
      "stroke-width": 18,
      transform: "translate(5 4.5) scale(0.11)",
    }),
    pip("translate(25 3.5) scale(0.13)"),
    pip("translate(10 25) scale(0.22)"),
  );
}
