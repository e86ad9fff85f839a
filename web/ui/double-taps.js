// The first half of a double tap often changes what lies under the finger. The second half was not
// aimed at the newcomer, so it is dropped.

export const DOUBLE_TAP_MS = 500;
const REACH = { mouse: 6, finger: 26 };

/** What a press means. The board is one thing: it has its own rule for its cards. @param {EventTarget | null} target */
function meaningOf(target) {
  if (!(target instanceof Element)) return "";
  if (target.closest("#board")) return "#board";
  const control = target.closest("button, a, input, select, summary, label");
  return control ? (control.getAttribute("aria-label") ?? control.textContent) || control.id : "";
}

export function dropStrayTaps() {
  /** @type {{x: number, y: number, meaning: string, lifted: number} | null} */
  let first = null;
  let dropping = false;

  /** @param {PointerEvent} event */
  function press(event) {
    const { clientX: x, clientY: y, timeStamp, pointerType, target } = event;
    const meaning = meaningOf(target);
    const reach = pointerType === "mouse" ? REACH.mouse : REACH.finger;
    dropping =
      first !== null &&
      timeStamp - first.lifted < DOUBLE_TAP_MS &&
      Math.hypot(x - first.x, y - first.y) <= reach &&
      meaning !== first.meaning &&
      // If the first control is still there, this is a quick tap on its neighbour.
      meaningOf(document.elementFromPoint(first.x, first.y)) !== first.meaning;
    if (!dropping) first = { x, y, meaning, lifted: -Infinity };
  }

  /** @param {MouseEvent} event */
  function filter(event) {
    if (event.type === "pointerdown") press(/** @type {PointerEvent} */ (event));
    if (event.type === "click" && event.detail === 0) return; // no pointer made it
    if (dropping) {
      event.preventDefault();
      event.stopImmediatePropagation();
      dropping = event.type !== "click";
    } else if (event.type === "pointerup" && first) first.lifted = event.timeStamp;
  }

  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "click"])) {
    window.addEventListener(type, filter, { capture: true });
  }
  window.addEventListener(
    "keydown",
    () => {
      first = null;
    },
    { capture: true },
  );
}
