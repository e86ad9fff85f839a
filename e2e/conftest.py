import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from alaska_tools.chromium import find_chromium, find_headless_shell
from alaska_tools.site.downloads import NpmPackage
from alaska_tools.site.server import SiteServer

from .host import Host

AXE = NpmPackage(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)

# Each context compiles Pyodide afresh, and closes before optimising it could pay.
QUICK_START = ["--js-flags=--liftoff-only"]

# With ALASKA_LAG_MS set, a test that does not wait for Python fails every time, not now and then.
LAG_MS = int(os.environ.get("ALASKA_LAG_MS", "0"))
LAG = f"""{{
  const [post, later] = [Worker.prototype.postMessage, setTimeout];
  Worker.prototype.postMessage = function (message) {{
    later(() => post.call(this, message), {LAG_MS});
  }};
}}"""

# Python can take many seconds to boot on a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site_url(site):
    with SiteServer(site) as server:
        yield server.url


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium_path(playwright):
    return find_chromium(playwright)


@pytest.fixture(scope="session")
def browser(playwright, chromium_path):
    program = find_headless_shell() or chromium_path
    browser = playwright.chromium.launch(executable_path=program, args=QUICK_START)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def axe_source():
    """axe-core, to pass to `page.evaluate`: the page's policy forbids an inline script."""
    return AXE.files()["axe.min.js"].decode()


class Problems:
    """What went wrong in a test's pages without failing one of its assertions."""

    def __init__(self):
        self.errors = []
        self.origins = []
        self.errors_allowed = False

    def watch(self, context):
        context.on("console", self._note_message)
        context.on("weberror", lambda event: self.errors.append(event.error.stack or event.error))
        context.on("request", self._note_request)

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.netloc not in self.origins:
            self.origins.append(url.netloc)


@pytest.fixture
def problems():
    found = Problems()
    yield found
    assert found.origins[1:] == [], "a request went to another origin"
    assert found.errors_allowed or found.errors == []


@pytest.fixture
def allow_errors(problems):
    """Call it in a test that provokes console errors or page errors."""
    return lambda: setattr(problems, "errors_allowed", True)


@pytest.fixture
def new_context(browser, problems, request):
    """Makes browser contexts, from Playwright's options, that close when the test ends.

    Keeping the game offline, with a memory image of Python, costs as much as a start. So a
    context has a service worker only in a test that uses `host`, or if its options say so.
    """
    hosted = "host" in request.fixturenames
    if hosted:
        request.getfixturevalue("host")  # first, so that it outlives the pages that it serves
    contexts = []

    def make(**options):
        options.setdefault("service_workers", "allow" if hosted else "block")
        contexts.append(browser.new_context(**options))
        problems.watch(contexts[-1])
        if LAG_MS:
            contexts[-1].add_init_script(LAG)
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
