import { el } from "../ui/dom.js";
import { t } from "../words/words.js";
import { openDialog } from "./dialog.js";

/** @type {[string[], string][]} */
const ROWS = [
  [["←", "→"], "keys-piles"],
  [["↑", "↓"], "keys-column"],
  [["Enter", "Space"], "keys-choose"],
  [["1 – 7"], "keys-number"],
  [["F"], "keys-home"],
  [["Esc"], "keys-escape"],
  [["Ctrl/⌘ Z", "U"], "bar-undo"],
  [["Ctrl/⌘ Shift Z", "Ctrl Y", "R"], "bar-redo"],
  [["H"], "bar-hint"],
  [["A"], "bar-finish"],
  [["N"], "bar-newDeal"],
  [["M"], "keys-list"],
  [["I"], "keys-inspect"],
  [["W"], "find-title"],
  [["C"], "menu-can-i-win"],
  [["B"], "menu-mark"],
  [["G"], "menu-to-mark"],
  [["P"], "menu-pause"],
  [["?"], "keys-title"],
];

export function openKeys() {
  const rows = ROWS.flatMap(([keys, does]) => [
    el("dt", {}, ...keys.map((key) => el("kbd", {}, key))),
    el("dd", {}, t(does)),
  ]);
  openDialog("keys", t("keys-title"), el("dl", {}, ...rows));
}
