// The page's title names the game on the table.

import { byId, setText } from "../ui/dom.js";
import { t } from "../words/words.js";
import { gameIn } from "./address.js";

/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export function followTitle(session) {
  /** @param {string} game */
  function name(game) {
    const title = t(`name-${game}`);
    if (document.title !== title) document.title = title;
    setText(byId("name"), title);
  }
  name(gameIn(location.href));
  session.follow(({ game }) => name(game));
}
