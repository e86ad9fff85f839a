// Whatever lies over the table: a dialog, a replay, a lesson. Each has an entry in the browser's
// history while it is open, so that Back closes it instead of leaving the site. A frame shares
// its history with the outer page, where a step back could undo that page's own, so it adds none.

/** @type {{close: () => unknown}[]} */
const layers = [];
/** How many entries of the history are ours. */
let depth = 0;
/** The history moves in its own time, and takes no new entry meanwhile. */
let travelling = false;
/** @type {string | null} */
let address = null;

/**
 * @param {() => unknown} close called for Back and for Esc
 * @returns {() => void} call it when the layer has closed, for whatever reason
 */
export function overTable(close) {
  const layer = { close };
  layers.push(layer);
  matchHistory();
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
    // One layer often gives way to another, which can then keep its entry.
    setTimeout(matchHistory);
  };
}

/** False if nothing lies over the table. */
export function closeTopLayer() {
  const layer = layers.pop();
  layer?.close();
  matchHistory();
  return layer !== undefined;
}

/**
 * Change the address bar, so that Back does not bring the old address back.
 * @param {string} url @param {string | null} language for `lang=`, which otherwise stays as it is
 */
export function setAddress(url, language = new URLSearchParams(location.search).get("lang")) {
  const wanted = new URL(url, location.href);
  if (language) wanted.searchParams.set("lang", language);
  else if (wanted.searchParams.has("lang")) wanted.searchParams.delete("lang");
  address = wanted.href;
  history.replaceState(history.state, "", address);
}

function matchHistory() {
  if (travelling || window.top !== window) return;
  if (depth > layers.length) {
    travelling = true;
    return history.go(layers.length - depth);
  }
  try {
    if (depth === 0 && layers.length) history.replaceState({ layers: 0 }, "");
    for (; depth < layers.length; depth++) history.pushState({ layers: depth + 1 }, "");
  } catch {
    // Safari limits how often this is done. The layer still closes by its button.
  }
}

// After a reload nothing is open, whatever the entry says.
history.replaceState(null, "");

window.addEventListener("popstate", ({ state }) => {
  const byPlayer = !travelling;
  travelling = false;
  // An entry from before a reload counts layers that this page never had.
  depth = Math.min(state?.layers ?? 0, depth);
  if (state && address) setAddress(address);
  if (byPlayer) for (const { close } of layers.splice(depth).reverse()) close();
  matchHistory();
});
