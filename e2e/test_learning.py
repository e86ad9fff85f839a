"""Lessons and puzzles on the real page."""

import re

import pytest
from playwright.sync_api import Locator, expect

from alaska_core import Move, puzzles, solve
from alaska_core.deal import deal
from alaska_core.learn.exercises import LessonExercise
from alaska_core.learn.lessons import lesson_of, lessons_of
from alaska_core.learn.puzzles import by_length
from alaska_tools.benchmarks.visits import wait_until_kept_offline

from .screens import misfits
from .table import DESKTOP, PHONE, Table, card_name

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}


def panel(table):
    return table.page.locator("#exercise")


def expect_told(table, text):
    expect(panel(table).get_by_role("status")).to_contain_text(text)


def open_puzzles(table, game):
    table.open_dialog("Journey")
    table.press(game)
    expect(table.button(game)).to_have_attribute("aria-pressed", "true")
    table.press("Puzzles")


def play_by_keys(table, position, move):
    """In a puzzle Enter, like a tap, only selects a card."""
    table.card(move[:2]).focus()
    table.page.keyboard.press("f" if move[-1] == "F" else "Enter")
    if move[-1] != "F":
        expect(table.card(move[:2])).to_have_attribute("aria-pressed", "true")
        table.page.keyboard.press(move[-1])
    table.expect_position(position.after(move))
    return position.after(move)


def test_a_newcomer_wins_a_tiny_game_and_takes_the_course(new_context, site_url, axe_source):
    table = Table.open(new_context(**SMALL_PHONE), site_url)
    page, dealt = table.page, table.columns()
    assert not page.evaluate("performance.getEntries().some(({name}) => /puzzles/.test(name))")
    page.evaluate(axe_source)

    def check():
        assert misfits(page) == []
        assert page.evaluate("axe.run().then(({violations}) => violations.map((v) => v.id))") == []

    table.press("Teach me")
    tiny, *course = lessons_of("alaska")
    table.expect_position(tiny.position)
    expect_told(table, "Drag the Queen of hearts home, or just tap it.")
    check()
    table.card("QH").click()
    position = table.play(tiny.position.after("QH-F"), ["KH-F"])
    expect_told(table, "So turn a card")
    table.play(position, ["QS-6", "JS-F", "QS-F", "KS-F"])
    expect_told(table, "You won!")
    table.press("Next lesson")
    table.expect_position(course[0].position)
    table.play(course[0].position, ["TH-4"])
    expect_told(table, "the 10 of hearts lies on top of the 9 of hearts")
    check()
    table.press("Take it back")
    for number, lesson in enumerate(course, 2):
        table.expect_position(lesson.position)
        expect(panel(table)).to_contain_text(f"Lesson {number} of 9")
        table.play(lesson.position, map(str, LessonExercise(lesson).solution))
        if number == 2:
            expect(table.button("Play a real deal")).to_have_class("primary")
        if lesson != course[-1]:
            table.press("Next lesson")
    expect_told(table, "Well done! You have finished")
    check()
    table.press("Journey")
    expect(table.dialog("Journey").get_by_role("button", name=". Done")).to_have_count(9)
    check()
    table.close_dialog()
    table.at_rest().go_back()
    expect(panel(table)).to_have_count(0)
    assert table.columns() == dealt
    expect(page).to_have_url(site_url)

    table.open_dialog("How to play")
    table.press("Yukon")
    table.press("Lesson: Your first win")
    table.expect_position(lesson_of("yukon-first").position)
    table.reload()
    for lesson, onward in zip(
        lessons_of("yukon"), ("Next lesson", "Play a real deal"), strict=False
    ):
        table.expect_position(lesson.position)
        table.play(lesson.position, map(str, LessonExercise(lesson).solution))
        table.press(onward)
    expect(page.locator("#score")).to_contain_text(re.compile("Yukon #.*Easy · Stop 1"))
    expect(page.locator("#welcome")).to_be_empty()


@pytest.mark.parametrize("press", [Locator.click, lambda button: button.press("Enter")])
def test_next_lesson_works_while_the_cards_still_celebrate(new_context, site_url, press):
    context = new_context(viewport=DESKTOP["viewport"])
    # The celebration must not end by itself, or the press would only have waited for that.
    context.add_init_script("""const later = setTimeout;
      window.setTimeout = (then, ms) => (Math.round(ms) === 3000 ? 0 : later(then, ms));""")
    table = Table.open(context, site_url + "?lesson=first-game")
    table.expect_position(start := lesson_of("first-game").position)
    table.play(start, map(str, solve(start).moves))
    expect(table.page.locator(".curtain")).to_have_count(1)
    press(table.button("Next lesson"))
    table.expect_position(lesson_of("groups").position)
    expect(table.page.locator(".curtain")).to_have_count(0)


def test_puzzles_offline_and_by_keyboard(new_context, host):
    context = new_context(**DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    table = Table.open(context, host.url + "?game=alaska&deal=2")
    page, keys = table.page, table.page.keyboard
    game = table.play(deal("alaska", 2), ["QH-2"])
    wait_until_kept_offline(page)
    context.set_offline(True)

    open_puzzles(table, "Russian")
    for puzzle in puzzles("russian")[:2]:
        table.expect_position(position := puzzle.position)
        for move in puzzle.solution:
            position = play_by_keys(table, position, str(move))
        expect_told(table, "Solved!")
        if puzzle == puzzles("russian")[1]:
            expect_told(table, "Level 2! Your puzzles now take 3 moves.")
        table.button("Next puzzle").press("Enter")
    expect_told(table, "Turn a card in 3 moves.")
    expect(panel(table)).to_contain_text("Level 2 of 9 · 2 in a row")
    expect(panel(table)).to_be_focused()

    puzzle = by_length("russian")[3][0]
    keys.press("h")
    expect_told(table, f"Look at the {card_name(str(puzzle.solution[0])[:2])}.")
    keys.press("c")
    table.expect_message("not for a lesson or a puzzle")
    table.press("Share this puzzle")
    table.expect_message("copied")
    link = page.evaluate("navigator.clipboard.readText()").split()[-1]
    assert puzzle.id in link and link == page.url

    table.button("Solution").press("Enter")
    expect(panel(table)).to_contain_text("Level 1 of 9 · 0 in a row")
    for count in (1, 2, 3):
        expect_told(table, f"Move {count} of 3")
        keys.press("Enter")
    solved = puzzle.position.after_all(puzzle.solution)
    table.expect_position(solved)
    table.press("Play on from here")
    table.expect_message("practice")
    table.expect_position(solved)
    table.press("Previous game")
    table.expect_position(game)

    table.at_rest().goto(link.replace(puzzle.id, puzzle.id[:-1]))
    table.ready().expect_message("is cut short, mistyped or from another game")
    table.expect_position(game)


def test_a_blunder_comes_back_as_a_puzzle(new_context, site_url):
    table = Table.open(new_context(**PHONE), site_url + "?game=russian&deal=36852")
    start, moves = deal("russian", 36852), ["AH-F", "5C-3", "KH-1", "2H-6", "4C-3", "JS-5"]
    table.play(start, moves, table.swipe)
    table.menu("Review")
    expect(table.page.locator("#replay")).to_contain_text(re.compile("blunder", re.I))
    table.page.keyboard.press("Escape")
    table.open_dialog("Journey")
    table.press("My mistakes")
    table.press("Put 1 mistake right")
    expect_told(table, "Find a move after which you can still win.")
    table.play(start.after_all(map(Move.parse, moves[:4])), moves[4:5], table.swipe)
    expect_told(table, re.compile(r"The 4 of clubs .* After that move the game cannot be won\."))
    table.press("Solution")
    table.press("Next move")
    expect_told(table, "After that move you can still win.")
    table.press("Journey")
    table.press("My mistakes")
    expect(table.dialog("Your own mistakes")).to_contain_text("The next comes back on")
