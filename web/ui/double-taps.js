// The first press of a double or triple tap often changes what lies under the pointer. The rest of
// that run were not aimed at the newcomer, so they are dropped.

/** A mouse's clicks are counted by the system. No browser counts a finger's taps in time. */
export const DOUBLE_TAP_MS = 500;
const FINGER_REACH = 26;

/** The press that began the run, and when the latest was lifted. @type {{x: number, y: number, meaning: string, lifted: number} | null} */
let first = null;
/** @type {"first" | "again" | "stray"} */
let place = "first";

/** Whether the latest press begins a run, repeats its first press, or has strayed onto a newcomer. */
export const placeInRun = () => place;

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
  if (!first || !again) place = "first";
  else if (meaning === first.meaning) place = "again";
  // If the first control is still there, this is a quick tap on its neighbour.
  else if (meaningOf(document.elementFromPoint(first.x, first.y)) === first.meaning)
    place = "first";
  else place = "stray";
  if (place === "first") first = { x, y, meaning, lifted: -Infinity };
}

export function dropStrayTaps() {
  let byMouse = false;
  /** @template {keyof WindowEventMap} K @param {K} type @param {(event: WindowEventMap[K]) => void} listener */
  const on = (type, listener) => window.addEventListener(type, listener, { capture: true });
  /** @param {MouseEvent} event */
  const dropIfStray = (event) => {
    if (place !== "stray" || event.detail === 0) return; // with no count, no pointer made it
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  on("pointerdown", (event) => {
    const { pointerType, timeStamp, clientX: x, clientY: y } = event;
    byMouse = pointerType === "mouse";
    place = "first";
    if (byMouse) return; // its count comes with mousedown
    const near = first !== null && Math.hypot(x - first.x, y - first.y) <= FINGER_REACH;
    judge(event, near && timeStamp - (first?.lifted ?? 0) < DOUBLE_TAP_MS);
  });
  on("mousedown", (event) => {
    if (byMouse) judge(event, event.detail > 1);
    dropIfStray(event);
  });
  on("pointerup", ({ timeStamp, clientX: x, clientY: y }) => {
    // A drag is no part of a double tap.
    if (first && Math.hypot(x - first.x, y - first.y) > FINGER_REACH) first = null;
    if (first) first.lifted = timeStamp;
  });
  on("click", (event) => {
    dropIfStray(event);
    if (place === "stray") place = "first";
  });
  on("keydown", () => {
    first = null;
  });
}
