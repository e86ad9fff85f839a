// Reads mouse, pen and touch as taps, drags and lingering. It knows nothing about cards.

import { placeInRun } from "../ui/double-taps.js";
import { within } from "./layout.js";
import { apart } from "./route.js";

/** @import { Point } from "./layout.js" */

/**
 * @template Subject what a press is on
 * @typedef {object} GestureListener
 * @property {(point: Point, named: Element | null) => Subject} press changes nothing by itself.
 *   `named` is the element, if the press is like those that assistive technology makes up
 * @property {(subject: Subject, how: {held: boolean, again: boolean}) => void} tap a press that
 *   ended where it began. It comes `again` if it makes a double or triple tap with the last
 * @property {(subject: Subject, point: Point) => boolean} grab true if there is something to drag
 * @property {(offset: Point) => void} drag
 * @property {(givenUp: boolean) => void} release given up if it was cancelled, or ended outside
 * @property {(point: Point | null) => void} linger a hover or a long press, and null at its end
 * @property {(element: EventTarget | null, bySpace: boolean) => void} activate a click that no
 *   pointer made
 */

const LINGER_MS = 450;
/** A slow click is still a click, and a mouse can ask by hovering. */
const MOUSE_HOLD_MS = 800;
/** A click that comes later than this after a pointer was lifted is not that pointer's. */
const CLICK_FOLLOWS_MS = 450;
/** How far a press may slip and still be a tap. */
const SLOP = { mouse: 4, finger: 9 };

/**
 * A screen reader activates an element with a pointer that has no size, or that appears at its very
 * centre. A real mouse has moved there first.
 * @param {PointerEvent} event @param {boolean} hovered
 */
function namedBy({ target, pointerType, width, clientX, clientY }, hovered) {
  if (!(target instanceof HTMLButtonElement)) return null;
  const box = target.getBoundingClientRect();
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const centred = pointerType !== "touch" && apart(centre, { x: clientX, y: clientY }) < 1.5;
  return (centred && !hovered) || width === 0 ? target : null;
}

/** @template Subject @param {HTMLElement} root @param {GestureListener<Subject>} listener */
export function listenForGestures(root, listener) {
  /** @typedef {{start: Point, subject: Subject, kind: "tap" | "held" | "drag" | "resting"}} Press */
  /** Each pointer has its own, so that a thumb that rests on the table stops no other. @type {Map<number, Press>} */
  const presses = new Map();
  /** Where a pointer last moved to. @type {Point | null} */
  let hover = null;
  let bySpace = false;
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
  /** @param {PointerEvent} event */
  const isInside = ({ clientX: x, clientY: y }) => within({ x, y }, root.getBoundingClientRect());

  /** @param {Point | null} point @param {Press} [press] */
  function lingerSoon(point, press, ms = LINGER_MS) {
    clearTimeout(lingerTimer);
    if (lingering) listener.linger(null);
    lingering = null;
    if (!point) return;
    lingerTimer = window.setTimeout(() => {
      lingering = point;
      if (press?.kind === "tap") press.kind = "held";
      listener.linger(point);
    }, ms);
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
    if (press.kind === "drag") listener.release(!lifted || !isInside(event));
    else if (press.kind !== "resting" && lifted && placeInRun() !== "stray") {
      restAllBut(press);
      listener.tap(press.subject, { held: press.kind === "held", again: placeInRun() === "again" });
    }
  }

  root.addEventListener("pointerdown", (event) => {
    end(event); // this pointer's last press, if its end never came
    if (event.button !== 0 || dragging()) return;
    for (const other of presses.values()) if (other.kind === "held") other.kind = "resting";
    const start = pointOf(event);
    named = namedBy(event, hover !== null && apart(hover, start) < 1.5);
    bySpace = false;
    /** @type {Press} */
    const press = { start, subject: listener.press(start, named), kind: "tap" };
    presses.set(event.pointerId, press);
    try {
      root.setPointerCapture(event.pointerId);
    } catch {
      // A pointer that a screen reader made up cannot be captured, and will not move.
    }
    lingerSoon(start, press, event.pointerType === "mouse" ? MOUSE_HOLD_MS : LINGER_MS);
  });
  root.addEventListener("pointermove", (event) => {
    const [point, press] = [pointOf(event), presses.get(event.pointerId)];
    hover = point;
    if (!press) {
      const moved = !lingering || apart(point, lingering) > SLOP.finger;
      if (moved && !presses.size) lingerSoon(point);
      return;
    }
    if (press.kind === "resting") return;
    const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
    if (press.kind !== "drag" && apart(point, press.start) > slop) {
      lingerSoon(null);
      press.kind = listener.grab(press.subject, press.start) ? "drag" : "resting";
      if (press.kind === "drag") restAllBut(press);
    }
    if (press.kind === "drag") {
      listener.drag({ x: point.x - press.start.x, y: point.y - press.start.y });
    }
  });
  // A click that follows a key is the key's.
  root.addEventListener("keydown", ({ key }) => {
    [named, bySpace] = [null, key === " "];
  });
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
    const followsPointer = event.detail > 0 && event.timeStamp - liftedAt < CLICK_FOLLOWS_MS;
    if (!followsPointer && event.target !== named) listener.activate(event.target, bySpace);
    [named, bySpace] = [null, false];
  });
}
