// The first half of a double click or tap often changes what lies under the pointer. The second
// half was not aimed at the newcomer, so it is dropped.

/** A mouse's clicks are counted by the system. No browser counts a finger's taps in time. */
export const DOUBLE_TAP_MS = 500;
const FINGER_REACH = 26;

/** @type {{x: number, y: number, meaning: string, lifted: number} | null} */
let first = null;
/** @type {"first" | "second" | "stray"} */
let half = "first";

/** Which half of a double tap the latest press is. A stray is a second half that hit a newcomer. */
export const halfOfTap = () => half;

/** What a press means. The board is one thing: only it knows if a tap moved its cards. @param {EventTarget | null} target */
function meaningOf(target) {
  if (!(target instanceof Element)) return "";
  if (target.closest("#board")) return "#board";
  const control = target.closest("button, a, input, select, summary, label");
  return control ? (control.getAttribute("aria-label") ?? control.textContent) || control.id : "";
}

/** @param {MouseEvent} press @param {boolean} again it follows the last one quickly and closely */
function judge({ clientX: x, clientY: y, target }, again) {
  const meaning = meaningOf(target);
  if (!first || !again) half = "first";
  else if (meaning === first.meaning) half = "second";
  // If the first control is still there, this is a quick tap on its neighbour.
  else if (meaningOf(document.elementFromPoint(first.x, first.y)) === first.meaning) half = "first";
  else half = "stray";
  first = half === "first" ? { x, y, meaning, lifted: -Infinity } : null;
}

export function dropStrayTaps() {
  let byMouse = false;
  /** @template {keyof WindowEventMap} K @param {K} type @param {(event: WindowEventMap[K]) => void} listener */
  const on = (type, listener) => window.addEventListener(type, listener, { capture: true });
  /** @param {MouseEvent} event */
  const dropIfStray = (event) => {
    if (half !== "stray" || event.detail === 0) return; // with no count, no pointer made it
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  on("pointerdown", (event) => {
    const { pointerType, timeStamp, clientX: x, clientY: y } = event;
    byMouse = pointerType === "mouse";
    half = "first";
    if (byMouse) return; // its count comes with mousedown
    const near = first !== null && Math.hypot(x - first.x, y - first.y) <= FINGER_REACH;
    judge(event, near && timeStamp - (first?.lifted ?? 0) < DOUBLE_TAP_MS);
  });
  on("mousedown", (event) => {
    if (byMouse) judge(event, event.detail > 1);
    dropIfStray(event);
  });
  on("pointerup", ({ timeStamp, clientX: x, clientY: y }) => {
    // A drag is no half of a double tap.
    if (first && Math.hypot(x - first.x, y - first.y) > FINGER_REACH) first = null;
    if (first) first.lifted = timeStamp;
  });
  on("click", (event) => {
    dropIfStray(event);
    if (half === "stray") half = "first";
  });
  on("keydown", () => {
    first = null;
  });
}
