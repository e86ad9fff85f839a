// Builds the parts of the page, and hands each the others that it needs.

import { Advice } from "../actions/advice.js";
import { Dealing } from "../actions/dealing.js";
import { Playing } from "../actions/playing.js";
import { Board } from "../board/board.js";
import { dialogsOf } from "../dialogs/index.js";
import { learningOf } from "../learn/index.js";
import { reviewsOf } from "../review/index.js";
import { Database } from "../store/database.js";
import { Journal } from "../store/journal.js";
import { Local } from "../store/local.js";
import { Settings } from "../store/settings.js";
import { buildBar } from "../ui/bar.js";
import { commandsOf } from "../ui/commands.js";
import { byId } from "../ui/dom.js";
import { listenForKeys } from "../ui/shortcuts.js";
import { Appearance } from "./appearance.js";
import { watchMidnight } from "./days.js";
import { invite } from "./invitations.js";
import { Session } from "./session.js";
import { announceWins, showOnBoard } from "./showing.js";
import { Start } from "./start.js";
import { storageNews } from "./storage-news.js";

/** Resolves once Python has answered for the game on the table. */
export function startApp() {
  const database = new Database();
  const news = storageNews(database);
  const shared = new Local("localStorage", news);
  const settings = new Settings(shared);
  const journal = new Journal(new Local("sessionStorage", news), shared);
  /** @type {Session} */
  const session = new Session(journal, database, {
    onProgress: (fraction) => start.progress(fraction),
    onFailure: (failure) => start.fail(failure),
    onRestart: () => start.again(),
    onUpdate: news.tell,
  });
  /** @type {Board} */
  const board = new Board(byId("board"), {
    settled: () => session.settled(),
    play: (move) => (session.ready ? playing.play(move) : start.queueMove(move)),
    cannotMove: (card) => playing.cannotMove(card),
    selected: (card) => playing.selected(card),
    inspect: (card) => playing.inspect(card),
  });
  const appearance = new Appearance(settings, board);
  const playing = new Playing({ session, settings, board, appearance });
  const dealing = new Dealing({ session, settings, playing });
  const reviews = reviewsOf({ session, dealing, board, appearance });
  const advice = new Advice({ session, settings, board, playing, dealing, reviews });
  const learning = learningOf({ session, board, playing, dealing });
  const start = new Start({ session, journal, settings, dealing, board });
  /** @type {ReturnType<typeof dialogsOf>} */
  const dialogs = dialogsOf({
    ...{ session, settings, board, playing, dealing, reviews, learning },
    commands: () => commandsOf(parts),
  });
  const parts = { session, settings, playing, dealing, advice, reviews, learning, dialogs };
  buildBar(parts);

  showOnBoard({ session, settings, board, advice });
  announceWins({ session, appearance, dialogs });
  invite({ session, settings, board, dialogs, learning });
  listenForKeys({ ...parts, board });
  watchMidnight();
  tellPython(session, settings);
  database.prepare();
  return start.run();
}

/** Of the settings that it acts on, when they change. @param {Session} session @param {Settings} settings */
function tellPython(session, settings) {
  let told = settings.values;
  settings.follow(() => {
    const { autoHome, watchVerdict } = settings.values;
    if (autoHome !== told.autoHome || watchVerdict !== told.watchVerdict) {
      session.change("play.configure", { autoHome, watchVerdict });
    }
    told = settings.values;
  });
}
