"""web/engine on its own, with a small Python that counts, throws or hangs when asked."""

import shutil

import pytest

from alaska_tools.benchmarks.visits import wait_until_kept_offline
from alaska_tools.site.builder import build_site
from alaska_tools.site.sources import WEB

PYTHON = """
import json

state = {"steps": 0, "until": 0}

def handle(text):
    request = json.loads(text)
    answer = {"echo": request}
    if request["op"] == "work":
        state["until"] = request["until"]
    elif request["op"] == "step":
        state["steps"] += 1
        answer["events"] = ["done"] if state["steps"] == state["until"] else []
    elif request["op"] == "throw":
        raise KeyError("asked for")
    elif request["op"] == "platform":
        from js import navigator
        answer["touchPoints"] = navigator.maxTouchPoints
    while request["op"] == "hang":
        pass
    return json.dumps({**answer, "steps": state["steps"], "busy": state["steps"] < state["until"]})
"""
MAIN = """
import { Engine, EngineRestarted } from "./engine/client.js";
window.seen = { progress: [], events: [], failures: [], restarts: 0 };
window.engine = new Engine({
  onProgress: (fraction) => seen.progress.push(fraction),
  onEvent: (event) => seen.events.push(event),
  onFailure: (failure) => seen.failures.push(failure),
  onRestart: () => seen.restarts++,
});
window.ask = (op, rest) =>
  engine.ask({ op, ...rest }).catch((error) => error instanceof EngineRestarted && "restarted");
window.setHidden = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
PAGE = '<link rel="icon" href="icons/icon.svg"><script type="module" src="app/main.js"></script>'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    web, core = tmp_path_factory.mktemp("site") / "web", tmp_path_factory.mktemp("core")
    shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("node_modules"))
    (web / "index.html").write_text(PAGE)
    (web / "main.js").write_text(MAIN)
    (core / "data").mkdir()
    (core / "data/puzzles.txt").touch()
    (core / "__init__.py").touch()
    (core / "protocol.py").write_text(PYTHON)
    return build_site(web, core)


@pytest.fixture
def page(new_context, host):
    page = new_context(has_touch=True).new_page()
    page.clock.install()
    page.goto(host.url)
    return page


def start(page):
    return page.evaluate("engine.start(), ask('ping')")


def first_failure(page):
    return page.wait_for_function("seen.failures[0]").json_value()


def test_asks_wait_for_the_boot_and_are_answered_in_order(page):
    answers = page.evaluate("""() => {
        const early = ["♠ one", "two \\ud800"].map((op) => ask(op));
        engine.start();
        engine.start();
        return Promise.all([...early, ask("three")]).then((all) => JSON.stringify(all));
    }""")
    assert answers.index("♠ one") < answers.index("two \\ud800") < answers.index("three")
    assert page.evaluate("engine.ready")
    assert len(page.workers) == 1
    progress = page.evaluate("seen.progress")
    assert progress == sorted(progress)
    assert progress[-1] == 1
    assert page.evaluate("ask('platform')")["touchPoints"] == 1


def test_long_work_lets_requests_in_and_runs_only_while_busy_and_visible(page):
    start(page)
    page.evaluate("ask('work', { until: 1e15 })")
    page.evaluate("async () => { while ((await ask('ping')).steps < 100); }")

    page.evaluate("setHidden(true)")
    paused = page.evaluate("ask('ping')")["steps"]
    assert page.evaluate("until => ask('work', { until })", paused + 50)["steps"] == paused
    assert page.evaluate("ask('ping')")["steps"] == paused

    page.evaluate("setHidden(false)")
    page.wait_for_function("seen.events.length")
    page.clock.run_for("10:00")  # an idle worker is silent, and is not taken for dead
    assert page.evaluate("ask('ping')")["steps"] == paused + 50
    assert page.evaluate("[seen.events, seen.restarts]") == [["done"], 0]


def test_a_crashing_worker_is_restarted_three_times_and_then_on_retry(page, allow_errors):
    allow_errors()
    start(page)
    for crashes in range(1, 5):
        assert page.evaluate("seen.failures") == []
        assert page.evaluate("Promise.all([ask('throw'), ask('ping')])") == ["restarted"] * 2
        assert page.evaluate("seen.restarts") == crashes
    assert first_failure(page) == {"kind": "crashed", "detail": "KeyError: 'asked for'"}
    assert start(page)["echo"] == {"op": "ping"}


def test_a_worker_that_stops_answering_is_replaced(page):
    start(page)
    page.evaluate("window.stuck = ask('hang'), null")
    page.clock.run_for(16_000)
    assert page.evaluate("stuck") == "restarted"
    assert page.evaluate("ask('ping')")["echo"] == {"op": "ping"}


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("worker.js", "missing"),
        ("pyodide.asm.mjs", "missing"),
        ("pyodide.asm.wasm", "cut"),
        ("pyodide.asm.wasm", "replaced"),
        ("library.bin", "missing"),
        ("core.bin", "cut"),
    ],
)
def test_a_failed_download_is_named_and_an_ask_outlasts_it(page, host, allow_errors, file, fault):
    allow_errors()
    host.faults[file] = fault
    page.evaluate("engine.start(), window.early = ask('early'), null")
    assert first_failure(page) == {"kind": "download", "detail": file}
    host.faults.clear()
    assert page.evaluate("engine.start(), early")["echo"] == {"op": "early"}
    assert page.evaluate("[seen.failures.length, seen.restarts]") == [1, 0]


def test_on_a_later_visit_python_boots_before_it_is_asked_for(page):
    assert page.workers == []
    page.evaluate("void navigator.serviceWorker.register('sw.js')")
    wait_until_kept_offline(page)
    page.add_init_script("""window.Worker = class extends Worker {
        constructor(...options) {
            super(...options);
            this.addEventListener("message", ({ data }) => (window.up ||= data.type === "ready"));
        }
    }""")
    page.reload()
    page.wait_for_function("window.up")
    assert start(page)["echo"] == {"op": "ping"}
    assert len(page.workers) == 1


def test_a_host_need_not_know_the_type_of_webassembly(page, host):
    host.faults[".wasm"] = "untyped"
    assert start(page)["echo"] == {"op": "ping"}


def test_a_browser_without_workers_is_unsupported(page):
    page.evaluate("delete window.Worker, engine.start()")
    assert first_failure(page)["kind"] == "unsupported"
