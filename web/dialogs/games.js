// The games that were left unfinished, and the player's own tables.

import { leaving, openDialog, when } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { t, titleOf } from "../words/words.js";
import { labels } from "./parts.js";

/** @import { Dealing } from "../actions/dealing.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Listing } from "../engine/protocol/shapes.d.ts" */

const PAGE = 30;

/** @param {{session: Session, dealing: Dealing}} needs */
export async function openGames({ session, dealing }) {
  let most = PAGE;
  const rows = el("ul", { class: "rows" });
  const none = el("p", {}, t("games-none"));
  const more = button(t("games-more"), () => {
    most += PAGE;
    return draw();
  });

  async function draw() {
    const found = await session.ask("records.unfinished", { most });
    rows.replaceChildren(...found.games.map(row));
    none.hidden = found.games.length > 0;
    more.hidden = !found.more;
  }

  /** @param {Listing & {lost: boolean, own: boolean, entered: number | null}} game */
  function row(game) {
    const title = titleOf(game);
    const tags = labels(
      game.own && t("own-title"),
      game.daily && t("tag-daily", { day: game.daily }),
      game.practice && t("tag-practice"),
      game.anyCard && t("tag-any-card"),
      game.faceUp && t("tag-face-up"),
      game.lost && t("games-given-up"),
    );
    const date = when(game.moved || game.updated);
    const progress =
      game.entered === null
        ? t("games-progress", { count: game.moves, home: game.home, when: date })
        : t("own-entered", { count: game.entered, when: date });
    return el(
      "li",
      {},
      button(
        [el("b", {}, title, ...tags), el("small", {}, progress)],
        leaving(() =>
          game.own ? session.change("own.open", { key: game.id }) : dealing.takeUp(game.id),
        ),
        { class: "row" },
      ),
      iconButton("remove", t("games-remove", { title, progress }), () => remove(game.id, title)),
    );
  }

  /** @param {string} key @param {string} title */
  async function remove(key, title) {
    const { lost } = await session.ask("records.remove", { key });
    await draw();
    const note = dialog.querySelector(".note");
    const restore = button(t("games-restore"), async () => {
      await session.ask("records.restore");
      await draw();
      note?.replaceChildren();
      rows.querySelector("button")?.focus();
    });
    note?.replaceChildren(
      t(lost ? "games-removed-lost" : "games-removed", { title }),
      " ",
      restore,
    );
    restore.focus();
  }

  await draw();
  const dialog = openDialog("games", t("games-title"), rows, none, more);
}
