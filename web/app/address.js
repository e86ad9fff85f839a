// Links that arrive by the address bar, and the link that it shows.

import { GAMES, LINK_NAMES } from "../engine/games.js";
import { onLaunch } from "../ui/launches.js";
import { setAddress } from "../ui/layers.js";

/** Python reads it; this only tells that there is one. @param {string} url */
export function linkIn(url) {
  const { search, hash } = new URL(url);
  return new RegExp(`(${LINK_NAMES.join("|")})(=|%3d)`, "i").test(search + hash) ? url : null;
}

/** The game that a link plainly names, or else the first. @param {string} url */
export function gameIn(url) {
  const named = new URL(url).searchParams.get("game");
  return GAMES.find((game) => game === named) ?? GAMES[0];
}

/** Whether a link names a game and nothing in it, as a guide's Play does. @param {string} url */
export function namesOnlyGame(url) {
  const rest = new URL(url);
  rest.searchParams.delete("game");
  return new URL(url).searchParams.getAll("game").join() === gameIn(url) && !linkIn(rest.href);
}

/** The installed app has a shortcut to this address. @param {string} url */
export const asksForToday = (url) => new URL(url).searchParams.has("today");

/** Whether an address leads somewhere other than to the game on the table. @param {string} url */
export const leadsElsewhere = (url) =>
  asksForToday(url) || Boolean(linkIn(url) && !namesOnlyGame(url));

/** Links that come without a page load. @param {(link: string) => unknown} follow @param {() => unknown} openToday */
export function listenForLinks(follow, openToday) {
  /** @param {string} url */
  const offer = (url) => (asksForToday(url) ? openToday() : linkIn(url) && follow(url));
  window.addEventListener("hashchange", ({ newURL }) => {
    if (newURL !== shown && newURL === location.href) offer(newURL);
  });
  // A link to a guide is handed to the installed game too.
  const guides = new URL("guides/", location.href).href;
  onLaunch((url) => (url.startsWith(guides) ? location.assign(url) : offer(url)));
}

let shown = location.href;

/**
 * A replay or a puzzle keeps its link in the address, and so survives a reload. A game does not
 * need to, and a reload must not deal again.
 * @param {string | null | undefined} link
 */
export function showAddress(link) {
  const url = new URL(link ?? location.pathname, location.href);
  const language = new URLSearchParams(location.search).get("lang");
  if (language) url.search += `${url.search ? "&" : ""}lang=${encodeURIComponent(language)}`;
  shown = url.href;
  if (shown !== location.href) setAddress(shown);
}
