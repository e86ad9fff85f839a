import re

from playwright.sync_api import expect

from alaska_core import Limit, solve
from alaska_core.moves import FOUNDATION

from .games import STUCK, after, link
from .screens import misfits
from .storage import played
from .table import DESKTOP, PHONE, Table, centre, winning_line


def panel_of(table):
    return table.page.get_by_role("region", name=re.compile("^Re(view|play)"))


def findings_of(table):
    return table.page.get_by_role("status", name="Findings")


def test_a_phone_shows_the_table_and_the_whole_finding_either_way_up(new_context, site_url):
    table = Table.open(new_context(**PHONE), site_url + link("alaska", 2, STUCK))
    table.button("Review").dblclick()
    findings = findings_of(table)
    expect(findings).to_contain_text(re.compile("Move 15 lost the game. .*9 of spades.*have won"))
    expect(findings).to_contain_text(re.compile("lunder|Bad luck|No blame"))
    expect(findings).not_to_contain_text("Looking")
    table.expect_position(after("alaska", 2, STUCK[:14]))
    for width, height in [(390, 720), (667, 331), (320, 568)]:
        table.page.set_viewport_size({"width": width, "height": height})
        assert misfits(table.page) == []
        assert findings.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 1
        board = table.page.locator("#board").bounding_box()
        assert board["width"] * board["height"] > 0.44 * width * height
    table.press("Show me why")
    expect(panel_of(table)).to_contain_text("Step 1 of")
    table.expect_position(after("alaska", 2, STUCK))
    table.press("Next step")
    expect(panel_of(table)).to_contain_text("Step 2 of")
    assert misfits(table.page) == []
    table.page.go_back()
    expect(findings).to_contain_text("Move 15 lost the game")
    table.press("Show me why")
    table.press("Next step")
    expect(panel_of(table)).to_contain_text("Step 2 of")
    table.reload()
    table.page.locator("#board").click(position={"x": 5, "y": 5})
    for step in range(3, 12):
        if table.button("Next step").is_visible():
            table.page.keyboard.press("ArrowRight")
            expect(panel_of(table)).to_contain_text(f"Step {step} of")
    expect(findings).to_contain_text("gets free")
    table.press("Done")
    expect(findings).to_contain_text("Move 15 lost the game")
    table.press("Lesson")
    expect(table.page.locator("#exercise")).to_contain_text("Lesson")
    table.at_rest().go_back()
    expect(findings).to_contain_text("Move 15 lost the game")


def test_review_by_keyboard_a_variation_the_switches_and_a_retry(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))
    table.take_up("alaska", 2, STUCK)
    table.press("Why")
    before = after("alaska", 2, STUCK[:14])
    table.expect_position(before)
    expect(findings_of(table)).to_contain_text(re.compile("Move 15 lost the game. (The|A)"))
    slider = table.page.get_by_role("slider")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("^Lost"))
    expect(table.button("Show me the win")).to_be_hidden()
    slider.press("ArrowLeft")

    table.press("Rate moves")
    expect(table.card("9S")).to_have_accessible_name(re.compile(r"7 \(losing\)"))
    other = str(solve(before).moves[0])
    table.play(before, [other])
    expect(findings_of(table)).to_contain_text("From here the game can be won")
    table.page.keyboard.press("ArrowLeft")  # the pointer left the focus on a card
    expect(findings_of(table)).to_contain_text("Move 15 lost the game")
    table.press("Played: 9 of spades to column 7")
    table.expect_position(after("alaska", 2, STUCK))
    table.press("Previous move")
    table.press("Show me the win")
    expect(panel_of(table)).to_contain_text("not played")
    slider.press("Escape")
    expect(findings_of(table)).to_contain_text("Move 15 lost the game")
    slider.press("Escape")
    expect(panel_of(table)).to_be_hidden()
    table.expect_position(after("alaska", 2, STUCK))

    table.press("Why")
    table.expect_position(before)
    table.press("Play from here")
    table.expect_message("practice game")
    table.expect_position(before)


def test_a_win_shows_its_crossroads_and_the_loss_that_was_taken_back(
    new_context, site_url, axe_source
):
    table = Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))
    game = played("alaska", 2, STUCK)
    game.undo()
    *moves, last, _ = solve(game.position, Limit(nodes=100_000)).moves
    for move in moves:
        game.play(move)
    game.play(next(move for move in game.position.legal_moves if move.target != FOUNDATION))
    game.play(last)
    table.take_up_game(game)
    table.press("Auto-finish")
    expect(table.dialog("You won")).to_be_visible()
    table.press("Review")
    expect(findings_of(table)).to_contain_text("9 of spades to column 7 would have lost")
    table.press("Go to move 15")
    table.expect_position(after("alaska", 2, STUCK[:14]))
    expect(findings_of(table)).to_contain_text(re.compile("Crossroads|Here too"))
    expect(panel_of(table)).to_contain_text("Before move 15")
    expect(table.button("Show me why")).to_be_visible()
    expect(table.button("Taken back: 9 of spades to column 7")).to_be_visible()
    table.page.evaluate(axe_source)
    violations = table.page.evaluate("axe.run('#replay').then((found) => found.violations)")
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    table.page.locator(".score li").nth(2).click()
    table.expect_position(after("alaska", 2, STUCK[:3]))
    expect(findings_of(table)).to_contain_text(re.compile(r"It took \d+ moves.* par"))
    table.press("Next shortcut")
    expect(findings_of(table)).to_contain_text("Shortcut 1 of")


def test_a_shared_win_survives_a_reload_and_offers_its_deal(new_context, site_url):
    moves, start = winning_line("russian", 16), after("russian", 16, [])
    table = Table.open(new_context(**DESKTOP), site_url + link("russian", 16, moves))
    table.reload()
    expect(panel_of(table)).to_contain_text("The start")
    expect(findings_of(table)).to_contain_text(f"A win in {len(moves)} moves")
    expect(findings_of(table)).to_contain_text(re.compile("counts as helped.*its own suit"))
    table.press("Play")
    expect(panel_of(table)).to_contain_text(re.compile(r"Move ([2-9]|\d\d) of"))
    table.press("Pause")
    expect(table.button("Play")).to_be_visible()
    table.press("Go to the start")
    table.expect_position(start)
    table.press("Play this deal")
    expect(panel_of(table)).to_be_hidden()
    table.play(start, moves[:1])

    table.type_number(site_url + link("alaska", 1, ["4D-1"]))
    table.press("Review")
    expect(panel_of(table)).to_contain_text("could not be won from the start")
    expect(panel_of(table)).to_contain_text("10 of spades lies on every card that it needs")


def test_each_press_of_hint_says_more_and_plays_nothing(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))
    notice = table.page.locator("#notice")
    table.set("Nudge first", True)
    table.press("Hint")
    expect(notice).to_contain_text(re.compile("Look at the.*Hints look at the face-down cards"))
    table.press("Hint")
    expect(notice).to_contain_text("This leads to a win")
    expect(notice).not_to_contain_text("Hints see")
    expect(notice.get_by_role("img", name="Seeing the face-down cards")).to_be_visible()
    table.press("Hint")
    expect(notice).to_contain_text("The plan")
    table.page.mouse.click(*centre(table.page.locator("#board")))
    table.expect_position(after("alaska", 2, []))
    table.expect_moves(0)


def test_a_long_deal_number_keeps_the_title_to_two_lines(new_context, site_url):
    table = Table.open(new_context(**PHONE), site_url + "?game=alaska&deal=12069819#moves=4C-4")
    table.press("Review")
    title = table.page.get_by_role("heading", name="Review · Alaska #12069819")
    lines = "(h) => Math.round(h.clientHeight / parseFloat(getComputedStyle(h).lineHeight))"
    for width in (360, 390, 460):
        table.page.set_viewport_size({"width": width, "height": 664})
        assert title.evaluate(lines) <= 2
        assert misfits(table.page) == []
