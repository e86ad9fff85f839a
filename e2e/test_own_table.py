"""Help with a game that is played elsewhere."""

import re

from playwright.sync_api import expect

from alaska_core import View
from alaska_core.cards import NAMES
from alaska_core.catalogue.levels import graded
from alaska_core.deal import deal

from .games import link
from .table import CARDS_BY_NAME, DESKTOP, PHONE, Table, card_name

STEP = re.compile(r"Move the (\w+ of \w+) from column \d .*?(?:column (\d)|foundation)")


def question(table):
    return table.page.get_by_role("group", name=re.compile("^Which card"))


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
    position = deal("russian", graded("russian", "gentlest")[0])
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
    table.press("Close your table")
    assert table.statistics("Russian") == {}


def test_keys_a_paste_and_reloads_leave_the_game_alone(new_context, site_url):
    table, start = (
        Table.open(new_context(**DESKTOP), site_url + link("yukon", 1)),
        deal("alaska", 2),
    )
    keys, text = table.page.keyboard, table.page.locator("#own-text")
    table.menu("Your own table")
    table.field("Game on your table").select_option("alaska+any-card")
    table.page.locator("#own").focus()
    keys.type("8d\n4s 8D")
    expect(text).to_contain_text("The 8 of diamonds is in column 1 already")
    table.reload()
    expect(table.page.locator("#own")).to_contain_text("Alaska · Any card · 23 of 52 cards")

    field = table.field("Type a card")
    field.fill("??KS/KH/////")
    field.press("Enter")
    expect(text).to_contain_text("only 3 of the 52 cards")
    field.fill(str(View.of(start)))
    field.press("Enter")
    table.expect_position(start)
    table.drag("9D-1")
    expect(question(table)).to_be_visible()
    keys.type("2c")
    table.press("Undo")
    table.expect_position(start)
    table.press("Close your table")
    table.expect_position(deal("yukon", 1))

    table.at_rest().goto(f"{site_url}?view={View.of(start).for_link()}&game=alaska")
    table.ready().drag("QH-2")
    expect(question(table)).to_be_visible()
    table.press("Close your table")

    table.reload().menu("Your own table")
    expect(table.page.locator("#own")).to_contain_text("20 cards not known")
    table.drag("9D-1")
    expect(table.card("2C")).to_be_visible()
    table.page.locator("#own").get_by_role("button", name="Can I still win?").click()
    expect(text).to_contain_text("Not sure")
