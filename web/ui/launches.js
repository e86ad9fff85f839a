// An installed app is handed a link in the window that it has.

const openedWith = location.href;

/** @param {(link: string) => unknown} follow */
export function onLaunch(follow) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  let queued = true;
  /** @type {any} */ (window).launchQueue?.setConsumer((/** @type {any} */ { targetURL }) => {
    // The launch that opened the page is in the queue too. Chrome before 146 puts the last launch
    // there again at each reload.
    const followed = queued && (targetURL === openedWith || visit?.type === "reload");
    if (targetURL && !followed) follow(targetURL);
  });
  setTimeout(() => {
    queued = false;
  });
}
