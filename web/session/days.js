// Local calendar days, as "2026-12-25".

import { newDay } from "../ui/news.js";

/** @param {Date} date */
export function dayOf(date) {
  const two = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

/** When a day ends, in milliseconds since 1970. @param {Date} date */
export const midnightAfter = (date) =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1).getTime();

/** Tells of the new day at midnight, or on waking after it. */
export function watchMidnight() {
  let today = dayOf(new Date());
  let timer = 0;
  const check = () => {
    const now = new Date();
    if (dayOf(now) !== today) newDay.tell();
    today = dayOf(now);
    clearTimeout(timer);
    timer = window.setTimeout(check, midnightAfter(now) - now.getTime());
  };
  document.addEventListener("visibilitychange", check);
  check();
}
