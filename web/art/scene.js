// A region's landscape at any size: for the map with its way, and without one for a heading or a felt.

import { el, svg } from "../ui/dom.js";
import { figure } from "./figures.js";
import { REGIONS } from "./regions.js";
import { across, chance, curve, fading, joined, oval, path } from "./shapes.js";
import { skyline } from "./skyline.js";

/** @import { RegionId } from "../engine/protocol/journey.d.ts" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Look } from "./regions.js" */
/** @import { Point } from "./shapes.js" */
/** @import { Frame } from "./skyline.js" */
/** @typedef {{horizon: number, path: Point[], stops: Point[]}} Route */

/** The height of a whole sky, and the depth of the sea and of the strip that the landmarks stand on. */
const [SKY, SEA, STRIP] = [225, 52, 70];

/** @param {RegionId} region @param {number} width @param {number} height @param {Route} [route] */
export function scene(region, width, height, route) {
  const look = REGIONS[region];
  const scale = route ? 1 : height / (SKY + STRIP);
  const frame = { width, scale, horizon: route?.horizon ?? SKY * scale };
  const landmarks = look.landmarks.map(([name, colour, fromMiddle, depth, size]) => ({
    x: width / 2 + fromMiddle * scale,
    y: frame.horizon + depth * scale,
    name,
    colour,
    size: size * scale,
  }));
  const standing = [...landmarks, ...scattered(look, frame, height, landmarks, route)];
  const box = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "xMidYMax slice" };
  return svg(
    "svg",
    { class: "scene", "aria-hidden": "true", ...box },
    ...skyline(look, frame),
    ...ground(look, frame, height),
    ...(route ? way(look, route) : []),
    ...standing
      .sort((a, b) => a.y - b.y)
      .map(({ name, colour, x, y, size }) => figure(name, colour, x, y, size)),
    ...(route ? foot(region, width, height) : []),
  );
}

/** A strip of landscape that heads a dialog. @param {RegionId} region @param {Child[]} children */
export const banner = (region, ...children) =>
  el("div", { class: "banner" }, scene(region, 1000, 150), ...children);

/** All below a line that rolls gently. @param {number} width @param {number} y @param {number} roll @param {number} bottom */
function below(width, y, roll, bottom) {
  const edge = across(width, 12).map(([x, index]) => ({
    x,
    y: y + roll * (Math.sin(index / 7 + y) + 0.5 * Math.sin(index / 3.1 + 2 * y)),
  }));
  return `M${joined(edge)}V${bottom}H-30z`;
}

/** @param {Look} look @param {Frame} frame @param {number} height */
function ground({ sea, ground }, { width, horizon, scale }, height) {
  const shore = horizon + (sea ? SEA * scale : 3);
  const bands = ground.map((colour, index) => {
    const far = (index / ground.length) ** 1.3;
    return path([
      colour,
      below(width, shore + (height - shore) * far, scale * (3 + 14 * far), height),
    ]);
  });
  if (!sea) return bands;
  return [
    fading(["#8fd0e0", sea, sea], `M0 ${horizon}H${width}V${shore + 10}H0z`),
    waves(width, horizon + 8 * scale, 28 * scale),
    path(["#f3e3b3", below(width, shore - 8 * scale, 3 * scale, height)]),
    ...bands,
  ];
}

/** @param {number} width @param {number} top @param {number} depth */
function waves(width, top, depth) {
  const next = chance(5);
  const crests = across(width, 34).map(([x]) => `M${x} ${top + depth * next()}h${6 + 12 * next()}`);
  return path(["#ffffff80", crests.join(""), 1.3]);
}

/** @param {Look} look @param {Route} route */
function way({ way: [edge, middle] }, route) {
  const line = curve(route.path);
  const dots = path([edge, line, 3]);
  dots.setAttribute("stroke-dasharray", "1 11");
  // Its end narrows, as it leads on into the distance.
  const { x, y } = route.path[route.path.length - 1];
  const onward = (/** @type {number} */ half) =>
    `M${x - half} ${y}q0-12 ${half + 4}-24q-2 12 ${half - 4} 24z`;
  const edges = [path([edge, line, 24]), path([edge, onward(12)])];
  return [...edges, path([middle, line, 19]), path([middle, onward(9.5)]), dots];
}

/**
 * Trees and stones wherever they hide no landmark, no stop and no piece of the way.
 * @param {Look} look @param {Frame} frame @param {number} height @param {Point[]} landmarks @param {Route} [route]
 */
function scattered(look, { width, horizon, scale }, height, landmarks, route) {
  const points = route?.path ?? [];
  const halfway = points.slice(1).flatMap((to, index) =>
    [0, 0.25, 0.5, 0.75].map((share) => ({
      x: to.x + (points[index].x - to.x) * share,
      y: to.y + (points[index].y - to.y) * share,
    })),
  );
  /** @param {Point} at @param {Point[]} others @param {number} aside @param {number} above @param {number} under */
  const clear = ({ x, y }, others, aside, above, under) =>
    !others.some(
      (each) => Math.abs(each.x - x) < aside && y > each.y - above && y < each.y + under,
    );
  const found = [];
  const [top, bottom] = [horizon + scale * (look.sea ? SEA + 16 : 26), height - (route ? 44 : 0)];
  for (let row = top; row < bottom; row += 30 * scale) {
    for (const [column, index] of across(width, 44 * scale)) {
      const next = chance(row + 97 * index);
      const at = { x: column + 40 * scale * next(), y: row + 24 * scale * next() };
      const [name, colour, size] = look.scattered[Math.floor(next() * look.scattered.length)];
      const tall = ["spruce", "snowy", "birch", "shards"].includes(name) ? 58 * size : 24;
      const free =
        clear(at, landmarks, 62 * scale, 30 * scale, tall * scale) &&
        clear(at, halfway, 30, 18, tall * 0.8 + 8) &&
        clear(at, route?.stops ?? [], 46, 28, 44 + tall * 0.5);
      // Things are smaller towards the horizon.
      const near = Math.min(1, 0.6 + (at.y - horizon) / 320 / scale) * (0.85 + 0.3 * next());
      if (free && next() < look.density)
        found.push({ ...at, name, colour, size: size * near * scale });
    }
  }
  return found;
}

/** On the map a region rises out of the clouds of the one before it, and the first out of the sea. @param {RegionId} region @param {number} width @param {number} height */
function foot(region, width, height) {
  const south = Object.values(REGIONS)[Object.keys(REGIONS).indexOf(region) - 1];
  if (!south) {
    const colours = ["#f3e3b3", "#ffffff", REGIONS[region].sea ?? ""];
    const edges = [66, 44, 40].map((up, index) =>
      path([colours[index], below(width, height - up, 4, height)]),
    );
    return [...edges, waves(width, height - 28, 22)];
  }
  return [`${south.sky[1]}70`, south.sky[0]].map((colour, layer) => {
    const puffs = across(width, 38).map(([x, index]) => {
      const next = chance(index + 50 * layer);
      return oval(x + 14 * next(), height - 16 * (1 - layer), 30 + 14 * next(), 18 + 20 * next());
    });
    return path([colour, puffs.join("")]);
  });
}
