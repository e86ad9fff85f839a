// Reads mouse, pen and touch as taps, drags and lingering. It knows nothing about cards.

/** @import { Point } from "./aim.js" */

/**
 * @typedef {object} GestureListener
 * @property {(point: Point) => Promise<boolean>} tap true if it changed what lies at the point
 * @property {(point: Point) => boolean} grab true if there is something to drag
 * @property {(offset: Point) => void} drag
 * @property {(cancelled: boolean) => void} release
 * @property {(point: Point | null) => void} linger a hover or a long press, and null at its end
 * @property {(element: EventTarget | null) => void} activate a click that no pointer made
 */

const LINGER_MS = 450;
const DOUBLE_TAP_MS = 450;
const MOUSE = { slop: 4, doubleTapReach: 6 };
const FINGER = { slop: 9, doubleTapReach: 26 };

/** @param {Point} a @param {Point} b */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {HTMLElement} root @param {GestureListener} listener */
export function listenForGestures(root, listener) {
  /** @type {{id: number, start: Point, kind: "tap" | "held" | "drag" | "nothing"} | null} */
  let press = null;
  /** @type {{point: Point, time: number, changed: Promise<boolean>} | null} */
  let lastTap = null;
  let lingerTimer = 0;
  /** @type {Point | null} */
  let lingering = null;
  let liftedAt = -Infinity;

  /** @param {PointerEvent} event */
  const pointOf = (event) => {
    const { left, top } = root.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /** @param {PointerEvent} event */
  const habits = (event) => (event.pointerType === "mouse" ? MOUSE : FINGER);

  /** @param {Point | null} point */
  function lingerSoon(point) {
    clearTimeout(lingerTimer);
    if (lingering) listener.linger(null);
    lingering = null;
    if (!point) return;
    lingerTimer = window.setTimeout(() => {
      lingering = point;
      if (press) press.kind = "held";
      listener.linger(point);
    }, LINGER_MS);
  }

  /** The second half of a double tap must not play the card that the first uncovered. @param {Point} point @param {PointerEvent} event */
  function tap(point, event) {
    const first = lastTap;
    const soon = first && event.timeStamp - first.time < DOUBLE_TAP_MS;
    const changed =
      soon && apart(point, first.point) <= habits(event).doubleTapReach
        ? first.changed.then((did) => !did && listener.tap(point))
        : listener.tap(point);
    lastTap = { point, time: event.timeStamp, changed };
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (press?.id !== event.pointerId) return;
    const { kind, start } = press;
    const lifted = event.type === "pointerup";
    press = null;
    liftedAt = event.timeStamp;
    lingerSoon(null);
    if (kind === "drag") listener.release(!lifted);
    else if (kind === "tap" && lifted) tap(start, event);
  }

  root.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0) return;
    press = { id: event.pointerId, start: pointOf(event), kind: "tap" };
    root.setPointerCapture(event.pointerId);
    lingerSoon(event.pointerType === "mouse" ? null : press.start);
  });
  root.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!press) {
      if (!lingering || apart(point, lingering) > FINGER.slop) lingerSoon(point);
      return;
    }
    if (press.id !== event.pointerId || press.kind === "nothing") return;
    if (press.kind !== "drag" && apart(point, press.start) > habits(event).slop) {
      lingerSoon(null);
      lastTap = null;
      press.kind = listener.grab(press.start) ? "drag" : "nothing";
    }
    if (press.kind === "drag") {
      listener.drag({ x: point.x - press.start.x, y: point.y - press.start.y });
    }
  });
  // Anything in between makes the next tap a first one.
  const forgetTap = (/** @type {Event} */ { type, target }) => {
    if (type === "keydown" || !root.contains(/** @type {Node} */ (target))) lastTap = null;
  };
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, forgetTap);
  root.addEventListener("pointerup", end);
  root.addEventListener("pointercancel", end);
  root.addEventListener("lostpointercapture", end);
  root.addEventListener("pointerleave", () => lingerSoon(null));
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  root.addEventListener("click", (event) => {
    // Some screen readers send a click with no pointer events before it, and some with.
    const followsPointer = event.detail > 0 && event.timeStamp - liftedAt < DOUBLE_TAP_MS;
    if (!followsPointer) listener.activate(event.target);
  });
}
