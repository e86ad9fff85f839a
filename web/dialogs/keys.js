import { el } from "../ui/dom.js";
import { keys } from "../words/dialogs.js";
import { openDialog } from "./dialog.js";

export function openKeys() {
  const rows = keys.rows.flatMap(([combinations = [], does]) => [
    el("dt", {}, ...[combinations].flat().map((key) => el("kbd", {}, key))),
    el("dd", {}, String(does)),
  ]);
  openDialog("keys", keys.title, el("dl", {}, ...rows));
}
