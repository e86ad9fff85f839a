"""The reader of links under Pyodide, through the address and the deal field."""

from urllib.parse import quote

from playwright.sync_api import expect

from alaska_core.deal import deal

from .games import after, link
from .table import DESKTOP, Table


def test_nothing_is_done_to_a_links_game_before_it_is_seen(new_context, site_url):
    context, held, holding = new_context(**DESKTOP), [], True
    context.route("**/core.bin", lambda route: held.append(route) if holding else route.continue_())
    table = Table(context.new_page())
    table.page.goto(site_url + link("russian", 16))
    table.expect_message("Opening Russian #16")
    for key in "hn":
        table.page.keyboard.press(key)
    table.expect_message("still loading")
    holding = False  # The request may not have come yet.
    for route in held:
        route.continue_()
    table.ready().expect_position(deal("russian", 16))


def test_links_are_read_as_they_arrive_or_refused_by_name(new_context, site_url):
    address = f"{site_url}?game=russian&amp;deal=1%0A6%23moves=JH-6,%20J♠–1”."  # noqa: RUF001
    table = Table.open(new_context(**DESKTOP), address)
    table.expect_position(after("russian", 16, ["JH-6", "JS-1"]))

    table = Table.open(table.page.context, site_url)
    table.type_number("Yukon Solitaire: \uff11\uff17")
    table.expect_position(deal("yukon", 17))
    table.type_number("[this](https://example.org/?q=" + quote("?game=yukon&deal=18") + ")!")
    table.expect_position(deal("yukon", 18))
    for text, refusal in (
        ("?deal=1 6", "has a gap at"),
        ("KSKS//////", "is in that position twice"),
        ("no " * 40 + "x", "is not a deal number"),
    ):
        table.type_number(text)
        expect(table.dialog("Choose a game")).to_contain_text(refusal)
    expect(table.field("Deal number (seed)")).to_have_attribute("aria-invalid", "true")
    table.expect_position(deal("yukon", 18))
