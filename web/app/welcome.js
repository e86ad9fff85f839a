// The rules of a game, beside its cards until the player's first move in it.

import { rulesAtAGlance } from "../dialogs/rules.js";
import { button, byId, el } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { focusTable } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Learning } from "../actions/learning.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Variant } from "../engine/protocol/shapes.d.ts" */

/**
 * @param {{session: Session, settings: Settings, board: Board, learning: Learning}} needs
 * @returns {(game: Variant) => void} shows it before there are cards
 */
export function followWelcome({ session, settings, board, learning }) {
  let shown = "";

  /** @param {Variant} game */
  function learnt(game) {
    if (!settings.knowsRules(game)) {
      settings.set({ rulesTold: `${settings.values.rulesTold} ${game}`.trim() });
    }
    hide();
  }

  function hide() {
    if (!shown) return;
    shown = "";
    if (byId("welcome").contains(document.activeElement)) focusTable();
    byId("welcome").replaceChildren();
    board.mark({ examples: [] });
  }

  /** @param {Variant} game @param {boolean} proven */
  function show(game, proven = false) {
    if (settings.knowsRules(game)) return hide();
    if (shown === `${game} ${proven}`) return;
    shown = `${game} ${proven}`;
    const title = el(
      "p",
      {},
      el("b", {}, t(`game-${game}`), proven && "."),
      " ",
      proven && t("can-be-won"),
    );
    byId("welcome").replaceChildren(
      el(
        "div",
        { class: "message" },
        title,
        rulesAtAGlance(game, "aim", "goesOn", "riders"),
        button(t("learn-offer"), () => learning.course(game), { class: "first-step" }),
        iconButton("close", t("hide-message"), () => learnt(game)),
      ),
    );
  }

  session.follow(({ stage, state, game, moves, legal, columns, proven, exercise }) => {
    if (exercise?.kind === "lesson" && exercise.standing === "done") return learnt(game);
    if (stage !== "game" || state !== "playing") return hide();
    if (moves) return learnt(game);
    show(game, proven);
    const buried = columns.flatMap(({ cards }) => cards.slice(0, -1));
    if (shown) board.mark({ examples: buried.filter((card) => card in legal) });
  });
  return show;
}
