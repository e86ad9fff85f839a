// Applies the settings and the system's preferences to the page and the board.

/** @import { Board } from "../board/board.js" */
/** @import { Settings } from "../store/settings.js" */

/** What the length of every animation is multiplied by. */
const PACES = { slow: 1.8, normal: 1, fast: 0.5, off: 0 };

/** @param {Settings} settings @param {Board} board */
export function followAppearance(settings, board) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const forcedColours = matchMedia("(forced-colors: active)");
  const apply = () => {
    const { theme, speed, leftHanded, hideClock, largeText } = settings.values;
    const dark = theme === "system" ? prefersDark.matches : theme === "dark";
    const pace = PACES[speed];
    const root = document.documentElement;
    const classes = {
      dark,
      "left-handed": leftHanded,
      "no-clock": hideClock,
      "large-text": largeText,
      still: !pace,
    };
    for (const [name, on] of Object.entries(classes)) root.classList.toggle(name, on);
    board.configure({ ...settings.values, dark, forced: forcedColours.matches, pace });
    const themeColour = document.querySelector("meta[name=theme-color]");
    themeColour?.setAttribute("content", getComputedStyle(root).getPropertyValue("--bar"));
  };
  settings.follow(apply);
  for (const query of [prefersDark, forcedColours]) {
    query.addEventListener("change", apply);
  }
}
