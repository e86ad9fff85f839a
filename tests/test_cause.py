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
from alaska_core.coach.cause import KINDS, finding_cause
from alaska_core.coach.stranding import stranded_cards
from alaska_core.coach.why import steps_of, unlucky_cards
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
HOME_TOO_SOON = (
    "?game=alaska&deal=22477#moves=TH-7,6H-7,9D-3,9H-7,QS-2,AS-F,JC-4,JS-2,3D-1,5S-6,4S-7,QD-4,7S-5,"
    "6H-6,4D-1,6D-7,7D-2,7C-7,KD-5,8H-1,TC-4,8S-6,TC-1,KD-5,TC-4,QD-5,TD-6,9S-2,AC-F"
)
WRONG_KING = "?game=russian&deal=5053#moves=AD-7,9D-7,QH-7,AC-F,AS-F,2C-F,6D-5,KH-2,KD-1"
TAKEN_IN_SIGHT = "?game=yukon&deal=80780#moves=AS-F,KC-1,6D-7,JS-5,9D-3,7D-5"
# Losing moves whose sentences are rare.
RARE = [
    (
        "alaska+any-card",
        "5S-2",
        "QHKH//4sqdJDTD9D/5hTCJCKC7C7S8S4H3H/6c8hKSQSJS9H4C3C2C6D7D/ac8cqc6h3s5S6S9STS/"
        "5c8d3d7hJHTH2D9CKD5D4D",
    ),
    (
        "alaska",
        "5H-6",
        "JDQD5C4CTDKD7SQCKC/5H4H3HQHJHTH8H9H2S8C9CTC/KS/KH8D9DTSJS/"
        "9s2h3s7d6D5DAH7C4S5S6S/8sjcqs6c7h3C6H/",
    ),
    (
        "alaska",
        "3C-5",
        "9S/AS2S/KC/4sac8c6H8S6DTH7H8H5D2H9H/ad4d4c2C/qskhqh8d4hAH3H7S9D6C5C/"
        "5h6s2d7c7dtdKSTC9C5SKDQDJD3C3STSJSQCJHJC3D",
    ),
    (
        "russian",
        "2H-4",
        "KH4D3D2D8C6C5CTH3S2SJH/KSQSJSJC/jdqd8S7D9C4S7H/9hkc3H/"
        "6h9s8has4CKD2HAH5D5H/6d7c8d9d6sTS3C2C7S/tdqctc5s4hQH",
    ),
]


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
    before, move, card, place = cause.position, cause.move, cause.deprived, cause.place
    after, needed = before.after(move), cause.win[cause.prevented]
    table = before.after_all(cause.win[: cause.prevented])
    assert cause.card not in movable(later)
    assert before.after_all(cause.win).won
    assert cause.kind in KINDS
    assert set(cause.unseen) == {card, place, cause.card} & set(face_down(before))
    assert all(f"{NAMES[each]} was face down." in str(cause) for each in cause.unseen)
    assert all(each in face_down(before) for each in unlucky_cards(cause))
    # The advice is the stranded card's own move, if that wins.
    own = [m for m in before.legal_moves if m.card == cause.card != move.card]
    if any(decide(before.after(m)).verdict is Verdict.WINNABLE for m in own):
        assert cause.win[0] in own
    if cause.code == "covered":
        assert (under(after, move.card)[-1], needed) == (card, Move(card, FOUNDATION))
        return
    assert needed.card == card != move.card
    if cause.code == "home":
        assert after.locate(move.card) is None
    # "Needed" means that the win puts it there.
    assert table.columns[needed.target][-1:] == (b"" if place is None else bytes([place]))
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
        assert place == move.card
    elif cause.code == "carried-off":
        assert place in over(before, move.card)
        assert card not in over(before, move.card)
        assert place in over(after, card)
    else:  # Joined: with the losing move played first, the card would carry its own place.
        assert (cause.code, before.columns[move.target] != b"") == ("joined", True)
        assert move.card not in [earlier.card for earlier in cause.win[: cause.prevented]]
        assert place not in over(table, card)


def is_true(fact, table, later, cause):
    code, card, place, other, number, move, _ = fact
    fits = card is not None and place in table.rules.goes_on[card]
    stuck = other not in movable(later)
    lower = place is not None and suit_of(place) == suit_of(card) and place < card
    covers = place is not None and other in [*over(table, place)]
    never_moves = card not in movable(later)
    in_reach = [each for each in later if each.locate(place or 0) and not over(each, place or 0)]
    claims = {
        "lost": lambda: cause.position.after(move) == table,
        "cause": lambda: (card, place, other) == (cause.deprived, cause.place, cause.move.card),
        "way": lambda: cause.win[cause.win.index(move, cause.prevented) + number].card == card,
        "stranded": lambda: never_moves,
        "could-go": lambda: fits,
        "could-fill": lambda: card in table.rules.fills_space,
        "home": lambda: fits and table.locate(place) is None,
        "beneath": lambda: fits and place in under(table, card),
        "above": lambda: fits and all(place in over(each, card) for each in [table, *in_reach]),
        "tied": lambda: fits and all(place in over(each, card) for each in later),
        "blocked": lambda: fits and covers and stuck,
        "covered": lambda: fits and covers and never_moves,
        "no-column": lambda: all(table.columns) and never_moves,
        "late": lambda: card in face_down(table) and never_moves,
        "waits": lambda: fits and covers and stuck and never_moves,
        "one-blocked": lambda: fits and covers and stuck and never_moves,
        "one-beneath": lambda: fits and place in under(table, card),
        "other-home": lambda: fits and table.locate(place) is None,
        "other-beneath": lambda: fits and place in under(table, card),
        "other-blocked": lambda: fits and set(over(table, place)) - movable(later) - {card},
        "other-never": lambda: fits and never_moves,
        "other-column": lambda: card in table.rules.fills_space and never_moves,
        "other-both": lambda: fits and card in table.rules.fills_space and never_moves,
        "lower-beneath": lambda: lower and place in under(table, card),
        "lower-blocked": lambda: lower and stuck and all(other in over(e, place) for e in later),
        "pinned": lambda: stuck and all(other in over(each, card) for each in later),
        "never-home": lambda: all(each.locate(card) for each in later),
        "no-win": lambda: not any(each.won for each in later),
        "better": lambda: (table, move) == (cause.position, cause.win[0]),
        "free-at-once": lambda: card == cause.win[0].card,
        "possible": lambda: table.allows(move) and move.card == cause.deprived,
        "freed": lambda: move.card == card and table.allows(move),
    }
    return claims[code]()


def check_places(step):
    """A step about a card that waits in turn names all its places, and says if there are more."""
    first, rules = step.facts[0], step.table.rules
    if first.code.startswith(("waits", "one-")):
        places = {*rules.goes_on[first.card], *[None] * (first.card in rules.fills_space)}
        named = {fact.place for fact in step.facts}
        named |= {None for fact in step.facts if fact.code == "other-both"}
        assert named == places
        assert first.code.startswith("waits") == (len(places) == 1)


def check(cause, later):
    """Returns the codes of the sentences that it checked."""
    check_cause(cause, later)
    steps, lost = steps_of(cause), cause.position.after(cause.move)
    assert steps[0].facts[0].move == cause.move
    for step in steps:
        named = {card for fact in step.facts for card in fact.cards}
        assert 1 <= len(step.facts) <= 2
        assert len(named) <= 4
        assert step.table == cause.position.after_all(step.line)
        assert [fact for fact in step.facts if not is_true(fact, step.table, later, cause)] == []
        assert set(step.face_down) == named & set(face_down(step.table))
        assert set(step.unseen) == named & set(face_down(cause.position))
        check_places(step)
        for fact, sent in zip(step.facts, step.as_json()["facts"], strict=True):
            cards = [sent[key] and parse_card(sent[key]) for key in ("card", "place", "other")]
            assert (sent["code"], *cards, sent["count"]) == fact[:5]
            assert (sent["move"] and Move.parse(sent["move"]["move"])) == fact.move
        assert set(step.wait or ()) <= named
    facts = [fact for step in steps for fact in step.facts]
    # No place is passed over, but the one where it lies.
    ruled_out = {f.place for f in facts if f.card == cause.card} | {*under(lost, cause.card)[-1:]}
    assert ruled_out >= set(lost.rules.goes_on[cause.card])
    assert sum(fact.number for fact in facts if fact.code != "way") == len(steps[-1].line)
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
    assert all(causes)
    return [
        code
        for cause in causes
        for code in check(cause, wandered(cause.position.after(cause.move)))
    ]


@pytest.mark.parametrize("variant", GAMES)
def test_every_sentence_about_an_endgame_is_true(variant):
    assert len(checked_in_endgames(variant)) > 20


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_sentence_about_a_real_loss_is_true(variant):
    assert len(checked_in_deals(variant)) > 20


def cause_in(link):
    game = Game.from_link(read(link))
    *_, before, after = game.tree.line
    return run(finding_cause(Prover(), before.position, after.move))


def test_every_kind_of_sentence_is_checked_and_has_its_words():
    codes = {code for game in GAMES for code in checked_in_endgames(game)}
    codes.update(code for variant in VARIANTS for code in checked_in_deals(variant))
    rare = [
        run(finding_cause(Prover(), Position.parse(variant, table), Move.parse(move)))
        for variant, move, table in RARE
    ]
    links = (TAKEN, COVERED, CARRIED, HOME_TOO_SOON, TAKEN_IN_SIGHT)
    for cause in [*rare, *map(cause_in, links)]:
        codes.update(check(cause, wandered(cause.position.after(cause.move))))
    words = (WEB / "words/en/coach.ftl").read_text()
    said = re.findall(r"^((?:cause|because)-[\w-]+) =", words, re.M)
    assert codes - {"because-cause"} == set(said) - {"cause-face-down", "cause-need"}


@pytest.mark.parametrize(
    ("link", "kind", "sentence", "advice"),
    [
        (TAKEN, "place-taken", "2C took 3H, which 2S needed.", "2S-5"),
        (COVERED, "card-covered", "5D covered 4D, which needed to go home first.", "4D-F"),
        ("?game=russian&deal=98762#moves=2S-4", "place-carried-off", "2S carried off 7H", "6H-2"),
        (WRONG_KING, "wrong-king", "KD took the empty column, which KC needed.", "KC-1"),
        (HOME_TOO_SOON, "home-too-soon", "AC went home too soon: 2C needed it.", "2C-6"),
        (TAKEN_IN_SIGHT, "place-taken", "7D took 8C, which 7H needed.", "7H-5"),
    ],
)
def test_the_advice_follows_from_the_cause(link, kind, sentence, advice):
    cause = cause_in(link)
    assert (cause.kind, str(cause)[: len(sentence)], str(cause.win[0])) == (kind, sentence, advice)
    assert cause.unseen == []


def test_no_card_is_said_to_wait_for_one_that_can_still_move():
    table = (
        "KH/jh7HKSQC7C7S/2dJDTS2H6H3S7D/qh8sadTD6CTC9D8C4CKC4D6S/8d3H/qd5djs8hqs4S2S9S3C5H/"
        "9cac3dkd5c9hTHJC2CAH6D5S4H"
    )
    cause = run(finding_cause(Prover(), Position.parse("yukon", table), Move.parse("QC-1")))
    steps = steps_of(cause)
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
        cards = run(stranded_cards(Position.parse(variant, table)))
        assert (parse_card("TS") in cards) is stranded


def test_no_card_is_stranded_without_a_proof(monkeypatch):
    table = Position.parse("russian", "9sjsqsTSKS/KH/KD/KC/QH/QD/QC")
    assert parse_card("KH") not in run(stranded_cards(table))
    monkeypatch.setattr("alaska_core.coach.stranding._ALL_NODES", 0)
    assert not run(stranded_cards(table))


def test_the_review_and_its_command_name_the_stranded_card(capsys, monkeypatch):
    monkeypatch.setattr("alaska_core.coach.review.judge", lambda *_: iter(()))
    found = Coach(Game.from_link(read(TAKEN))).review()
    assert (found.stranded, str(found.better_move)) == ("2S", "2S-5")
    assert Coach(Game.deal("yukon", 6761)).review().stranded is None
    main(["review", TAKEN])
    assert "2C took 3H, which 2S needed.\nMove 14" in capsys.readouterr().out
    main(["review", TAKEN, "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found["stranded"], found["cause"]["kind"]) == ("2S", "place-taken")
    assert [found["cause"][key] for key in ("code", "place", "onto")] == ["took", "3H", "3H"]
