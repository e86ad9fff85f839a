"""The guides in a browser, and the ways between them and the game."""

from playwright.sync_api import expect

from alaska_tools.benchmarks.visits import wait_for
from alaska_tools.site.sources import version

from .table import DESKTOP, Table

GUIDE = "guides/en/yukon.html"
KEPT = "navigator.serviceWorker.controller && (await caches.match(location.href))"


def test_they_fit_a_small_phone_and_are_accessible(new_context, site, site_url, axe_source):
    context = new_context(viewport={"width": 320, "height": 568}, java_script_enabled=False)
    page = context.new_page()
    for name in site:
        if name.startswith("guides/") and name.endswith(("russian.html", "odds.html")):
            page.goto(site_url + name)
            assert page.evaluate("document.documentElement.scrollWidth") == 320, name
    page.goto(site_url)
    page.get_by_role("link", name="Yukon Solitär").click()
    expect(page.get_by_role("link", name="Yukon Solitär spielen").first).to_be_in_viewport()

    context = new_context(**DESKTOP)
    context.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: 1})")
    page, requests = context.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    for name, scheme in ((GUIDE, "light"), (GUIDE, "dark"), ("guides/ru/odds.html", "dark")):
        page.emulate_media(color_scheme=scheme)
        page.goto(site_url + name)
        page.evaluate(axe_source)
        assert page.evaluate("axe.run().then(({ violations }) => violations)") == []
    assert [url for url in requests if "/app-" in url] == []  # the browser asks to save data


def test_a_guide_fetches_the_game_and_is_kept_for_reading_offline(new_context, host, allow_errors):
    context = new_context(**DESKTOP)
    page = context.new_page()
    with page.expect_request_finished(lambda request: request.url.endswith(".wasm")):
        page.goto(host.url + GUIDE)
    wait_for(page, KEPT)
    host.transfers.clear()
    page.get_by_role("link", name="Play Yukon").first.click()
    table = Table(page).ready()
    expect(page).to_have_title("Yukon Solitaire")
    wait_for(page, "navigator.serviceWorker.controller?.state === 'activated'")
    fetched = [transfer.name for transfer in host.transfers]
    assert not [name for name in fetched if name.endswith((".wasm", ".bin", ".mjs", ".css"))]
    assert not [name for name in fetched if "/books/" in name]  # the guide fetched Yukon's

    dialog = table.open_dialog("How to play")
    expect(dialog).to_contain_text(f"Version {version()}")
    expect(dialog).to_contain_text("Only Undo brings a card back")
    expect(dialog).to_contain_text("Both red 9s")
    expect(dialog).not_to_contain_text("Walk a run")
    table.press("Alaska")  # its guide was never visited, and is kept from here on
    wait_for(page, "await caches.match('guides/en/alaska.html')")
    allow_errors()
    for fault in ("unavailable", "silent", None):
        host.faults = {".html": fault}
        if not fault:
            host.stop()
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        with context.expect_page() as opened:
            dialog.get_by_role("link", name="The full guide").click()
        guide = opened.value
        expect(guide.get_by_role("heading", level=1)).to_have_text("Alaska Solitaire")
    # A page of the game's own worker would hold up its updates.
    assert guide.evaluate("navigator.serviceWorker.controller.scriptURL").endswith("guides/sw.js")
    table.press("Russian")
    expect(dialog).to_contain_text("The full guide is not on this device yet")
    expect(dialog.get_by_role("link")).to_have_count(0)
    dialog.get_by_text("Licences and credits").click()
    expect(dialog).to_contain_text("Mozilla Public License")

    table.close_dialog()
    table.type_number("Russian 16")
    expect(page).to_have_title("Russian Solitaire")


def test_leaving_a_guide_frees_the_network_for_the_page(new_context, host):
    page = new_context(**DESKTOP, service_workers="block").new_page()
    host.faults = {".wasm": "hangs"}
    with page.expect_response("**/*.wasm"):
        page.goto(host.url + GUIDE)
    # The guide stays, as it does on a slow network until the game's page arrives.
    page.route("**/?game=*", lambda route: route.fulfill(status=204))
    with page.expect_event("requestfailed", lambda request: request.url.endswith(".wasm")):
        page.get_by_role("link", name="Play Yukon").first.click(no_wait_after=True)
