"""A page in which the same actions always have the same effects, however busy the machine is."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

_START = datetime(2027, 3, 1, 12, tzinfo=UTC)

# Python seeds itself from these bytes, and its searches give up by this clock.
_IN_THE_WORKER = """{
  let [state, now] = [SEED, 0];
  const next = () => (state = (state * 48271) % 2147483647);
  crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(next)), bytes);
  performance.now = () => (now += 0.25);
}
"""

# `atRest` resolves after a whole frame in which nothing was under way. It runs before Playwright's
# clock is installed, so its frames are real ones.
_IN_THE_PAGE = """{
  const frame = requestAnimationFrame.bind(window);
  let [owed, busy, changes] = [0, false, 0];
  const count = (more) => { owed += more; changes++; };
  const hear = ({ data }) => {
    const { events = [], busy: working = busy } = data.answer ?? data;
    busy = working;
    count(events.filter(({ query }) => query).length - (data.type === "answer"));
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    this.addEventListener("message", hear);
    if (message.type !== "ask") return post.call(this, message);
    if (JSON.parse(message.text).op === "stored") count(-1); // storage has answered a query
    const send = () => {
      count(1);
      post.call(this, message);
    };
    if (window.held) held.push(send);
    else send();
  };
  const [go, download] = [history.go.bind(history), fetch];
  history.go = (steps) => {
    count(1);
    addEventListener("popstate", () => count(-1), { once: true });
    go(steps);
  };
  window.fetch = async (...request) => {
    count(1);
    try {
      const response = await download(...request);
      await response.clone().blob();
      return response;
    } finally {
      count(-1);
    }
  };
  window.atRest = async () => {
    for (let frames = 0; frames < 3600; frames++) {
      const before = owed || busy ? -1 : changes;
      await new Promise(frame);
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
      if (before === changes) return;
    }
    throw new Error(`the page is not at rest: ${owed} answers are owed`);
  };
}"""


def make_repeatable(context, site, seed):
    """Seed Python's chance, and stop the clock: time passes only by `let_pass`."""
    (worker,) = (data for name, data in site.items() if name.endswith("engine/worker.js"))
    starts = iter(range(seed * 1000 + 1, (seed + 1) * 1000))

    def serve_worker(route):
        script = _IN_THE_WORKER.replace("SEED", str(next(starts))).encode() + worker
        route.fulfill(body=script, content_type="text/javascript")

    context.route("**/engine/worker.js", serve_worker)
    context.add_init_script(_IN_THE_PAGE)
    context.clock.install(time=_START)
    context.clock.pause_at(_START + timedelta(hours=1))


@contextmanager
def python_held_up(page):
    """Python hears nothing until the block ends, and then one request at a time."""
    page.evaluate("window.held = []")
    yield
    page.evaluate("""async () => {
      while (held.length) {
        held.shift()();
        await atRest();
      }
      held = null;
    }""")


def let_pass(page, milliseconds):
    """Wait for all that the last action began, then move the clock on and wait again."""
    page.evaluate("atRest()")
    page.clock.fast_forward(milliseconds)
    page.evaluate("atRest()")
