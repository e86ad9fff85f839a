// The build writes this script into the page, so it runs whatever becomes of the other files. It
// chooses the language, mends a bad download, and says why the game did not start.
(() => {
  const PATIENCE_MS = 30_000;
  const RELOADED = "alaska-solitaire:reloaded";
  const root = document.documentElement;

  /** @param {string} id */
  function reveal(id) {
    const message = document.getElementById(id);
    if (message) message.hidden = false;
  }

  function storedLanguage() {
    try {
      return JSON.parse(localStorage.getItem("alaska-solitaire:settings") || "").values.language;
    } catch (_) {
      return null;
    }
  }

  /** The address, then the setting, then the browser's list. de-AT is German. @param {string[]} offered */
  function chooseLanguage(offered) {
    const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
    const asked = new URLSearchParams(location.search).get("lang");
    for (const wanted of [asked, storedLanguage(), ...navigator.languages]) {
      if (typeof wanted !== "string") continue;
      const found =
        offered.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ||
        offered.find((tag) => tag === base(wanted)) ||
        offered.find((tag) => base(tag) === base(wanted));
      if (found) return found;
    }
    return "en";
  }

  /** Fetches the scripts and styles past the HTTP cache, which may hold a bad copy, and reloads. */
  async function mend() {
    /** @type {NodeListOf<HTMLScriptElement & HTMLLinkElement>} */
    const files = document.querySelectorAll("[integrity]");
    await Promise.all(
      Array.from(files, ({ src, href, integrity }) =>
        fetch(src || href, { cache: "reload", integrity }),
      ),
    );
    // If whole files did not start the game a moment ago, more reloads would never end.
    if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < PATIENCE_MS) return;
    sessionStorage.setItem(RELOADED, String(Date.now()));
    location.reload();
  }

  /** The page's elements exist, and its modules have not run. */
  function onParsed() {
    for (const line of document.querySelectorAll("#messages [lang]")) {
      if (line.getAttribute("lang") !== root.lang) line.remove();
    }
    if (!supported) return reveal("unsupported");
    // How to play leads to the guides from here on.
    document.getElementById("guides")?.setAttribute("hidden", "");
    // The words travel while the modules do.
    const main = /** @type {HTMLScriptElement} */ (document.querySelector("[src$='/main.js']"));
    const href = new URL(`words/${root.lang}.json`, main.src).href;
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), preload));

    const retry = document.querySelector("#incomplete button");
    retry?.addEventListener("click", () => location.reload());
    // The message leaves the page when the game starts. A stalled style sheet would hide it.
    setTimeout(() => {
      if (!retry?.isConnected) return;
      root.dataset.start ??= "stopped";
      window.stop();
      reveal("incomplete");
    }, PATIENCE_MS);
    document.addEventListener("DOMContentLoaded", () => {
      if (root.dataset.start === "running") return;
      reveal("incomplete");
      mend().catch(() => {});
    });
  }

  const supported =
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    typeof HTMLDialogElement === "function" &&
    "roundRect" in CanvasRenderingContext2D.prototype;
  if (!supported) root.dataset.start = "stopped";
  root.lang = chooseLanguage((root.dataset.languages || "").split(" "));
  document.addEventListener("readystatechange", onParsed, { once: true });
  // A module that fails never runs, but the game would start without its styles.
  document.addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof HTMLLinkElement && target.rel === "stylesheet") {
        root.dataset.start ??= "stopped";
      }
    },
    true,
  );
})();
