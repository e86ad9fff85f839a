"""Every sentence about why a move lost, checked against its table without the code that said it.

In endgames, "never" is checked by a search that prunes nothing. In whole deals it is checked by
random play, which can only refute it.
"""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import islice

import pytest

from alaska_core import Coach, Game, Move, Position, Verdict
from alaska_core.cards import NAMES, parse_card, rank_of, suit_of
from alaska_core.coach import Prover
from alaska_core.coach.cause import KINDS, Strandings, finding_cause
from alaska_core.coach.why import explaining
from alaska_core.deal import deal
from alaska_core.game.links import read
from alaska_core.moves import FOUNDATION
from alaska_core.rules import GAMES, VARIANTS
from alaska_core.solver import decide, search
from alaska_core.work import run
from alaska_tools.benchmarks.review import losses
from alaska_tools.cli import main
from alaska_tools.site.sources import WEB

from .endgames import Graph, graphs, shape

TAKEN = (
    "?game=yukon&deal=6761#moves=AH-F,3S-6,AD-3,8D-4,2H-6,3H-5,QH-2,7C-4,4H-4,8D-6,7C-5,8H-4,7C-6,"
    "2C-5"
)
COVERED = (
    "?game=alaska&deal=6175#moves=AS-F,JH-1,9D-4,AD-5,AC-F,TD-4,JS-6,AD-F,2D-F,2S-F,5C-5,6D-1,AH-5,"
    "9H-2,3D-F,KS-3,KC-4,TS-3,5H-6,5D-5"
)
CARRIED = "?game=alaska&deal=6105#moves=5H-4,AC-2,JD-4,2D-4,KH-4,AC-F,2C-F,7C-2,TH-7,7H-3,3S-2"
# Losing moves in Alaska whose sentences are rare: the stranded card is face down, or is untouched.
RARE = {
    "4S-2": "2CAC8C9CTC/KDQD5S/KSQSJS2S6C9H8H/4S/kh2d4D5D6D7D7S/3s3d9DTDJDQH/"
    "5ckc6s5hjh8d4C4HTSTH7H6H7C3C8S9SASJCQC",
    "KC-2": "KSQS5H4H3H2HAHTC8DJH8S9SAS2S3S6S5S7H7S8H7C8C9C//2c9DTDJDQCQHKHTS/thjc3D2DADQDKD/"
    "5d9hKC/5c4c6c7D6D/6hjs4s4d3C",
}


def column_of(table, card):
    return next((column for column in table.columns if card in column), b"")


def under(table, card):
    return column_of(table, card).partition(bytes([card]))[0]


def over(table, card):
    return column_of(table, card).partition(bytes([card]))[2]


def face_down(table):
    return b"".join(c[:hidden] for c, hidden in zip(table.columns, table.hidden, strict=True))


def movable(tables):
    """The cards that can leave where they lie in any of these, other than for another space."""
    return {
        move.card
        for table in tables
        for move in table.legal_moves
        if move.target == FOUNDATION or table.columns[move.target] or under(table, move.card)
    }


def wandered(start):
    rng, tables = random.Random(1), {start}
    for _ in range(4):
        table = start
        for _ in range(40):
            if table.legal_moves:
                tables.add(table := table.after(rng.choice(table.legal_moves)))
    return tables


def check_cause(cause, later):
    before, move, card, place = cause.position, cause.move, cause.card, cause.place
    after, (*way, last) = before.after(move), cause.freeing
    table = before.after_all(way)
    assert card not in movable(later)
    assert decide(table.after(last)).verdict is Verdict.WINNABLE
    assert cause.as_json()["faceDown"] == (card in face_down(before))
    assert str(cause).endswith(f"{NAMES[card]} was face down.") == (card in face_down(before))
    assert (cause.kind in KINDS) == (cause.code != "stranded")
    if cause.code == "covered":
        assert (card, under(after, card)[-1], last) == (move.card, place, Move(place, FOUNDATION))
        return
    assert last.card == card
    if cause.code == "stranded":
        return
    # "Needed" means that the win puts it there.
    assert table.columns[last.target][-1:] == (b"" if place is None else bytes([place]))
    assert card != move.card
    if cause.code == "took":
        assert over(before, place) == b""
        assert over(after, place)[0] == move.card
    elif cause.code == "took-column":
        assert before.columns[move.target] == b""
        assert (cause.kind == "wrong-king") == (rank_of(card) == rank_of(move.card) == 13)
    elif cause.code == "buried":
        assert place == move.card
        assert place in over(after, card)
        assert place not in over(before, card)
    elif cause.code == "home":
        assert (place, after.locate(place)) == (move.card, None)
    else:
        assert place in over(before, move.card)
        assert card not in over(before, move.card)
        assert (place in over(after, card)) == (cause.code == "carried-onto")


def is_true(fact, table, later):
    code, card, place, other, count, move = fact
    fits = place in table.rules.goes_on[card]
    stuck = other not in movable(later)
    lower = other is not None and suit_of(other) == suit_of(card) and other < card
    covers = fits and other in [*over(table, place)] and other not in face_down(table)
    # A place is never free at a time when the card could go to it.
    too_late = not any(
        m.card == card and m.target != FOUNDATION for each in later for m in each.legal_moves
    )
    claims = {
        "cause": lambda: True,
        "could-go": lambda: fits or (place is None and card in table.rules.fills_space),
        "home": lambda: fits and table.locate(place) is None,
        "beneath": lambda: fits and place in under(table, card),
        "above": lambda: fits and place in over(table, card) and too_late,
        "blocked": lambda: covers and stuck,
        "stays": lambda: covers and stuck and over(table, place)[0] == other,
        "covered": lambda: covers and too_late,
        "lingers": lambda: covers and too_late and over(table, place)[0] == other,
        "no-column": lambda: card in table.rules.fills_space and all(table.columns) and too_late,
        "late": lambda: card in face_down(table) and too_late,
        "waits": lambda: covers and stuck and card not in movable(later),
        "waits-beneath": lambda: fits and place in under(table, card),
        "lower-beneath": lambda: lower and other in under(table, card),
        "lower-doomed": lambda: lower and all(each.locate(other) for each in later),
        "never-home": lambda: all(each.locate(card) for each in later),
        "buries": lambda: len(under(table, card)) == count,
        "better": lambda: decide(table.after(move)).verdict is Verdict.WINNABLE,
        "freed": lambda: move.card == card and table.allows(move),
    }
    return claims[code]()


def check(cause, later):
    """Returns the codes of the sentences that it checked."""
    check_cause(cause, later)
    steps, lost = run(explaining(cause)), cause.position.after(cause.move)
    for step in steps:
        assert step.facts
        assert step.table == cause.position.after_all(step.line)
        assert [fact for fact in step.facts if not is_true(fact, step.table, later)] == []
        named = {card for fact in step.facts for card in fact[1:4]}
        assert set(step.face_down) == named & set(face_down(step.table))
        for fact, sent in zip(step.facts, step.as_json()["facts"], strict=True):
            cards = [sent[key] and parse_card(sent[key]) for key in ("card", "place", "other")]
            assert (sent["code"], *cards, sent["count"]) == fact[:5]
            assert (sent["move"] and Move.parse(sent["move"]["move"])) == fact.move
        for card, on in step.waits:
            places = lost.rules.goes_on[card]
            assert {card, on} <= named
            assert on in places or any(on in over(lost, place) for place in places)
    facts = [fact for step in steps for fact in step.facts]
    # No place is passed over, but the one where it lies.
    ruled_out = {f.place for f in facts if f.card == cause.card} | {*under(lost, cause.card)[-1:]}
    assert ruled_out >= set(lost.rules.goes_on[cause.card])
    assert facts[-1].number == len(steps[-1].line)
    assert len(steps) <= 7
    return [f"cause-{cause.code}", *(f"because-{fact.code}" for fact in facts)]


def small_graphs(variant):
    """All that can follow a few random moves of a deal, where that is little."""
    for number in range(1, 200):
        rng, table = random.Random(number), deal(variant, number)
        for _ in range(12):
            table = table.after(rng.choice(table.legal_moves)) if table.legal_moves else table
        with suppress(OverflowError):
            if len((graph := Graph(table, 40)).positions) > 5:
                yield graph


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_card_is_stranded_exactly_when_no_continuation_moves_it(variant):
    outcomes = Counter()
    for graph in islice(small_graphs(variant), 8):
        start, moving = graph.start, movable(graph.positions)
        for card in b"".join(start.columns):
            if under(start, card) or card not in start.rules.fills_space:
                verdict = run(search(start, goal=card, anywhere=True)).verdict
                assert (verdict is Verdict.LOST) == (card not in moving)
                outcomes[card in moving] += 1
    assert min(outcomes[True], outcomes[False]) > 5


@cache
def checked_in_endgames(variant):
    codes = []
    for graph in graphs(variant):
        losing = {
            shape(position.after(move)): (position, move)
            for position in filter(graph.is_winnable, graph.positions)
            for move in position.legal_moves
            if not graph.is_winnable(position.after(move))
        }
        for position, move in islice(losing.values(), 6):
            cause = run(finding_cause(Prover(), position, move))
            codes += check(cause, Graph(position.after(move)).positions) if cause else []
    return codes


@cache
def checked_in_deals(variant):
    causes = [found.cause for found in islice(losses(variant), 5)]
    assert sum(bool(cause and cause.kind) for cause in causes) >= 4
    return [
        code
        for cause in filter(None, causes)
        for code in check(cause, wandered(cause.position.after(cause.move)))
    ]


@pytest.mark.parametrize("variant", GAMES)
def test_every_sentence_about_an_endgame_is_true(variant):
    assert len(checked_in_endgames(variant)) > 20


@pytest.mark.parametrize("variant", [*GAMES, "russian+any-card"])
def test_every_sentence_about_a_real_loss_is_true(variant):
    assert len(checked_in_deals(variant)) > 20


def cause_in(link):
    game = Game.from_link(read(link))
    *_, before, after = game.tree.line
    return run(finding_cause(Prover(), before.position, after.move))


def test_every_kind_of_sentence_is_checked_and_has_its_words():
    codes = {code for game in GAMES for code in checked_in_endgames(game) + checked_in_deals(game)}
    rare = [
        run(finding_cause(Prover(), Position.parse("alaska", table), Move.parse(move)))
        for move, table in RARE.items()
    ]
    for cause in [*rare, *map(cause_in, (TAKEN, COVERED, CARRIED))]:
        codes.update(check(cause, wandered(cause.position.after(cause.move))))
    words = (WEB / "words/en/coach.ftl").read_text()
    labels = ["step", "previous", "next", "done", "could-fill", "face-down"]
    said = re.findall(rf"^((?:cause|because)-(?!(?:{'|'.join(labels)}) )[\w-]+) =", words, re.M)
    assert codes - {"because-cause"} == set(said)


@pytest.mark.parametrize(
    ("link", "kind", "sentence"),
    [
        (TAKEN, "place-taken", "2C took 3H, which 2S needed."),
        (COVERED, "card-covered", "5D covered 4D, and can never move off it again."),
        (CARRIED, "place-carried-off", "3S carried off 8S, which 9S needed."),
    ],
)
def test_three_losses_are_each_explained_in_five_steps(link, kind, sentence):
    cause = cause_in(link)
    assert (cause.kind, str(cause)) == (kind, sentence)
    assert len(run(explaining(cause))) <= 5


def test_no_card_is_said_to_wait_for_one_that_can_still_move():
    table = (
        "KH/jh7HKSQC7C7S/2dJDTS2H6H3S7D/qh8sadTD6CTC9D8C4CKC4D6S/8d3H/qd5djs8hqs4S2S9S3C5H/"
        "9cac3dkd5c9hTHJC2CAH6D5S4H"
    )
    cause = run(finding_cause(Prover(), Position.parse("yukon", table), Move.parse("QC-1")))
    steps = run(explaining(cause))
    assert "blocked" in {fact.code for step in steps for fact in step.facts}
    for step in steps:
        for card in (f.other for f in step.facts if f.code in ("waits", "blocked")):
            assert run(search(step.table, 5000, goal=card, anywhere=True)).verdict is Verdict.LOST


def test_a_move_that_keeps_the_win_has_no_cause():
    cause = cause_in(TAKEN)
    assert run(finding_cause(Prover(), cause.position, cause.freeing[0])) is None


def test_a_card_that_the_house_rule_would_save_is_not_stranded():
    table = "9sjsqsTSKS/KH/KD/KC/QH/QD/QC"
    for variant, stranded in [("russian", True), ("russian+any-card", False)]:
        strandings = Strandings(Position.parse(variant, table))
        assert run(strandings.proving(parse_card("TS"))) is stranded


def test_no_card_is_stranded_without_a_proof(monkeypatch):
    table = Position.parse("russian", "9sjsqsTSKS/KH/KD/KC/QH/QD/QC")
    assert run(Strandings(table).proving(parse_card("KH"))) is False
    monkeypatch.setattr("alaska_core.coach.cause._ALL_NODES", 0)
    assert run(Strandings(table).proving(parse_card("TS"))) is False


def test_the_review_and_its_command_name_the_stranded_card(capsys, monkeypatch):
    monkeypatch.setattr("alaska_core.coach.review.judge", lambda *_: iter(()))
    assert Coach(Game.from_link(read(TAKEN))).review().stranded == "2S"
    assert Coach(Game.deal("yukon", 6761)).review().stranded is None
    main(["review", TAKEN])
    assert "2C took 3H, which 2S needed.\nMove 14" in capsys.readouterr().out
    main(["review", TAKEN, "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found["stranded"], found["cause"]["kind"]) == ("2S", "place-taken")
    assert [found["cause"][key] for key in ("code", "place", "onto")] == ["took", "3H", "3H"]
