"""What a first visit fetches, and what the page says when Python does not start."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from alaska_core.deal import deal
from alaska_tools.benchmarks.visits import (
    EARLY_BYTES,
    FIRST_VISIT_BYTES,
    KEPT_IMAGE,
    visit,
    wait_for,
    wait_for_image,
)
from alaska_tools.site.server import BASE

from .table import DESKTOP, Table

LINK = "?game=alaska&deal=2"
START = deal("alaska", 2)


def test_a_first_visit_keeps_to_its_budgets_and_later_ones_start_from_the_device(new_context, host):
    context = new_context(**DESKTOP)
    first = visit(context, host)
    image = wait_for_image(first.page)
    assert first.bytes_before_cards <= EARLY_BYTES
    assert sum(transfer.size for transfer in host.transfers) <= FIRST_VISIT_BYTES
    names = Counter(transfer.name for transfer in host.transfers)
    assert [name for name, times in names.items() if times > 1 or name.endswith(".whl")] == []
    assert [name.rpartition("/")[2] for name in names if "/words/" in name] == ["en.json"]
    assert [name.rpartition("/")[2] for name in names if "/books/" in name] == ["alaska.json"]
    first.page.close()

    # Each start from the image is a first visit to Python, and draws its own deal and id.
    games = []
    for _ in range(2):
        forget_games(context, host.url)
        table = Table(visit(context, host).page)
        assert {transfer.name for transfer in host.transfers} <= {"sw.js"}
        table.choose("May be impossible", "Close")
        shown = table.number.inner_text()
        table.press("New deal")
        expect(table.number).not_to_have_text(shown)
        games.append(json.loads(table.page.evaluate("sessionStorage['alaska-solitaire:journal']")))
        assert wait_for_image(table.page) == image  # one that is refused is made anew
        table.page.close()
    assert games[0]["snapshot"]["id"] != games[1]["snapshot"]["id"]
    assert games[0]["snapshot"]["deal"] != games[1]["snapshot"]["deal"]

    # When a move cannot be saved for want of room, the image gives up its own.
    forget_games(context, host.url)
    page = context.new_page()
    origin = host.url.removesuffix(BASE)
    devtools = context.new_cdp_session(page)
    used = devtools.send("Storage.getUsageAndQuota", {"origin": origin})["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used - 1e6})
    page.goto(host.url + LINK)
    Table(page).ready().play(START, ["QH-2"])
    wait_for(page, f"!(await {KEPT_IMAGE})")
    expect(page.locator("#alert")).to_be_empty()


def forget_games(context, url):
    page = context.new_page()
    what = {"origin": url.removesuffix(BASE), "storageTypes": "indexeddb,local_storage"}
    context.new_cdp_session(page).send("Storage.clearDataForOrigin", what)
    page.close()


@pytest.mark.parametrize("feature", ["WebAssembly", "Worker"])
def test_an_unsupported_browser_is_told_so(new_context, site_url, feature):
    page = new_context().new_page()
    page.add_init_script(f"delete window.{feature}")
    page.goto(site_url)
    expect(page.get_by_text("This browser cannot run the game")).to_be_visible()
    assert page.workers == []


@pytest.mark.parametrize("death", ["setTimeout(() => { throw new Error('lost'); })", "close()"])
def test_play_goes_on_from_the_last_position_when_the_worker_dies(
    new_context, site_url, allow_errors, death
):
    allow_errors()
    table = Table(new_context().new_page())
    table.page.clock.install()
    table.page.goto(site_url + LINK)
    position = table.ready().play(START, ["QH-2"])
    with table.page.expect_worker():
        (worker,) = table.page.workers
        with worker.expect_event("close"):
            worker.evaluate(f"void setTimeout(() => {death})")
        if death == "close()":  # the page hears nothing, until a request goes unanswered
            table.press("Hint")
            table.page.clock.run_for(16_000)
    table.expect_message("had to restart")
    table.ready().expect_position(position)
    table.press("Undo")
    table.expect_position(START)
