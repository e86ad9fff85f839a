import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { isCharacter } from "../ui/key-names.js";
import { t } from "../words/words.js";

/** @import { Command } from "../actions/command.js" */
/** @import { Settings } from "../store/settings.js" */

/** How some keys are printed. @type {Record<string, string>} */
const CAPS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", 1: "1 – 7" };

/** @param {Record<string, Command>} commands @param {Settings} settings */
export function openKeys(commands, settings) {
  const onTable = [
    { keys: ["ArrowLeft", "ArrowRight"], label: "keys-piles" },
    { keys: ["ArrowUp", "ArrowDown"], label: "keys-column" },
    { keys: ["Enter", "Space"], label: "keys-choose" },
    { keys: ["1"], label: "keys-number" },
    { keys: ["F"], label: "keys-home" },
    { keys: ["M"], label: "keys-list" },
    { keys: ["I"], label: "keys-inspect" },
    { keys: ["Esc"], label: "keys-escape" },
  ];
  const apple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  /** @param {string} key */
  const nameOf = (key) => (apple && key === "Ctrl" ? "⌘" : t("key-name", { key }));
  const rows = [...onTable, ...Object.values(commands)].flatMap(({ keys = [], label }) => {
    const working = keys.filter((key) => settings.values.letterKeys || !isCharacter(key));
    if (!working.length) return [];
    const caps = working.map((key) => el("kbd", {}, CAPS[key] ?? key.replace(/\w\w+/g, nameOf)));
    return el("div", {}, el("dt", {}, t(label)), el("dd", {}, ...caps));
  });
  openDialog("keys", t("keys-title"), el("dl", {}, ...rows));
}
