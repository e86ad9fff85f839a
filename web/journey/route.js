// Where a region's stops lie: on a path that climbs from side to side. Pure.

/** @typedef {{x: number, y: number}} Point */

/** In pixels at the usual size of text. */
const [LEAST_APART, MOST_IN_A_ROW, SKY, FOOT] = [104, 5, 330, 130];

/**
 * @param {number} count of stops @param {number} width @param {number} scale the size of text
 * @returns {{height: number, horizon: number, stops: Point[], path: Point[]}}
 */
export function routeOf(count, width, scale = 1) {
  const inRow = Math.max(2, Math.min(MOST_IN_A_ROW, Math.floor(width / (LEAST_APART * scale))));
  const rows = Math.ceil(count / inRow);
  const pitch = (inRow > 3 ? 150 : 138) * scale;
  const height = Math.round(SKY + FOOT + (rows - 0.3) * pitch);
  const apart = Math.min((width - 116 * scale) / (inRow - 1), 190);
  /** @param {number} row @param {number} place along it, which may lie between two stops */
  const at = (row, place) => ({
    x: width / 2 + (row % 2 ? -1 : 1) * (place - (inRow - 1) / 2) * apart,
    y:
      height -
      FOOT -
      pitch * (row + (0.22 * place) / (inRow - 1)) +
      7 * Math.sin(2.4 * place + row),
  });
  /** @type {Point[]} */
  const stops = [];
  const path = [{ x: at(0, 0).x + 24, y: height + 10 }];
  for (let index = 0; index < count; index++) {
    const [row, place] = [Math.floor(index / inRow), index % inRow];
    const stop = at(row, place);
    const below = stops.at(-1);
    // The path swings out where it turns into the next row.
    if (below && !place) path.push({ x: stop.x + (row % 2 ? 38 : -38), y: (stop.y + below.y) / 2 });
    stops.push(stop);
    path.push(stop);
  }
  const [last, horizon] = [path[path.length - 1], SKY - 90];
  const side = last.x > width / 2 ? -1 : 1;
  path.push({ x: last.x + side * 34, y: (last.y + SKY) / 2 - 10 });
  path.push({ x: last.x + side * 10, y: SKY - 14 });
  return { height, horizon, stops, path };
}
