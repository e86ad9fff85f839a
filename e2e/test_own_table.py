"""Help with a game that is played elsewhere."""

import re
from pathlib import Path

from playwright.sync_api import expect

from alaska_core import View, journey
from alaska_core.cards import NAMES
from alaska_core.deal import deal

from .games import link
from .table import CARDS_BY_NAME, DESKTOP, PHONE, Table, card_name

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
STEP = re.compile(r"Move the (\w+ of \w+) from column \d .*?(?:column (\d)|foundation)")


def question(table):
    return table.page.get_by_role("group", name=re.compile("^(Which card|All 52)"))


def on_table(table, card):
    return table.card(card).and_(table.page.locator("#board button"))


def name_card(table, card):
    question(table).get_by_role("button", name=card_name(NAMES[card]), exact=True).tap()


def follow_hint(table, position):
    """Keys press the buttons, as a tap just after another at the same spot would be dropped."""
    table.button("Hint").press("Enter")
    expect(table.button("I have done that")).to_be_visible()
    for card, column in STEP.findall(table.page.locator("#own-text").text_content()):
        position = position.after(f"{CARDS_BY_NAME[card]}-{column or 'F'}")
    table.button("I have done that").press("Enter")
    return position


def test_a_listed_deal_is_set_up_by_taps_and_won_from_hints(new_context, site_url):
    position = deal("russian", journey("russian")[0][0])
    context = new_context(**PHONE, reduced_motion="reduce")
    table = Table.open(context, site_url + "?game=russian&view=")
    for card in b"".join(View.of(position).columns):
        name_card(table, card)
    table.expect_position(position)
    while not position.won:
        before, position = position, follow_hint(table, position)
        if 0 < sum(position.hidden) < sum(before.hidden):
            column = next(at for at in range(7) if position.hidden[at] < before.hidden[at])
            expect(question(table)).to_have_accessible_name(re.compile(f"column {column + 1}"))
            offered = question(table).get_by_role("button", disabled=False)
            expect(offered).to_have_count(sum(before.hidden))
            name_card(table, position.columns[column][-1])
        table.expect_position(position)
    expect(table.page.locator("#own-text")).to_contain_text("Won!")

    table.press("Review")
    expect(table.page.locator("#replay")).to_be_visible()
    table.page.keyboard.press("Escape")
    table.press("Enter the next game")
    expect(question(table)).to_have_accessible_name("Which card is next in column 1?")
    table.press("Close your table")
    assert table.statistics("Russian") == {}


def test_typed_and_pasted_tables_are_kept_and_leave_the_game_alone(new_context, site_url):
    context, start = new_context(**DESKTOP, permissions=["clipboard-write"]), deal("alaska", 2)
    table = Table.open(context, site_url + link("yukon", 1))
    page = table.page
    keys, text, panel = page.keyboard, page.locator("#own-text"), page.locator("#own")
    field = table.field("Type a card")

    # The table of the last release opens, and a card that lies face down again is corrected.
    stored = (FIXTURES / "own-table-1.json").read_text()
    page.evaluate("(text) => localStorage.setItem('alaska-solitaire:own-table', text)", stored)
    table.reload().menu("Your own table")
    expect(on_table(table, "2C")).to_be_visible()
    assert page.evaluate("localStorage['alaska-solitaire:own-table']") is None
    table.press("Undo")
    table.press("Correct a card")
    expect(text).to_contain_text("Which card is wrong?")
    above = on_table(table, "9D").bounding_box()
    page.mouse.click(above["x"] + 10, above["y"] - 8)
    expect(text).to_contain_text("in place of the 2 of clubs")
    keys.type("three of clubs\n")
    table.press("Start")
    expect(question(table)).to_be_hidden()
    table.drag("9D-1")
    expect(on_table(table, "3C")).to_be_visible()

    table.press("New deal")
    expect(panel).to_contain_text("21 of 52 cards")
    table.field("Game on your table").select_option("alaska+any-card")
    keys.type("ace of hearts\n")
    expect(on_table(table, "AH")).to_be_visible()
    keys.type("ah\n")
    expect(text).to_contain_text("The Ace of hearts is in column 1 already")
    expect(field).to_have_value("ah")
    table.reload()
    expect(panel).to_contain_text("Alaska · Any card · 22 of 52 cards")

    slip = str(start).replace("8D", "KH").replace("/", "\n")
    page.evaluate("(text) => navigator.clipboard.writeText(text)", slip)
    field.press("ControlOrMeta+V")
    expect(text).to_contain_text(re.compile("There twice: King of hearts.*Missing: 8 of diamonds"))
    expect(on_table(table, "KH")).to_have_count(2)
    expect(field).to_have_value(re.compile("^KH\n"))
    field.fill(str(View.of(start)).replace("JH", ""))
    keys.press("Enter")
    expect(text).to_contain_text("Which card is next in column 7?")
    field.fill("jh")
    keys.press("Enter")
    expect(text).to_have_text(re.compile(r"^\s*All 52 are there"))
    keys.type(f"{View.of(start)}\n")
    expect(question(table)).to_be_hidden()
    table.expect_position(start)
    table.drag("9D-1")
    expect(question(table)).to_be_visible()
    keys.type("4 diamonds")
    expect(field).to_have_value("4 diamonds")
    panel.get_by_role("button", name="4 of diamonds", exact=True).first.click()
    expect(on_table(table, "4D")).to_be_visible()

    page.evaluate("() => { navigator.share = async ({ text }) => (document.body.title = text); }")
    table.press("Share this table")
    expect(page.locator("body")).to_have_attribute(
        "title", re.compile("^Here is my table in Alaska")
    )

    table.press("New deal")
    expect(field).to_be_focused()
    keys.press("Escape")
    table.expect_position(deal("yukon", 1))
    table.menu("Unfinished games")
    rows = table.dialog("Unfinished games").get_by_role("button", name=re.compile("^Alaska.*table"))
    expect(rows).to_have_count(4)
    expect(rows.filter(has_text="22 of 52 cards")).to_have_count(1)
    rows.first.click()
    expect(on_table(table, "4D")).to_be_visible()


def test_a_phone_shows_all_that_it_plays_and_all_that_is_typed(new_context, site_url):
    cards = "KSKDTCJCQC2HAH4D3DJD/7H/xx8H9HQS7D3H4H5H6H/xxxx9DTDQHJHTH/xxJSTS9S/6D5D/KChome9C2D7S"
    context = new_context(**PHONE | {"viewport": {"width": 390, "height": 664}}, locale="fr")
    table = Table.open(context, f"{site_url}?game=alaska&view={cards}")
    page, panel = table.page, table.page.locator("#own")
    page.locator("[data-command=hint]").tap()
    steps, done = page.locator("#own-text li"), page.locator("#own-text button")
    expect(steps.first).to_be_visible()
    for shown in (*steps.all(), done):
        expect(shown).to_be_in_viewport(ratio=0.99)
    count = steps.count()
    done.tap()
    expect(steps.first).to_be_visible()
    assert 1 < count < 9
    for _ in range(count):
        expect(page.locator("[data-command=undo]")).not_to_have_attribute("aria-disabled", "true")
        page.locator("[data-command=undo]").press("Enter")
    expect(page.locator("[data-command=undo]")).to_have_attribute("aria-disabled", "true")

    page.locator("[data-command=newDeal]").tap()
    field = panel.get_by_role("textbox")
    field.tap()
    page.set_viewport_size({"width": 390, "height": 330})  # The keyboard has the rest.
    for count, typed in enumerate(("7p", "Rc", "as de carreau"), 22):
        page.keyboard.type(typed)
        understood = panel.locator(".typing .primary")
        for shown in (field, understood, page.locator("#own-text")):
            expect(shown).to_be_in_viewport(ratio=0.99)
        page.keyboard.press("Enter") if typed == "7p" else understood.tap()
        expect(panel).to_contain_text(f"{count} sur 52")
        expect(field).to_be_focused()
    for name in ("7 de pique", "Roi de cœur", "As de carreau"):
        expect(page.locator("#board").get_by_role("button", name=name)).to_be_visible()
