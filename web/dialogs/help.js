import { RANK_GLYPHS, SUIT_GLYPHS } from "../board/glyphs.js";
import { suitInks } from "../board/palette.js";
import { GAMES } from "../engine/games.js";
import { gameTabs, leaving, openDialog } from "../ui/dialog.js";
import { button, el, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { rankText } from "../ui/shown.js";
import { t } from "../words/words.js";
import { credits, guideLink, versionText } from "./about.js";
import { CONTROLS, RULES, TIPS } from "./topics.js";

/** @import { Session } from "../session/session.js" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */
/** @import { Learning } from "../actions/learning.js" */

const RIDERS = ["TC 4H AS", "JC"];
const CARD = { width: 42, height: 56, step: 19, pitch: 56 };
const ARROW_ROOM = 24;

/** @param {{session: Session, learning: Learning}} parts */
export function openHelp({ session, learning }) {
  const house = { anyCard: Boolean(session.snapshot?.anyCard) };
  /** @param {string | undefined} id */
  const toLesson = (id) => {
    if (!id) return "";
    const label = [icon("learn"), t("learn-this", { title: t(`lesson-${id}`) })];
    const open = leaving(() => learning.lesson(id));
    return button(label, open, { class: "to-lesson" });
  };
  /** @param {string} id @param {string} [lesson] */
  const point = (id, lesson) => [
    el("dt", {}, t(id)),
    el("dd", {}, t(`${id}.text`, house), toLesson(lesson)),
  ];
  const rules = el("div", { class: "prose rules", "aria-live": "polite" });
  const tips = el("dl");
  const guide = el("span");
  const tabs = gameTabs(drawGame);
  /** @param {Variant} game */
  function drawGame(game) {
    tabs.mark(game);
    rules.replaceChildren(
      el("p", {}, t(`help-rule-${game}`)),
      figure(RULES[game].cards, t(`help-diagram-${game}`)),
      toLesson(RULES[game].lesson),
    );
    tips.replaceChildren(
      ...TIPS[game].flatMap(([tip, lesson]) => point(`help-strategy-${tip}`, lesson)),
    );
    guide.replaceChildren(guideLink(game));
  }
  drawGame(session.snapshot?.game ?? GAMES[0]);
  const common = section(
    t("help-all"),
    el("p", {}, t("help-all-aim"), " ", t("help-all-home")),
    el("p", {}, t("help-all-moving", house)),
    el("p", {}, t("help-all-difference")),
    figure(RIDERS, t("help-all-diagram")),
    toLesson(RULES[session.snapshot?.game ?? GAMES[0]].groups),
  );
  common.open = true;
  const controls = CONTROLS.flatMap((control) => point(`help-controls-${control}`));
  const notices = el("div", { class: "prose notices" });
  const licences = section(t("help-credits"), notices);
  licences.addEventListener("toggle", async () => {
    if (licences.open) notices.replaceChildren(...(await credits()));
  });
  openDialog(
    "help",
    t("help-title"),
    tabs.row,
    rules,
    common,
    section(t("help-controls"), el("dl", {}, ...controls)),
    section(t("help-strategy"), tips),
    licences,
    el("p", { class: "links" }, guide, el("span", {}, versionText())),
  );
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

/** The first group of cards is put on each of the others. @param {string[]} columns @param {string} says */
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
