// The map: a game's journey as one landscape, from the coast at its foot to the northern lights.
// To a keyboard and a screen reader it is a list of regions, each with a list of stops.

import { fetchPuzzles, openPuzzle } from "../actions/learning.js";
import { scene } from "../art/scene.js";
import { GAMES } from "../engine/games.js";
import { gameTabs, leaving, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { t } from "../words/words.js";
import { openMistakes } from "./mistakes.js";
import { routeOf } from "./route.js";
import { marker, stopClass, stopFace, stopName, totalOf } from "./stops.js";

/** @import { Needs } from "../actions/panel.js" */
/** @import { Journey, Region } from "../engine/protocol/journey.d.ts" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */

/** Where each game's marker stood when the map was last shown. @type {Partial<Record<Variant, string>>} */
const lastShown = {};

/** @param {Needs} needs */
export async function openMap(needs) {
  const { session, settings, dealing } = needs;
  fetchPuzzles();
  const overview = await session.ask("learning.overview");
  let journey = await session.ask("journey.show", { game: session.snapshot?.game ?? GAMES[0] });
  const tabs = gameTabs(async (game) => {
    journey = await session.ask("journey.show", { game });
    draw();
  });
  const total = el("p", { class: "total" });
  const regions = el("ol", { class: "regions" });
  const land = el("div", { class: "land" }, regions);
  const ways = el("div", { class: "buttons" });

  function draw() {
    const { game, next } = journey;
    const level = t("learn-level", { ...overview.puzzles[game] });
    tabs.mark(game);
    total.textContent = totalOf(journey, settings);
    regions.replaceChildren(
      ...journey.regions.map((each) => regionOf(journey, each, land.clientWidth, needs)),
    );
    ways.replaceChildren(
      next
        ? button(
            t("journey-next"),
            leaving(() => dealing.toStop(game, next.id)),
            { class: "primary" },
          )
        : "",
      button(
        t("journey-puzzles"),
        leaving(() => openPuzzle(session, { game })),
        { title: level },
      ),
      button(t("journey-mistakes"), () => openMistakes(session, overview), {
        "aria-description": overview.mistakes.due > 0 && t("something-waits"),
      }),
    );
    showNext(land, journey);
  }

  const dialog = openDialog(
    "journey",
    t("journey-title"),
    el("div", { class: "top" }, tabs.row, total),
    land,
    ways,
  );
  let width = land.clientWidth;
  const resized = new ResizeObserver(() => {
    if (width !== land.clientWidth) draw();
    width = land.clientWidth;
  });
  draw();
  resized.observe(land);
  dialog.addEventListener("close", () => resized.disconnect());
}

/** @param {Journey} journey @param {Region} region @param {number} width @param {Needs} needs */
function regionOf(journey, { id, level, finished, stops }, width, { settings, dealing }) {
  const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const route = routeOf(stops.length, width, textScale);
  const items = stops.map((stop, index) => {
    const isNext = stop.id === journey.next?.id;
    const title = !stop.number && el("span", { class: "caption" }, t(`lesson-${stop.id}`));
    const open = leaving(() => dealing.toStop(journey.game, stop.id));
    const control = button([...stopFace(stop, settings), title], open, {
      class: stopClass(journey, stop),
      "aria-label": stopName(journey, stop, settings),
      "aria-current": isNext && "step",
      "data-stop": stop.id,
    });
    const item = el("li", {}, control, isNext && marker());
    item.style.left = `${route.stops[index].x}px`;
    item.style.top = `${route.stops[index].y}px`;
    return item;
  });
  const about = [t(`level-${level}`), finished && t("journey-finished")]
    .filter(Boolean)
    .join(" · ");
  const heading = el("h3", {}, t(`region-${id}`), " ", el("small", {}, about));
  const item = el("li", {}, scene(id, width, route.height, route), heading, el("ol", {}, ...items));
  item.style.height = `${route.height}px`;
  return item;
}

/** Scroll to the next stop, and walk the marker there from where it stood. @param {HTMLElement} land @param {Journey} journey */
function showNext(land, { game, next }) {
  const flag = land.querySelector(".marker");
  const before = land.querySelector(`[data-stop="${lastShown[game]}"]`);
  const after = land.querySelector("[aria-current]");
  lastShown[game] = next?.id;
  if (!flag || !after) return;
  const to = after.getBoundingClientRect();
  const from = before?.getBoundingClientRect() ?? to;
  // A little below the middle, so that the way ahead shows.
  land.scrollTop += to.top - land.getBoundingClientRect().top - 0.6 * land.clientHeight;
  if (document.documentElement.classList.contains("still")) return;
  const start = `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y - to.y}px`;
  flag.animate(
    { translate: [start, "0 0"] },
    { duration: 900, delay: 300, easing: "ease-in-out", fill: "backwards" },
  );
}
