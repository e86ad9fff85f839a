"""Drives the page for the page benchmark. Times are taken inside the page, from input to answer."""

from collections.abc import Mapping
from time import perf_counter

from playwright.sync_api import Browser, expect

_HELPERS = """
window.timeUntil = (selector, isAnswer, act) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(`No answer came in ${selector}`)), 90_000);
  const target = document.querySelector(selector);
  const started = performance.now();
  new MutationObserver((_, observer) => {
    if (!isAnswer(target.textContent, target)) return;
    observer.disconnect();
    resolve(performance.now() - started);
  }).observe(target, { childList: true, subtree: true });
  act();
});
window.press = (key) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
window.countFrames = (ms) => new Promise((resolve) => {
  let frames = 0, first;
  requestAnimationFrame(function count(now) {
    first ??= now;
    if (now - first >= ms) return resolve((1000 * frames) / (now - first));
    frames++;
    requestAnimationFrame(count);
  });
});
"""
_MOVE = """async ([card, searchingMs]) => {
  if (searchingMs) press("c");
  await new Promise((resolve) => setTimeout(resolve, searchingMs || 30));
  const click = () => document.querySelector(`[data-card="${card}"]`).click();
  const ms = await timeUntil("#announcer", Boolean, click);
  await timeUntil("#announcer", Boolean, () => press("u"));
  return ms;
}"""
# The worker keeps its memory to itself, but has to read this property.
_WATCH_HEAP = b"""{
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() { self.heap = this; return get.call(this); },
  });
}"""
_PATIENCE_MS = 90_000


def with_heap_watch(site: Mapping[str, bytes]) -> dict[str, bytes]:
    return {
        name: _WATCH_HEAP + data if name.endswith("engine/worker.js") else data
        for name, data in site.items()
    }


class Player:
    def __init__(self, browser: Browser, url: str, *, phone: bool = False) -> None:
        context = browser.new_context(
            viewport={"width": 390, "height": 844} if phone else {"width": 1280, "height": 800},
            device_scale_factor=3 if phone else 1,
            has_touch=phone,
            service_workers="block",
            # Without a graphics card, animation would take the processor that is being measured.
            reduced_motion="no-preference" if phone else "reduce",
        )
        context.add_init_script(_HELPERS)
        context.set_default_timeout(_PATIENCE_MS)
        self.url, self.phone, self.page = url, phone, context.new_page()
        self.visit("")

    def visit(self, link: str) -> None:
        self.page.goto(self.url + link)
        self.page.locator("main[aria-busy=false]").wait_for()

    def _menu(self, *items: str) -> None:
        for item in ("Menu", *items):
            self.page.get_by_role("button", name=item, exact=True).last.press("Enter")
            self.page.get_by_role("dialog", name=item).wait_for()

    def deal(self, variant: str, number: int) -> None:
        link = f"?game={variant}&deal={number}"
        if self.phone:
            return self.visit(link)
        self._menu("Choose a game")
        field = self.page.get_by_label("Deal number (seed)")
        field.fill(link)
        field.press("Enter")
        expect(field).to_be_hidden()

    def set(self, name: str, value: bool | str) -> None:
        self._menu("Settings")
        control = self.page.locator(f"#setting-{name}")
        if isinstance(value, bool):
            control.set_checked(value)
        else:
            control.select_option(value)
        self.page.keyboard.press("Escape")

    def take_up(self, variant: str, number: int, moves: int) -> None:
        self.deal(variant, number)
        self.page.locator("#score", has_text=f"{moves:,} moves").wait_for()

    def time_move(self, card: str, searching_ms: int = 0) -> float:
        """Tap a card, wait until Python's answer is journalled and shown, and undo."""
        return float(self.page.evaluate(_MOVE, [card, searching_ms]))

    def time_answer(self, key: str) -> float:
        """Every answer says which cards it saw, in words or by a mark."""
        script = """(key) => timeUntil(
          "#notice",
          (text, notice) => /face-|every card/.test(text) || notice.querySelector(".peeked"),
          () => press(key),
        )"""
        return float(self.page.evaluate(script, key))

    def time_dialog(self, name: str, content: str) -> float:
        """From a press in the menu until something that matches `content` is shown."""
        self._menu()
        script = """(entry, content) =>
          timeUntil("body", () => document.querySelector(content), () => entry.click())"""
        entry = self.page.get_by_role("dialog").get_by_role("button", name=name)
        ms = float(entry.evaluate(script, content))
        self.page.keyboard.press("Escape")
        return ms

    def time_win(self, last_card: str) -> float:
        script = """(card) =>
          timeUntil("body", () => document.querySelector("dialog.win"), () => card.click())"""
        ms = float(self.page.locator(f"[data-card='{last_card}']").evaluate(script))
        self.page.keyboard.press("Escape")
        return ms

    def time_import(self, data: bytes) -> float:
        self._menu("Settings")
        started = perf_counter()
        self.page.locator("input[type=file]").set_input_files(
            {"name": "export.json", "mimeType": "application/json", "buffer": data}
        )
        self.page.locator(".note", has_text="Imported").wait_for()
        ms = 1000 * (perf_counter() - started)
        self.page.keyboard.press("Escape")
        return ms

    def heap_bytes(self) -> int:
        return int(self.page.workers[0].evaluate("self.heap.buffer.byteLength"))

    def frame_rates(self, card: str, slowdown: int) -> tuple[float, float]:
        """Frames a second on a still table, and while a finger carries a lifted card."""
        page, session = self.page, self.page.context.new_cdp_session(self.page)
        page.evaluate("countFrames(1000)")
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        still = page.evaluate("countFrames(3000)")
        box = page.locator(f"[data-card='{card}']").bounding_box()
        assert box is not None
        page.evaluate("""() => {
          const hand = document.querySelector(".hand");
          const lifted = new Promise((resolve) => {
            new MutationObserver(resolve).observe(hand, { attributeFilter: ["hidden"] });
          });
          window.rate = lifted.then(() => countFrames(100)).then(() => countFrames(3000));
          window.rate = rate.then((frames) => (hand.hidden ? 0 : frames));
        }""")
        session.send(
            "Input.synthesizeScrollGesture",
            {
                "x": box["x"] + 20,
                "y": box["y"] + 10,
                "xDistance": -300,
                "yDistance": 400,
                "speed": 130,
                "gestureSourceType": "touch",
            },
        )
        return float(still), float(page.evaluate("rate"))
