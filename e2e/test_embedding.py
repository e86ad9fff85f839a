"""The game away from a tab of its own: in another site's frame, and as an installed app."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from alaska_core.deal import deal
from alaska_core.records.friend_links import FriendLink
from alaska_core.records.stars import Score
from alaska_tools.site.server import SiteServer
from alaska_tools.site.sources import CHECKOUT

from .conftest import QUICK_START
from .table import DESKTOP, Table, centre

START = deal("alaska", 2)


def documented_frame(url):
    manual = (CHECKOUT / "docs/hosting.md").read_text(encoding="utf-8")
    (frame,) = re.findall(r"<iframe.*?</iframe>", manual, re.DOTALL)
    (sandbox,) = re.findall(r"`(allow-scripts .*?)`", manual)
    frame = frame.replace("<iframe", f'<iframe sandbox="{sandbox}"')
    return frame.replace("https://USER.github.io/REPOSITORY/", url)


@pytest.mark.parametrize("blocked", [False, True], ids=["kept", "blocked"])
def test_it_plays_in_a_frame_of_another_site(
    playwright, chromium_path, site_url, tmp_path, blocked
):
    # The player's own setting, "Block third-party cookies", which blocks all of a frame's storage.
    settings = {"profile": {"cookie_controls_mode": int(blocked)}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(settings))
    outer = f'<!doctype html><link rel="icon" href="data:,">{documented_frame(site_url)}'
    with (
        SiteServer({"index.html": outer.encode()}) as other,
        playwright.chromium.launch_persistent_context(
            tmp_path, executable_path=chromium_path, args=QUICK_START, **DESKTOP
        ) as context,
    ):
        errors = []
        context.on("weberror", lambda event: errors.append(event.error))
        page = context.pages[0]
        page.goto(other.url.replace("127.0.0.1", "localhost"))

        def framed():
            return Table(page.locator("iframe").element_handle().content_frame()).ready()

        table = framed()
        table.expect_position(START)
        if blocked:
            assert table.page.evaluate("() => { try { localStorage } catch { return true } }")
            table.expect_message("This browser is not saving")
        ends = centre(table.card("QH")), centre(table.target("QH-2"))
        Table(page).drag_between(*ends)
        table.expect_position(START.after("QH-2"))
        page.keyboard.press("u")
        table.expect_position(START)
        table.press("Redo")
        table.expect_position(START.after("QH-2"))
        table.menu()
        expect(table.button("Install")).to_have_count(0)
        table.close_dialog()

        page.reload()
        framed().expect_position(START if blocked else START.after("QH-2"))
        assert errors == []


def test_a_link_opens_in_the_window_of_the_installed_game(
    playwright, chromium_path, site_url, tmp_path
):
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=chromium_path, args=QUICK_START, **DESKTOP
    ) as context:
        devtools = context.new_cdp_session(context.pages[0])
        app = {"manifestId": site_url}
        devtools.send("PWA.install", app | {"installUrlOrBundleUrl": site_url})
        devtools.send("PWA.changeAppUserSettings", app | {"displayMode": "standalone"})
        with context.expect_page() as opened:
            devtools.send("PWA.launch", app | {"url": site_url + "?game=alaska&deal=2"})
        table = Table(opened.value).ready()
        position = table.play(START, ["QH-2"])
        table.page.evaluate("window.same = true")

        devtools.send("PWA.launch", app | {"url": site_url + "?game=russian&deal=16"})
        table.expect_position(deal("russian", 16))
        devtools.send("PWA.launch", app | {"url": site_url + "?game=alaska&deal=2"})
        table.expect_position(position)
        friends_day = FriendLink(
            date(2026, 12, 1), "a" * 12, "Ann", (Score(1, 99, 9000),) + (None,) * 3
        )
        devtools.send("PWA.launch", app | {"url": site_url + str(friends_day)})
        expect(table.dialog("Today").get_by_role("table").first).to_contain_text("Ann")
        table.close_dialog()
        assert table.page.evaluate("window.same")

        # A link goes to the window that was used last, so nothing may open a second.
        rules = table.open_dialog("How to play")
        rules.get_by_text("Licences and credits").click()
        expect(rules).to_contain_text("MIT License")
        rules.get_by_role("link", name="The full guide").click()
        table.page.wait_for_url("**/guides/en/alaska.html")
        devtools.send("PWA.launch", app | {"url": site_url + "?game=russian&deal=16"})
        table.ready().expect_position(deal("russian", 16))
        assert [page for page in context.pages if page.url.startswith(site_url)] == [table.page]


def test_closing_a_lesson_in_a_frame_leaves_the_outer_page_where_it_is(new_context, host, site):
    frame = '<iframe src="./?lesson=groups" width="900" height="700"></iframe>'
    host.site = site | {"outer.html": f'<link rel="icon" href="data:,">{frame}'.encode()}
    page = new_context(**DESKTOP, service_workers="block").new_page()
    page.goto(host.url + "outer.html")
    inner = Table(page.frames[1]).ready().page
    expect(inner.locator("#exercise")).to_be_visible()
    page.evaluate("history.pushState(null, '', '#comments')")
    inner.locator("#exercise").press("Escape")
    expect(inner.locator("#exercise")).to_be_hidden()
    Table(inner).menu()  # by now a step back would have been taken
    assert page.url.endswith("#comments")


def test_a_launch_that_is_delivered_again_at_a_reload_is_not_followed(new_context, host):
    context = new_context(**DESKTOP, service_workers="block")
    launch = host.url + "?game=alaska&deal=2"
    # As in Chrome before 146.
    context.add_init_script(f"""if (!location.href.includes("guides"))
    Object.defineProperty(window, "launchQueue", {{ value: {{
      setConsumer: (consumer) => (window.launch = consumer)({{ targetURL: "{launch}" }}),
    }} }})""")
    table = Table.open(context, launch)
    table.page.evaluate("targetURL => launch({ targetURL })", host.url + "?game=russian&deal=16")
    table.expect_position(deal("russian", 16))
    table.reload().play(deal("russian", 16), ["JH-6"])

    table.page.evaluate("targetURL => launch({ targetURL })", host.url + "guides/en/odds.html")
    expect(table.page).to_have_title(re.compile("^How often"))
