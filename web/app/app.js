// Builds the parts of the page, and hands each the others that it needs.

import { Advice } from "../actions/advice.js";
import { Dealing } from "../actions/dealing.js";
import { learningOf } from "../actions/learning.js";
import { Playing } from "../actions/playing.js";
import { reviewsOf } from "../actions/reviewing.js";
import { Board } from "../board/board.js";
import { watchMidnight } from "../session/days.js";
import { Session } from "../session/session.js";
import { Database } from "../store/database.js";
import { Journal } from "../store/journal.js";
import { Local } from "../store/local.js";
import { Settings } from "../store/settings.js";
import { byId } from "../ui/dom.js";
import { dialogsChanged } from "../ui/news.js";
import { followAppearance } from "./appearance.js";
import { buildBar } from "./bar.js";
import { showOnBoard } from "./board-updates.js";
import { commandsOf } from "./commands.js";
import { dialogsOf } from "./dialogs.js";
import { invite } from "./invitations.js";
import { Loading } from "./loading.js";
import { placeMessages } from "./message-placement.js";
import { loadPanels } from "./panels.js";
import { listenForKeys } from "./shortcuts.js";
import { Start } from "./start.js";
import { storageNews } from "./storage-news.js";
import { followTitle } from "./title.js";
import { watchToday } from "./today.js";
import { followWelcome } from "./welcome.js";
import { announceWins } from "./wins.js";

/** Resolves once Python has answered for the game on the table. */
export function startApp() {
  const database = new Database();
  const news = storageNews(database);
  const shared = new Local("localStorage", news);
  const settings = new Settings(shared);
  const journal = new Journal(new Local("sessionStorage", news), shared);
  /** @type {Session} */
  const session = new Session(journal, database, {
    onProgress: (fraction) => loading.progress(fraction),
    onFailure: (failure) => loading.fail(failure),
    onRestart: () => start.again(),
    onUpdate: news.tell,
  });
  const loading = new Loading(session);
  /** @type {Board} */
  const board = new Board(byId("board"), {
    settled: () => session.settled(),
    play: (move, onto) => playing.attempt(move, onto),
    cannotMove: (card) => playing.cannotMove(card),
    selected: (card, quietly) => playing.selected(card, quietly),
    inspect: (card) => playing.inspect(card),
  });
  followAppearance(settings, board);
  const playing = new Playing({ session, settings, board });
  const dealing = new Dealing({
    session,
    settings,
    playing,
    openDay: (day, answering) => dialogs.today(day, answering),
    openWin: () => dialogs.win(),
  });
  const reviews = reviewsOf(session);
  const advice = new Advice({ session, settings, board, playing, dealing, reviews });
  const learning = learningOf(session);
  const start = new Start({
    session,
    journal,
    settings,
    dealing,
    board,
    loading,
    welcome: followWelcome({ session, settings, board, learning }),
    pause: () => dialogs.pause(),
    openToday: () => dialogs.today(),
  });
  /** @type {ReturnType<typeof dialogsOf>} */
  const dialogs = dialogsOf({
    ...{ session, settings, board, playing, dealing, reviews, learning },
    commands: () => commandsOf(parts),
  });
  const parts = {
    session,
    settings,
    playing,
    dealing,
    advice,
    reviews,
    learning,
    dialogs,
    panels: loadPanels({ session, settings, board, playing, dealing }),
    today: watchToday(session),
  };
  buildBar(parts);

  showOnBoard({ session, settings, board, advice });
  announceWins({ session, board, dialogs });
  invite({ session, settings, dialogs, playing });
  listenForKeys({ ...parts, board });
  placeMessages(session, board);
  followTitle(session);
  watchMidnight();
  dialogsChanged.follow(() => {
    session.clock.hold("dialog", Boolean(document.querySelector("dialog[open]")));
  });
  tellPython(session, settings);
  database.prepare();
  return start.run();
}

/** Tell Python when a setting changes that it acts on. @param {Session} session @param {Settings} settings */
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
