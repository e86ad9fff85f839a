// A wait that any press or key cuts short. Outside a panel, that press does nothing else.

import { el } from "./dom.js";

/** A lesson's panel already offers the next step, so its buttons must work. @param {Event} event */
const inPanel = ({ target }) => target instanceof Element && target.closest("#exercise") !== null;

/** @param {number} ms @returns {Promise<void>} */
export function waitUnlessSkipped(ms) {
  const curtain = el("div", { class: "curtain" });
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  document.body.append(curtain);
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      listening.abort();
      curtain.remove();
      resolve();
    };
    const timer = setTimeout(end, ms);
    // It stays until the click, which would else fall on what comes next. The click of a press
    // that began before it is not for it.
    curtain.addEventListener("pointerdown", () => curtain.addEventListener("click", end));
    window.addEventListener("click", (event) => inPanel(event) && end(), options);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (inPanel(event)) return end();
      event.stopImmediatePropagation();
      // The browser keeps its own keys, such as the one that reloads.
      if (!event.ctrlKey && !event.metaKey && !/^F\d/.test(event.key)) event.preventDefault();
      if (!event.repeat) end();
    };
    window.addEventListener("keydown", onKey, options);
  });
}
