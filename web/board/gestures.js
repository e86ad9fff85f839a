// Reads mouse, pen and touch as taps, drags and lingering. It knows nothing about cards.

import { apart } from "./route.js";

/** @import { Point } from "./layout.js" */

/**
 * @template Subject what a press is on
 * @typedef {object} GestureListener
 * @property {(point: Point, named: Element | null) => Subject | null} press null to ignore it.
 *   `named` is the element, if the press is like those that assistive technology makes up
 * @property {(subject: Subject) => Promise<boolean>} tap true if it changed what lies at the point
 * @property {(subject: Subject) => boolean} grab true if there is something to drag
 * @property {(offset: Point) => void} drag
 * @property {(cancelled: boolean) => void} release
 * @property {(point: Point | null) => void} linger a hover or a long press, and null at its end
 * @property {(element: EventTarget | null) => void} activate a click that no pointer made
 */

const LINGER_MS = 450;
const DOUBLE_TAP_MS = 450;
const MOUSE = { slop: 4, doubleTapReach: 6 };
const FINGER = { slop: 9, doubleTapReach: 26 };

/** @param {PointerEvent} event */
const habits = (event) => (event.pointerType === "mouse" ? MOUSE : FINGER);

/**
 * A screen reader activates an element with a pointer that has no size, or is at its very centre. A
 * real mouse that hits the centre means that element too.
 * @param {PointerEvent} event
 */
function namedBy({ target, pointerType, width, clientX, clientY }) {
  if (!(target instanceof HTMLButtonElement)) return null;
  const box = target.getBoundingClientRect();
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const centred = pointerType !== "touch" && apart(centre, { x: clientX, y: clientY }) < 1.5;
  return centred || width === 0 ? target : null;
}

/** @template Subject @param {HTMLElement} root @param {GestureListener<Subject>} listener */
export function listenForGestures(root, listener) {
  /** @typedef {{start: Point, subject: Subject, kind: "tap" | "held" | "drag" | "resting"}} Press */
  /** Each pointer has its own, so that a thumb that rests on the table stops no other. @type {Map<number, Press>} */
  const presses = new Map();
  /** @type {{point: Point, time: number, changed: Promise<boolean>} | null} */
  let lastTap = null;
  let lingerTimer = 0;
  /** @type {Point | null} */
  let lingering = null;
  let liftedAt = -Infinity;
  /** What the last press named, until its click has come. @type {Element | null} */
  let named = null;

  const dragging = () => [...presses.values()].some(({ kind }) => kind === "drag");
  /** @param {PointerEvent} event */
  const pointOf = (event) => {
    const { left, top } = root.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  /** @param {Point | null} point @param {Press} [press] */
  function lingerSoon(point, press) {
    clearTimeout(lingerTimer);
    if (lingering) listener.linger(null);
    lingering = null;
    if (!point) return;
    lingerTimer = window.setTimeout(() => {
      lingering = point;
      if (press?.kind === "tap") press.kind = "held";
      listener.linger(point);
    }, LINGER_MS);
  }

  /** The second half of a double tap must not play the card that the first uncovered. @param {Press} press @param {PointerEvent} event */
  function tap({ start: point, subject }, event) {
    const first = lastTap;
    const soon = first && event.timeStamp - first.time < DOUBLE_TAP_MS;
    const changed =
      soon && apart(point, first.point) <= habits(event).doubleTapReach
        ? first.changed.then((did) => !did && listener.tap(subject))
        : listener.tap(subject);
    lastTap = { point, time: event.timeStamp, changed };
  }

  /** A finger that stays down while another one plays is only resting. @param {Press} active */
  function restAllBut(active) {
    for (const press of presses.values()) if (press !== active) press.kind = "resting";
  }

  /** @param {PointerEvent} event */
  function end(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const lifted = event.type === "pointerup";
    presses.delete(event.pointerId);
    liftedAt = event.timeStamp;
    lingerSoon(null);
    if (press.kind === "drag") listener.release(!lifted);
    else if (press.kind === "tap" && lifted) {
      restAllBut(press);
      tap(press, event);
    }
  }

  root.addEventListener("pointerdown", (event) => {
    end(event); // this pointer's last press, if its end never came
    if (event.button !== 0 || dragging()) return;
    for (const other of presses.values()) if (other.kind === "held") other.kind = "resting";
    const start = pointOf(event);
    named = namedBy(event);
    const subject = listener.press(start, named);
    /** @type {Press} */
    const press = {
      start,
      subject: /** @type {Subject} */ (subject),
      kind: subject ? "tap" : "resting",
    };
    presses.set(event.pointerId, press);
    try {
      root.setPointerCapture(event.pointerId);
    } catch {
      // A pointer that a screen reader made up cannot be captured, and will not move.
    }
    lingerSoon(event.pointerType === "mouse" || !subject ? null : start, press);
  });
  root.addEventListener("pointermove", (event) => {
    const [point, press] = [pointOf(event), presses.get(event.pointerId)];
    if (!press) {
      const moved = !lingering || apart(point, lingering) > FINGER.slop;
      if (moved && !presses.size) lingerSoon(point);
      return;
    }
    if (press.kind === "resting") return;
    if (press.kind !== "drag" && apart(point, press.start) > habits(event).slop) {
      lingerSoon(null);
      lastTap = null;
      press.kind = listener.grab(press.subject) ? "drag" : "resting";
      if (press.kind === "drag") restAllBut(press);
    }
    if (press.kind === "drag") {
      listener.drag({ x: point.x - press.start.x, y: point.y - press.start.y });
    }
  });
  // Anything in between makes the next tap a first one.
  const forgetTap = (/** @type {Event} */ { type, target }) => {
    if (type === "keydown" || !root.contains(/** @type {Node} */ (target))) lastTap = named = null;
  };
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, forgetTap);
  root.addEventListener("pointerup", end);
  root.addEventListener("pointercancel", end);
  root.addEventListener("lostpointercapture", (event) => event.target === root && end(event));
  root.addEventListener("pointerleave", () => presses.size || lingerSoon(null));
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  // Chromium takes a flick for a fling even where nothing scrolls, and spends the next tap,
  // wherever it falls, on stopping it.
  root.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  root.addEventListener("click", (event) => {
    // Some screen readers send a click with no pointer events before it, and some with.
    const followsPointer = event.detail > 0 && event.timeStamp - liftedAt < DOUBLE_TAP_MS;
    if (!followsPointer && event.target !== named) listener.activate(event.target);
    named = null;
  });
}
