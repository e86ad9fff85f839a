"""A file that arrives wrong, or not at all, is named, and is asked for again."""

import re

import pytest
from playwright.sync_api import expect

from alaska_core.deal import deal

from .table import DESKTOP, Table

LINK = "?game=alaska&deal=2"
START = deal("alaska", 2)
INCOMPLETE = "A part of the game could not be downloaded"


@pytest.fixture
def table(new_context, host, allow_errors):
    """Nothing is kept offline, which would mend the HTTP cache by itself."""
    allow_errors()
    context = new_context(**DESKTOP, service_workers="block")
    context.clock.install()
    return Table(context.new_page())


def named(site, start):
    return next(name for name in site if name.rpartition("/")[2].startswith(start))


def test_bad_copies_of_the_page_give_way_to_a_reload(table, host, site):
    message = table.page.locator("#loading").get_by_text(INCOMPLETE)
    host.faults["worker.js"] = "missing"  # it shows that the page ran, with no Python to wait for
    faults = {"main.js": "index", named(site, "chunk"): "half", "all.css": "half", ".json": "index"}
    for name, fault in faults.items():
        table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
        host.faults[name] = fault
        table.page.goto(host.url + LINK)
        expect(message).to_be_visible()
        expect(table.button("Menu")).to_have_count(0)
        table.page.wait_for_load_state("networkidle")
        del host.faults[name]
        table.press("Retry")
        table.expect_message("worker.js")
        expect(table.page.locator("html")).to_have_css("overflow", "hidden")
        table.page.evaluate("sessionStorage.clear()")


def test_bad_copies_of_python_are_named_and_give_way_to_retry_and_reload(table, host):
    faults = {
        "worker.js": "half",
        "core.bin": "altered",
        "library.bin": "index",
        "pyodide.mjs": "index",
        "pyodide.asm.mjs": "half",
        "pyodide.asm.wasm": "altered",
    }
    for name, fault in faults.items():
        table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
        host.faults = {name: fault}
        table.page.goto(host.url + LINK)
        table.expect_message(f"{INCOMPLETE} ({name})")

    # All at once, so that the cache holds a bad copy of as many as there was time for.
    for leave in (lambda: table.press("Retry"), table.page.reload):
        table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
        host.faults = faults | {"worker.js": None}
        table.page.goto(host.url + LINK)
        table.expect_message(INCOMPLETE)
        host.faults = {}
        leave()
        table.ready().expect_position(START)


def test_copies_in_the_cache_of_another_app_are_not_read(table, host, site):
    table.page.goto(host.url + "notices.txt")
    table.page.evaluate(
        """async (names) => {
          const cache = await caches.open("neighbour");
          for (const name of names) await cache.put(name, new Response("<p>Not found"));
        }""",
        [name for name in site if name.endswith((".bin", ".wasm"))],
    )
    table.page.goto(host.url + LINK)
    table.ready().expect_position(START)


@pytest.mark.parametrize("name", ["main.js", "all.css", ".json"])
def test_a_stall_in_the_page_itself_is_reported(table, host, name):
    host.faults = {name: "hangs", "worker.js": "missing"}
    with table.page.expect_request(lambda request: request.url.endswith(name)):
        table.page.goto(host.url + LINK, wait_until="commit")
    table.page.locator("#incomplete").wait_for(state="attached")
    table.page.clock.run_for(31_000)
    expect(table.page.locator("#incomplete")).to_be_visible()
    del host.faults[name]
    table.press("Retry")
    table.expect_message("worker.js")


def test_python_deals_when_the_opening_book_stalls(table, host):
    host.faults["books/alaska.json"] = "hangs"
    with table.page.expect_response("**/books/alaska.json"):
        table.page.goto(host.url, wait_until="commit")
    table.page.clock.run_for(5000)
    assert len(table.ready().columns()[6][1]) == 5


def test_a_hung_download_shows_its_progress_and_can_be_retried(table, host):
    host.faults[".wasm"] = "hangs"
    table.page.goto(host.url + LINK)
    progress = table.page.get_by_role("progressbar")
    expect(progress).to_have_attribute("value", re.compile(r"^0\.[5-8]"))
    for _ in range(5):  # bytes that are still arriving start the wait again
        table.page.clock.run_for(31_000)
    expect(table.page.locator("#loading")).to_contain_text("stalled")
    host.faults.clear()
    table.press("Retry")
    table.ready().expect_position(START)


def test_a_dialog_or_panel_that_cannot_be_fetched_says_so_and_opens_later(table, host):
    host.faults["later.js"] = "half"
    table.page.goto(host.url + "?lesson=groups")
    table.ready()
    expect(table.page.locator("#alert")).to_contain_text(INCOMPLETE)

    host.faults["later.js"] = "hangs"
    with table.page.expect_request("**/later.js?*"):
        table.press("Menu")
    table.page.clock.run_for(30_500)
    expect(table.page.locator("#tip")).to_contain_text(INCOMPLETE)

    host.faults.clear()
    table.menu()
    table.close_dialog()
    table.press("Retry")
    expect(table.page.locator("#exercise")).to_be_visible()
