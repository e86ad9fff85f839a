import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../words/words.js";

/** @import { Command } from "../actions/command.js" */

/** @param {Record<string, Command>} commands */
export function openKeys(commands) {
  const onTable = [
    { keys: ["←", "→"], label: "keys-piles" },
    { keys: ["↑", "↓"], label: "keys-column" },
    { keys: ["Enter", "Space"], label: "keys-choose" },
    { keys: ["1 – 7"], label: "keys-number" },
    { keys: ["F"], label: "keys-home" },
    { keys: ["M"], label: "keys-list" },
    { keys: ["I"], label: "keys-inspect" },
    { keys: ["Esc"], label: "keys-escape" },
  ];
  const apple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  /** @param {string} key */
  const nameOf = (key) => (apple && key === "Ctrl" ? "⌘" : t("key-name", { key }));
  const rows = [...onTable, ...Object.values(commands)].flatMap(({ keys, label }) => {
    if (!keys) return [];
    const caps = keys.map((key) => el("kbd", {}, key.replace(/\w\w+/g, nameOf)));
    return el("div", {}, el("dt", {}, t(label)), el("dd", {}, ...caps));
  });
  openDialog("keys", t("keys-title"), el("dl", {}, ...rows));
}
