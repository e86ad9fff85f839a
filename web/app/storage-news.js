// What the player is told about storage.

import { alertOf, say } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { Update } from "../engine/protocol/index.d.ts" */
/** @import { Database } from "../store/database.js" */

/** Each kind of trouble is told once. @param {Database} database */
export function storageNews(database) {
  const told = new Set();
  /** @param {string} id @param {import("../ui/messages.js").Actions} actions */
  const warn = (id, actions = {}) => {
    if (!told.has(id)) alertOf(t(id), actions);
    told.add(id);
  };
  const reload = () => ({ [t("storage-reload")]: () => location.reload() });
  return {
    failed: () => warn("storage-failed"),
    /** @param {string} text @param {"damaged" | "newer"} why */
    setAside(text, why) {
      database.setAside(text);
      warn(`set-aside-${why}`);
    },
    /** @param {Update} update */
    tell({ failure, setAside = [], caughtUp }) {
      if (failure === "lost") warn("storage-lost", reload());
      else if (failure === "newer") warn("storage-newer", reload());
      else if (failure) warn("storage-failed");
      for (const why of setAside) warn(`set-aside-${why}`);
      // In Settings it would replace the report of the import that caused it.
      if (caughtUp && !document.querySelector("dialog.settings[open]")) say(t("caught-up"));
    },
  };
}
