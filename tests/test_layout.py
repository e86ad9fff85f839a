"""The one reader of tables, in every notation, and the reader of typed cards."""

import random
from dataclasses import replace

import pytest

from alaska_core import Game, ParseError, View
from alaska_core.cards import DECK, NAMES, RANKS, SUITS
from alaska_core.deal import deal
from alaska_core.game.links import read, read_table
from alaska_core.game.typed_cards import ENGLISH, CardWords, read_cards
from alaska_core.layout import Layout

from .page import winning_line
from .test_words import LANGUAGES

# This is the output of pysol_cards 0.24, which make_pysol_freecell_board.py prints.
PYSOL_973 = """10D
<QC> 5H 10H 9C 7H 4D
<6S> <KS> 9D 4H KH 10C 8D
<5S> <7D> <3H> 5C 5D 6H QH 3D
<JC> <KD> <4C> <AS> 4S JD 8C 8S KC
<7C> <6C> <2C> <10S> <QS> 2D AD AC 7S AH
<6D> <9H> <JS> <2S> <3S> <2H> 9S QD 3C JH 8H
"""


def random_table(rng):
    """It comes from any point of a win, with all, some or none of its face-down cards named."""
    variant, number = rng.choice([("alaska", 2), ("yukon", 2), ("russian", 16)])
    line, position = winning_line(variant, number), deal(variant, number)
    for move in line[: rng.randrange(len(line) - 3)]:
        position = position.after(move)
    position = rng.choice([position, position, deal(variant, rng.randrange(1, 10**6))])
    share = rng.choice([0, 0.5, 1])
    columns = tuple(
        tuple(
            c if depth >= hidden or rng.random() < share else None for depth, c in enumerate(pile)
        )
        for pile, hidden in zip(position.columns, position.hidden, strict=True)
    )
    return Layout(columns, position.hidden, position.foundations)


def written(table, rng):
    unknown, gap = rng.choice(["??", "xx", "XX"]), rng.choice(["", " ", ",", ", "])
    known, ten = rng.choice([str.lower, "<{}>".format]), rng.choice(["T", "10"])

    def name(card, face_down):
        text = unknown if card is None else NAMES[card].replace("T", ten)
        return known(text) if face_down and card is not None else text

    piles = [
        gap.join(name(card, depth < hidden) for depth, card in enumerate(column))
        for column, hidden in zip(table.columns, table.hidden, strict=True)
    ]
    start = rng.choice(["", ": "])
    joint = rng.choice(["/", " / ", "\n", "\r\n", "\n\n" if all(piles) else "\n"])
    text = joint.join(piles) if "/" in joint else joint.join(start + pile for pile in piles) + "\n"
    if rng.random() < 0.5:
        ranks = (f"{s}-{f'0{RANKS}'[table.foundations[SUITS.index(s)]]}" for s in "HCDS")
        return f"Foundations: {' '.join(ranks).replace('T', ten)}\n{text}"
    return f"{text} home {gap.join(table.tops)}"


def with_slip(table, rng):
    """A table with one slip that its text reveals, and the words that must name the slip."""
    columns, hidden = list(map(list, table.columns)), list(table.hidden)
    index = rng.choice([at for at, column in enumerate(columns) if column])
    column, named = columns[index], table.named
    slips = ["extra back", "twice"] + ["missing back"] * bool(hidden[index])
    slip = rng.choice(slips + ["missing"] * (len(column) - hidden[index] > 1))
    if slip == "twice":
        column.append(card := rng.choice(named))
        said = f"{NAMES[card]} appears twice"
    elif slip == "extra back":
        column.insert(0, None)
        hidden[index] += 1
        said = "53 cards"
    else:
        del column[0 if slip == "missing back" else rng.randrange(hidden[index], len(column))]
        hidden[index] -= slip == "missing back"
        said = "51 cards"
    return replace(table, columns=tuple(map(tuple, columns)), hidden=tuple(hidden)), said


def test_a_random_table_in_any_notation_is_read_as_that_table_or_its_slip_is_named():
    rng = random.Random(29)
    for _ in range(600):
        table = random_table(rng)
        text = written(table, rng)
        assert Layout.read(text) == read_table(text, "yukon").view == table, text
        assert View.parse("yukon", text) == View.of_layout("yukon", table)
        assert read(f"?view={table.for_link()}").view == Layout.read(str(table)) == table
        slipped, said = with_slip(table, rng)
        text = written(slipped, rng)
        assert read_table(text, "yukon").view == slipped, text
        with pytest.raises(ParseError, match=said):
            View.parse("yukon", text)


def test_no_card_that_is_left_out_of_a_view_is_taken_to_be_home():
    for number in range(1, 30):
        text = str(view := View.of(deal("alaska", number)))
        for card in b"".join(view.columns):
            with pytest.raises(ParseError, match="51 cards, not 52"):
                View.parse("alaska", text.replace(NAMES[card], ""))


@pytest.mark.parametrize("head", ["", "Foundations: H-0 C-0 D-0 S-0\n", "\n\n"])
def test_a_board_from_pysol_is_its_deal_for_every_reader(head):
    position = deal("yukon", 973)
    assert Layout.read(head + PYSOL_973) == Layout.of(position)
    assert Game.deal("alaska", f"Yukon:\n{head}{PYSOL_973}").position == position


def words_of(language):
    return CardWords(*(LANGUAGES[language][f"own-words.{part}"] for part in CardWords._fields))


@pytest.mark.parametrize(
    ("language", "text", "cards"),
    [
        ("en", "ace of hearts", "AH"),
        ("en", "Three of Clubs.", "3C"),
        ("en", "2 clubs, the 10 of diamonds and Q♠", "2C TD QS"),
        ("en", "8d4s th", "8D 4S TH"),
        ("fr", "7p Rc l'as de carreau", "7S KH AD"),
        ("fr", "8D 4S 7C", "8D 4S 7C"),
        ("de", "Kreuz-Dame, herz 7, Bka", "QC 7H JD"),
        ("es", "as de corazones 7t", "AH 7C"),
        ("pt", "ás de paus 7e", "AC 7S"),
        ("ru", "тт дама пик 10ч", "AC QS TH"),
    ],
)
def test_cards_are_typed_in_words_or_in_the_letters_of_the_language(language, text, cards):
    assert [NAMES[card] for card in read_cards(text, words_of(language))] == cards.split()


@pytest.mark.parametrize("text", ["", "ace", "three", "ace of", "7k", "2 shades", "8d/", "??"])
def test_half_a_card_is_no_card(text):
    with pytest.raises(ParseError, match="not a card"):
        read_cards(text, words_of("de"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_a_language_gives_its_card(language):
    words = words_of(language)
    assert (words == ENGLISH) == (language == "en")
    ranks, suits = words.ranks.split(","), words.suits.split(",")
    for card in DECK:
        for rank in ranks[card % 13].split():
            for suit in suits[card // 13].split():
                assert read_cards(f"{rank} {suit}", words) == [card], (rank, suit)
