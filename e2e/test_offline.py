"""Installing, playing with no network, and moving from one build to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from alaska_core.deal import deal
from alaska_tools.benchmarks.visits import wait_for, wait_until_kept_offline
from alaska_tools.site.builder import build_site
from alaska_tools.site.sources import WEB

from .table import Table

LINK = "?game=alaska&deal=2"
START = deal("alaska", 2)


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    web = tmp_path_factory.mktemp("next") / "web"
    shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("node_modules"))
    with (web / "main.js").open("a") as file:
        file.write("globalThis.next = true;\n")
    return build_site(web)


@pytest.fixture
def table(new_context, host):
    """A first visit, complete."""
    table = Table.open(new_context(), host.url + LINK)
    wait_until_kept_offline(table.page)
    return table


def app_folder(site):
    return next(name for name in site if name.startswith("app-")).partition("/")[0]


def builds_loaded(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {part for name in names for part in name.split("/") if part.startswith("app-")}


def builds_kept(page):
    return [name.split()[-1] for name in page.evaluate("caches.keys()") if " app-" in name]


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def update(table):
    with table.page.expect_event("load"):
        table.press("Update")
    table.ready()


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_chromium_can_install_it(playwright, chromium_path, site_url, tmp_path):
    launch = playwright.chromium.launch_persistent_context  # a private window cannot install
    with launch(tmp_path, executable_path=chromium_path) as context:
        devtools = context.new_cdp_session(Table.open(context, site_url).page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["scope"] == site_url


def test_it_starts_and_plays_with_the_server_stopped(table, host):
    position = table.play(START, ["QH-2"])
    host.stop()
    forget_http_cache(table.page)
    table.open_dialog("Settings")  # its script has not been loaded before
    table.reload().expect_position(position)
    table.press("Undo")
    table.expect_position(START)


def test_a_link_opens_offline(table, host):
    context = table.page.context
    forget_http_cache(table.page)
    table.page.close()
    context.set_offline(True)
    linked = Table.open(context, host.url + "index.html?game=russian&deal=16")
    linked.expect_position(deal("russian", 16))


def test_it_plays_where_there_is_no_service_worker(new_context, site_url):
    context = new_context()
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    Table.open(context, site_url + LINK).play(START, ["QH-2"])


def test_a_new_version_is_small_is_offered_and_keeps_the_game(table, host, site, next_site):
    table.page.evaluate("""async () => {
        localStorage.setItem("neighbour", "kept");
        for (const name of ["neighbour", `alaska-solitaire ${location.origin}/copy/ pyodide-1`]) {
            await (await caches.open(name)).put("/kept", new Response("kept"));
        }
    }""")
    expect(table.button("Update")).to_have_count(0)
    host.site = next_site
    host.faults = {"/": "half", "index.html": "half"}  # only a copy that is checked may be kept
    host.transfers.clear()
    come_back_to(table.page)
    table.expect_message("A new version is ready.")
    position = table.play(START, ["QH-2"])
    assert builds_loaded(table.page) == {app_folder(site)}

    update(table)
    table.expect_position(position)
    assert builds_loaded(table.page) == {app_folder(next_site)}
    assert sum(transfer.size for transfer in host.transfers) <= 30_000
    wait_for(table.page, f"!(await caches.keys()).join().includes('{app_folder(site)}')")
    assert builds_kept(table.page) == [app_folder(next_site)]
    assert len(table.page.evaluate("caches.keys()")) == 4  # with Pyodide and the two neighbours
    assert table.page.evaluate("localStorage.getItem('neighbour')") == "kept"
    expect(table.button("Update")).to_have_count(0)


def test_a_tab_of_the_old_version_keeps_working_after_another_updates(table, host, site, next_site):
    host.site = next_site
    other = Table.open(table.page.context, host.url + "?game=yukon&deal=1")
    come_back_to(other.page)
    update(other)
    assert builds_loaded(other.page) == {app_folder(next_site)}

    forget_http_cache(table.page)
    table.page.bring_to_front()
    table.open_dialog("Settings")
    table.close_dialog()
    table.play(START, ["QH-2"])
    assert builds_loaded(table.page) == {app_folder(site)}
    update(table)
    assert builds_loaded(table.page) == {app_folder(next_site)}


def test_a_spoilt_update_leaves_the_old_version_whole(table, host, site, next_site):
    host.site = next_site
    for name, fault in (("main.js", "cut"), ("main.js", "replaced"), ("page.txt", "half")):
        host.faults = {name: fault}
        outcome = table.page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            const { installing } = await registration.update();
            await new Promise((resolve) => installing.addEventListener("statechange", resolve));
            return installing.state;
        }""")
        assert outcome == "redundant"
        assert builds_kept(table.page) == [app_folder(site)]

    host.stop()
    forget_http_cache(table.page)
    table.reload().play(START, ["QH-2"])
    assert builds_loaded(table.page) == {app_folder(site)}
    expect(table.button("Update")).to_have_count(0)


def test_caches_that_another_app_deletes_are_filled_again(table, host):
    count = """(await Promise.all((await caches.keys()).map(
        async (name) => (await caches.open(name)).keys()
    ))).flat().filter(({ url }) => !url.endsWith(".image")).length"""
    whole = table.page.evaluate(f"async () => {count}")
    for name in table.page.evaluate("caches.keys()"):
        table.page.evaluate("name => caches.delete(name)", name)
    table.reload()
    wait_for(table.page, f"{count} === {whole}")
    host.stop()
    forget_http_cache(table.page)
    table.reload().expect_position(START)
