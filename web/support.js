// A plain script, so that it runs where the modules cannot: it says why the game did not start.
(() => {
  /** @param {string} id */
  function reveal(id) {
    const message = document.getElementById(id);
    if (message) message.hidden = false;
    return message;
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
  for (const retry of document.querySelectorAll("#incomplete button")) {
    retry.addEventListener("click", () => location.reload());
  }
  // By now main.js has begun, unless one of its files did not arrive.
  document.addEventListener("DOMContentLoaded", () => {
    if (!document.documentElement.classList.contains("running")) reveal("incomplete");
  });
})();
