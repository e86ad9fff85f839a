"""A game whose face-down cards are learnt as they turn, and its dialogue in the terminal."""

import json
import re

import pytest

from alaska_core import IllegalMoveError, Move, View
from alaska_core.cards import NAMES, parse_card
from alaska_core.catalogue.levels import graded
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError
from alaska_core.game.links import Link
from alaska_core.game.own_table import OwnTable, Slot
from alaska_core.layout import Layout
from alaska_core.moves import FOUNDATION, parse_moves
from alaska_core.solver import decide
from alaska_tools.cli import main

SMALL = "????KS/??KH/QH//// home KC KD 10H 10S"  # JH, JS and QS are face down
JH, JS, QH, QS = map(parse_card, ("JH", "JS", "QH", "QS"))


def small(moves=""):
    table = OwnTable("russian", Layout.read(SMALL))
    for move in parse_moves(moves):
        table.play(move)
    return table


@pytest.mark.parametrize("variant", ["alaska", "yukon+any-card"])
def test_a_whole_game_is_learnt_card_by_card(variant):
    start = position = deal(variant, 2)
    table, asked, win = OwnTable(variant, View.of(start).layout), 0, decide(start).moves
    for move in win:
        table.play(move)
        position = position.after(move)
        if slot := table.asking:
            assert (table.start, table.view.turning) == (None, slot.column)
            assert table.left == table.view.unseen()
            table.name(slot, position.columns[slot.column][-1])
            asked += 1
        assert table.view == View.of(position)
    assert (asked, table.start, tuple(table.moves)) == (20, start, win)


def test_play_waits_for_the_card_and_a_refusal_changes_nothing():
    table = small("KS-4")
    for code, refused in [
        ("table-needs-card", lambda: table.play(Move.parse("QH-2"))),
        ("table-card-named", lambda: table.name(table.asking, QH)),
        ("card-home", lambda: table.name(table.asking, parse_card("AS"))),
    ]:
        with pytest.raises(AlaskaError) as refusal:
            refused()
        assert refusal.value.code == code
        assert (table.asking, table.left, len(table.moves)) == (Slot(0, 1), [JH, JS, QS], 1)
    with pytest.raises(IllegalMoveError, match="face down"):
        small("JS-F")


def test_undo_keeps_what_was_learnt():
    table = small("KS-4")
    assert table.undo() and not table.asking and table.redo() and table.asking
    table.name(table.asking, QS)
    assert table.undo() and not table.undo()
    assert (table.view, table.left) == (small().view, [JH, JS])
    table.play(Move.parse("KS-5"))
    assert (table.asking, table.view.columns[0], table.redo()) == (None, bytes([QS]), False)


def test_known_cards_are_named_ahead_and_the_last_fills_itself_in():
    table = small()
    table.name(Slot(1, 0), JH)
    assert table.start is None
    table.name(Slot(0, 0), JS)
    assert (str(table.start), table.left) == ("jsqsKS/jhKH/QH////", [])
    table.name(Slot(0, 0), QS)
    assert str(table.start) == "qsjsKS/jhKH/QH////"
    table.forget(Slot(0, 0))
    assert (table.start, table.left) == (None, [JS, QS])


def test_a_correction_keeps_the_moves_that_are_still_legal():
    table = small("KS-4")
    table.name(table.asking, QS)
    for move in parse_moves("QH-2 QS-4"):
        table.play(move)
    table.name(Slot(0, 1), JS)
    assert table.moves == parse_moves("KS-4 QH-2")
    assert str(table.view).startswith("??JS/??KHQH//KS/")


def test_a_correction_to_a_card_that_shows_swaps_the_two_and_their_moves():
    table = small("KS-4")
    table.name(Slot(0, 2), parse_card("KH"))
    assert table.moves == parse_moves("KH-4")
    assert str(table.view).startswith("????/??KS/QH/KH/")


@pytest.fixture
def follow(monkeypatch, capsys):
    def follow(words, answer):
        """`answer` is given all that was printed since the last question."""

        def ask(question):
            said.append(capsys.readouterr().out + question)
            return answer(said[-1])

        said = []
        monkeypatch.setattr("builtins.input", ask)
        assert main(["hint", "--follow", *words]) == 0
        return [*said, capsys.readouterr().out]

    return follow


def test_someone_with_real_cards_wins_by_doing_as_they_are_told(follow):
    position = deal("russian", graded("russian", "easy")[0])
    card = r"the (\w+) of (\w)\w+"
    step = rf"Move {card} from column (\d)(?:, with the (\d+|card)(?: cards)? on it,)? (.*)\."

    def answer(said):
        nonlocal position
        for rank, suit, source, riders, where in re.findall(step, said):
            moved = position.columns[int(source) - 1][-1 - int(riders.replace("card", "1") or 0)]
            assert moved == parse_card((rank if rank == "10" else rank[0]) + suit)
            target = FOUNDATION if "foundation" in where else int(where[-1]) - 1
            position = position.after(Move(moved, target))
        column = re.search(r"column (\d)\? $", said)
        return NAMES[position.columns[int(column[1]) - 1][-1]].lower() if column else ""

    said = follow(["russian", str(Link("russian", view=View.of(position).layout))], answer)
    assert position.won
    assert sum("Which card" in text for text in said) == 20
    assert "That turns up the " in said[-2] and "The game is won" in said[-2]


def test_the_dialogue_takes_corrections(follow):
    typed = iter(["back", "banana", "kh", "Jack of Spades", "back", "QH is QS", "table", "quit"])
    said = follow(["russian", SMALL], lambda _: next(typed))
    assert "Left: JH JS QS\n" in said[0]
    assert "no answer to take back" in said[1]
    assert "'banana' is not a card" in said[2]
    assert "The King of hearts has been seen already" in said[3]
    assert said[4].count("Left: JH QS\n") == 1
    assert "Go back to this table" in said[5] and "Left: JH JS QS\n" in said[5]
    assert "Left: JH QH JS\n" in said[6]
    assert "Foundations: KC KD TH TS" in said[7]
    assert 'before move 2: russian "????KSQS/??KH///// home' in said[8]


@pytest.mark.parametrize("ending", [EOFError, KeyboardInterrupt])
def test_however_the_dialogue_ends_it_prints_a_table_with_every_answer(follow, ending):
    def answer(said):
        if "Left: JH JS QS" in said:
            return "three of clubs" if "has been seen" not in said else "JS"
        raise ending

    said = follow(["russian", SMALL], answer)
    assert "The 3 of clubs has been seen already" in said[1]
    table = Layout.read(re.search('russian "(.*)"', said[-1])[1])
    assert table.complete and table.left == [JH, QS]


def test_cards_that_the_text_names_are_not_asked_for(follow):
    said = follow(["russian", "jsqsKS/jhKH/QH////"], lambda _: "")
    assert "Which card" not in "".join(said) and "The game is won" in said[0]


@pytest.mark.parametrize(
    ("query", "game"),
    [("", "yukon"), ("rules=any-card&", "yukon+any-card"), ("game=russian&", "russian")],
)
def test_a_hint_is_for_the_game_that_was_asked_for_unless_the_link_names_one(capsys, query, game):
    link = f"https://example.org/?{query}view={Layout.read(SMALL).for_link()}"
    assert main(["hint", "yukon", link, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["game"] == game


@pytest.mark.parametrize("text", ["??KS/KH/////", "?view=xxKS/KH/////"])
def test_the_command_refuses_a_table_that_does_not_add_up(capsys, text):
    assert main(["hint", "yukon", text]) == 2
    assert "3 cards, not 52" in capsys.readouterr().err
