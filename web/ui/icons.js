import { button, svg } from "./dom.js";

const PATHS = {
  newDeal: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
  undo: "M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5",
  redo: "m16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h5",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
  finish: "m4 6 7 6-7 6zM13 6l7 6-7 6z",
  menu: "M4 7h16M4 12h16M4 17h16",
  restart: "M4.5 13a7.6 7.6 0 1 0 2-6.2L4 9.5M4 4.5v5h5",
  close: "m6 6 12 12M18 6 6 18",
  go: "M5 12h14m-5-5 5 5-5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  games: "M4 8h11v13H4zM8 4h11v13",
  stats: "M5 20v-7M12 20V4M19 20V9",
  ask: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .6-1.5 1-1.5 2M12 17v.01",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z",
  mark: "M7 3h10v18l-5-4-5 4z",
  rewind: "m20 6-7 6 7 6zM11 6l-7 6 7 6z",
  review: "M3 17l6-6 4 4 8-9M3 21h18",
  find: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5 21 21",
  play: "m7 4.5 12 7.5-12 7.5z",
  pause: "M8 5v14M16 5v14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z",
  help: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  keys: "M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h2M8 14h8",
  install: "M12 3v12m-4-4 4 4 4-4M4 16v4h16v-4",
  learn: "m12 4 10 5-10 5L2 9zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  puzzle: "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4v-4a2.5 2.5 0 1 0 0-4z",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0",
  done: "m5 13 4.5 4.5L19 7",
  start: "M6 5v14M18 5l-7 7 7 7",
  rate: "m3 9 3 3 6-7M14 13l6 6m0-6-6 6",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  medal: "M12 15a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM8.5 14 7 21l5-2.5 5 2.5-1.5-7",
  star: "m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6",
  table: "M4 7l7-2 4 13-7 2zM14 5h6v13h-2",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

/** @param {IconName} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  const steps = name === "previous" || name === "next";
  return button(icon(name), action, {
    class: "round",
    "aria-label": label,
    title: label,
    "data-repeats": steps,
  });
}
