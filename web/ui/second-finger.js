// While a thumb rests on the table, browsers make no click of another finger's tap on a button.

export function clickForSecondFingers() {
  /** @param {TouchEvent} event */
  function lift(event) {
    const resting = [...event.touches].some(
      ({ target }) => target instanceof Element && target.closest("#board"),
    );
    const [touch] = event.changedTouches;
    if (!resting || !touch || !(touch.target instanceof Element)) return;
    const control = touch.target.closest("button");
    const stayed = control?.contains(document.elementFromPoint(touch.clientX, touch.clientY));
    if (!control || !stayed || control.closest("#board")) return;
    if (event.cancelable) event.preventDefault(); // in case this browser would click after all
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  }
  document.addEventListener("touchend", lift);
}
