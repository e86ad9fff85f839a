// A journey's stops, as the map and a win draw them.

import { scene } from "../art/scene.js";
import { starRow } from "../dialogs/parts.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { number, t, titleOf } from "../words/words.js";

/** @import { Journey, Stop } from "../engine/protocol/journey.d.ts" */
/** @import { Settings } from "../store/settings.js" */

/** The stops that a win shows, and the size of their picture. */
const STRETCH = { stops: 4, width: 480, height: 150 };

/** All that the eye gets from a stop, in words. @param {Journey} journey @param {Stop} stop @param {Settings} settings */
export function stopName({ game, next }, stop, settings) {
  const { id, number, passed, stars } = stop;
  const withStars = number && settings.showsStars;
  return [
    number
      ? t("journey-deal", { number, title: titleOf({ game, deal: id }) })
      : t("learn-this", { title: t(`lesson-${id}`) }),
    passed && (withStars ? t("stars-count", { count: stars.length }) : t("journey-passed")),
    id === next?.id && t("journey-next"),
  ]
    .filter(Boolean)
    .join(". ");
}

/** @param {Stop} stop @param {Settings} settings */
export const stopFace = (stop, settings) => [
  el(
    "span",
    { class: "disc" },
    stop.number ? number(stop.number) : icon(stop.passed ? "done" : "learn"),
  ),
  stop.number && stop.passed ? starRow(stop.stars, settings) : null,
];

/** @param {Journey} journey @param {Stop} stop */
export const stopClass = ({ next }, { id, number, passed }) =>
  ["stop", !number && "lesson", passed && "passed", id === next?.id && "next"]
    .filter(Boolean)
    .join(" ");

/** The flag that stands at the next stop. */
export const marker = () => el("span", { class: "marker", "aria-hidden": "true" });

/** @param {Journey} journey @param {Settings} settings */
export function totalOf({ regions, stars, mostStars }, settings) {
  if (settings.showsStars) return t("journey-stars", { have: stars, need: mostStars });
  const deals = regions.flatMap(({ stops }) => stops.filter((stop) => stop.number));
  return t("journey-wins", {
    have: deals.filter(({ passed }) => passed).length,
    need: deals.length,
  });
}

/**
 * The piece of the way on which a deal was just won. The marker moves on from it.
 * @param {Journey} journey @param {string} deal @param {number} gained stars
 * @param {Settings} settings @param {() => unknown} openMap
 */
export function stretchOf(journey, deal, gained, settings, openMap) {
  const all = journey.regions.flatMap(({ stops }) => stops);
  const region =
    journey.regions.find(({ stops }) => stops.some(({ id }) => id === deal)) ?? journey.regions[0];
  const won = all.findIndex(({ id }) => id === deal);
  const first = Math.max(0, Math.min(won - 1, all.length - STRETCH.stops));
  const stops = all.slice(first, first + STRETCH.stops);
  const next = stops.findIndex(({ id }) => id === journey.next?.id);
  const flag = marker();
  flag.style.setProperty("--from", String(won - first));
  flag.style.setProperty("--to", String(next < 0 ? won - first : next));
  const way = el(
    "span",
    { class: "way", "aria-hidden": "true" },
    ...stops.map((stop) =>
      el("span", { class: stopClass(journey, stop) }, ...stopFace(stop, settings)),
    ),
    flag,
  );
  const caption = el(
    "span",
    { class: "caption" },
    el("b", {}, t(`region-${region.id}`)),
    " ",
    el(
      "span",
      {},
      totalOf(journey, settings),
      " ",
      gained > 0 && el("b", { class: "gain" }, `+${number(gained)}`),
    ),
  );
  const picture = scene(region.id, STRETCH.width, STRETCH.height);
  return button([picture, caption, way], openMap, { class: "stretch", title: t("journey-title") });
}
