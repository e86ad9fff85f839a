// A plain script, so that it runs early, and where the modules cannot. It chooses the language, and
// says why the game did not start.
(() => {
  /** @param {string} id */
  function reveal(id) {
    const message = document.getElementById(id);
    if (message) message.hidden = false;
    return message;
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

  const root = document.documentElement;
  root.lang = chooseLanguage((root.dataset.languages || "").split(" "));
  for (const line of document.querySelectorAll("#loading [lang]")) {
    if (line.getAttribute("lang") !== root.lang) line.remove();
  }

  const supported =
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    typeof HTMLDialogElement === "function" &&
    "roundRect" in CanvasRenderingContext2D.prototype;
  if (!supported) {
    reveal("unsupported");
    return;
  }
  // The words travel while the modules do.
  const preload = Object.assign(document.createElement("link"), {
    rel: "preload",
    as: "fetch",
    crossOrigin: "anonymous",
    href: new URL(
      `words/${root.lang}.json`,
      /** @type {HTMLScriptElement} */ (document.currentScript).src,
    ).href,
  });
  document.head.append(preload);

  for (const retry of document.querySelectorAll("#incomplete button")) {
    retry.addEventListener("click", () => location.reload());
  }
  // By now main.js has begun, unless one of its files did not arrive.
  document.addEventListener("DOMContentLoaded", () => {
    if (!root.classList.contains("running")) reveal("incomplete");
  });
})();
