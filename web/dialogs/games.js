// The games that were left unfinished.

import { button, el } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { t, titleOf } from "../words/words.js";
import { leaving, openDialog, when } from "./dialog.js";

/** @import { App } from "../app/app.js" */
/** @import { Entry } from "../app/types.js" */

const PAGE = 30;

/** @param {App} app */
export async function openGames({ archive, dealing, keeper }) {
  let most = PAGE;
  const rows = el("ul", { class: "rows" });
  const none = el("p", {}, t("games-none"));
  const more = button(t("games-more"), () => {
    most += PAGE;
    draw();
  });

  async function draw() {
    const entries = await archive.unfinished(most + 1);
    const others = entries.filter(({ key }) => key !== keeper.entry?.key);
    rows.replaceChildren(...others.map(row));
    none.hidden = others.length > 0;
    more.hidden = entries.length <= most;
  }

  /** @param {Entry} entry */
  function row(entry) {
    const title =
      titleOf(entry) + (entry.daily ? ` · ${t("tag-daily", { day: entry.daily })}` : "");
    const progress = t("games-progress", {
      count: Number(entry.moves),
      home: entry.home,
      when: when(entry.updated),
    });
    const label = [el("b", {}, title), el("small", {}, progress)];
    return el(
      "li",
      {},
      button(
        label,
        leaving(() => dealing.takeUp(entry)),
        { class: "row" },
      ),
      iconButton("remove", t("games-remove", { title, progress }), () => remove(entry, title)),
    );
  }

  /** @param {Entry} entry @param {string} title */
  async function remove(entry, title) {
    await archive.remove(entry.key);
    await draw();
    const restore = button(t("games-restore"), async () => {
      await archive.add({ games: [entry], records: [], dealt: [], aside: [] });
      dialog.querySelector(".note")?.replaceChildren();
      draw();
    });
    dialog.querySelector(".note")?.replaceChildren(t("games-removed", { title }), " ", restore);
    restore.focus();
  }

  await draw();
  const dialog = openDialog("games", t("games-title"), rows, none, more);
}
