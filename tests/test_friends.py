"""Links that carry results, and the friends whom they bring."""

import json
from datetime import date, timedelta
from itertools import permutations
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alaska_core.errors import AlaskaError
from alaska_core.game.links import read
from alaska_core.records.friend_links import FriendLink, read_friend_link
from alaska_core.records.friends import MOST_FRIENDS, Friends
from alaska_core.records.stars import Score

from .page import DAY, NOON, page_on
from .test_earned import solve
from .test_game import FIXTURES
from .test_statistics import page_with, result

TODAY = date(2026, 12, 25)
ANN = "0123456789ab"


def day_link(*scores, day=TODAY, sender=ANN, name="Ann"):
    return str(FriendLink(day, sender, name, (*scores, *[None] * (4 - len(scores)))))


def daily_win(**details):
    return result(1, True, daily=str(TODAY), on_time=True, level="easy", par=95, **details)


def friends_of(page):
    return page.ask("day.show")["friends"]


def names(page):
    return [friend["name"] for friend in friends_of(page)]


def test_a_days_link_brings_its_results_once_and_a_later_one_adds_to_them():
    ann, bob = page_with(daily_win(moves=90)), page_with(daily_win(moves=120))
    early = ann.ask("friends.share", day=str(TODAY), name=" Ann ")["link"]
    ann.ask("learning.puzzle")
    solve(ann)
    later = ann.ask("friends.share", day=str(TODAY))
    assert later["streak"] == 1 and "Ann" not in later["link"].partition("#")[0]
    own = bob.statistics(), bob.ask("results.milestones")
    for link in (early, later["link"], early):
        answer = bob.deal(f"My day ⭐⭐⭐ 12\nhttps://example.org/game/{link}.")
        assert (answer["day"], answer["friend"]) == (str(TODAY), "Ann")
    (friend,) = friends_of(bob)
    assert {part: score["lead"] for part, score in friend["scores"].items()} == {
        "alaska": -1,
        "puzzle": None,
    }
    assert (friend["won"], friend["lost"], friend["tied"]) == (0, 1, 0)
    assert (bob.statistics()["recent"], bob.ask("results.milestones")["milestones"]) == (
        own[0]["recent"],
        own[1]["milestones"],
    )


@pytest.mark.parametrize(
    ("theirs", "lead"),
    [
        ((3, 60, 1), 1),
        ((7, 91, 1), 1),
        ((7, 89, 10**6), -1),
        ((7, 90, 4000), -1),
        ((7, 90, 5000), 0),
    ],
)
def test_more_stars_win_then_fewer_moves_then_less_time(theirs, lead):
    page = page_with(daily_win(moves=90, ms=5000))
    page.deal(day_link(Score(*theirs)))
    assert friends_of(page)[0]["scores"]["alaska"]["lead"] == lead


def test_a_shared_puzzle_carries_its_result():
    ann, bob = page_on(2), page_on(3)
    ann.ask("learning.puzzle")
    ann.ask("learning.nudge")
    solve(ann)
    bob.deal(ann.ask("friends.share", name="Ann")["link"])
    solve(bob)
    (rival,) = bob.ask("friends.compare")["rivals"]
    assert rival == {"name": "Ann", "score": {"outcome": "nudged"}, "lead": 1}


def test_a_puzzle_that_was_solved_after_a_slip_is_shared_as_solved():
    page = page_on(2)
    for wrong in (True, False):
        page.ask("learning.puzzle")
        solve(page, wrong=wrong)
        shared = page.ask("friends.share", day=str(TODAY))
        assert (shared["scores"][-1], shared["puzzleSolved"]) == ({"outcome": "failed"}, not wrong)


def test_an_earlier_win_can_be_shared_and_is_compared_at_the_friends_win():
    ann, bob = page_with(result(1, True, deal="2", moves=60)), page_on(3)
    bob.deal(ann.ask("friends.share", win=ann.statistics()["recent"][0], name="Ann")["link"])
    bob.win()
    assert [
        (each["name"], each["score"]["moves"]) for each in bob.ask("results.win")["rivals"]
    ] == [("Ann", 60)]


def test_a_link_of_an_earlier_release_is_still_compared():
    page = page_on(3)
    page.deal("?game=alaska&deal=2&beat=60-245000-0")
    page.win()
    (rival,) = page.ask("results.win")["rivals"]
    assert (rival["name"], rival["score"]["moves"], rival["score"]["ms"]) == ("", 60, 245_000)


def test_ones_own_link_is_no_friend_also_from_another_device():
    phone, tablet = page_with(daily_win()), page_on(2)
    links = [
        each.ask("friends.share", day=str(TODAY), name="Ann")["link"] for each in (phone, tablet)
    ]
    tablet.deal(links[0])
    assert names(tablet) == ["Ann"]
    tablet.take(phone.export())
    assert [tablet.deal(link)["friend"] for link in links] == [None, None] and not names(tablet)
    senders = {
        read_friend_link(each.ask("friends.share", day=str(TODAY))["link"]).sender
        for each in (phone, tablet)
    }
    assert len(senders) == 1


def test_a_removed_friend_stays_removed_through_an_import_until_their_next_link():
    page, link = page_on(2), day_link(Score(1, 99, 1000))
    page.deal(link)
    page.ask("friends.name", friend=ANN, name="Mum")
    backup, other = page.export(), page_on(3)
    assert other.take(backup)["friends"] == 1 and names(other) == ["Mum"]
    page.ask("friends.remove", friend=ANN)
    assert page.take(backup)["friends"] == 0 and names(page) == []
    page.deal(link)
    assert names(page) == ["Ann"]


def test_two_tabs_and_full_storage_lose_no_friend():
    one = page_on(2)
    two = page_on(3, database=one.database)
    one.database.failure = "full"
    one.deal(day_link())
    one.database.failure = None
    two.deal(day_link(sender="b" * 12, name="Bob"))
    one.reload()
    assert sorted(names(one)) == ["Ann", "Bob"]


def test_the_51st_friend_replaces_the_one_heard_from_longest_ago():
    page = page_on(2)
    for number in (*range(MOST_FRIENDS), 0, MOST_FRIENDS):
        page.deal(day_link(sender=f"{number:012x}", name=str(number)))
    assert set(map(int, names(page))) == set(range(MOST_FRIENDS + 1)) - {1}


def test_a_friend_is_kept_with_a_year_of_results():
    page = page_on(2)
    for days in (0, 1, 366):
        page.now = NOON + days * DAY
        page.deal(day_link(Score(1, 99, 1000), day=TODAY + timedelta(days)))
    (friend,) = json.loads(page.export())["friends"]["friends"]
    assert list(friend["results"]) == ["2026-12-26 alaska", "2027-12-26 alaska"]


def test_a_clock_that_is_years_ahead_drops_no_result_of_a_friend():
    page, score = page_on(2), Score(1, 99, 1000)
    page.deal(day_link(score))
    page.now = NOON + 3000 * DAY
    page.deal(str(FriendLink(read("?game=alaska&deal=3"), ANN, "Ann", (score,))))
    page.now = NOON + DAY
    page.deal(day_link(score, day=TODAY + timedelta(1)))
    (friend,) = json.loads(page.export())["friends"]["friends"]
    assert list(friend["results"]) == ["2026-12-25 alaska", "2026-12-26 alaska", "deal alaska 3"]


def test_friends_merge_alike_in_any_order():
    copies = []
    for step, name in enumerate(("Ann", "Anne", "Annie")):
        page = page_on(2)
        page.now += step * 5000
        page.deal(day_link(*[None] * step, Score(1, 99 - step, 1000), name=name))
        copies.append(Friends.read(json.loads(page.export())["friends"]))
    merges = [a.merged(b).merged(c).write() for a, b, c in permutations(copies)]
    assert all(each == merges[0] for each in merges)
    assert len(merges[0]["friends"][0]["results"]) == 3


@pytest.mark.parametrize(
    ("link", "code"),
    [
        (day_link(Score(1, 99, 1000))[:-9], "friend-link-damaged"),
        (day_link().replace("12-25", "12-24"), "friend-link-damaged"),
        (day_link().replace("friend=1", "friend=2"), "friend-link-newer"),
        (day_link(name="A" * 25), "friend-link-limit"),
        (day_link(Score(4, 99, 1000)), "friend-link-limit"),
        (day_link(day=date(2027, 3, 1)), "daily-not-yet"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause_and_changes_nothing(link, code):
    page = page_on(2)
    before = page.snapshot
    assert page.deal(link)["error"]["code"] == code
    assert (page.snapshot, names(page)) == (before, [])


def test_a_name_loses_the_marks_that_turn_text_and_keeps_the_rest():
    link = day_link(name="\u202e<b>Ян</b>\n👩\u200d🚀")
    assert read_friend_link(link).name == "<b>Ян</b> 👩\u200d🚀"
    assert read_friend_link(quote(f"https://example.org/{link}", safe="")) == read_friend_link(link)


@given(st.data())
def test_a_changed_link_is_read_as_it_was_sent_or_not_at_all(data):
    link = day_link(Score(7, 88, 61_000), None, Score(1, 140, 5000), Score(3, 0, 0))
    start = data.draw(st.integers(0, len(link)))
    end = data.draw(st.integers(start, min(len(link), start + 12)))
    slip = data.draw(st.text("0123456789abcdefx.-#?&=% \n٣é", max_size=6) | st.text(max_size=3))
    try:
        found = read_friend_link(link[:start] + slip + link[end:])
    except AlaskaError:
        return
    assert found is None or not found.sender or found == read_friend_link(link)


def test_the_stored_documents_of_version_1_open_whole():
    text, page = (FIXTURES / "documents-1.json").read_text(), page_on(2)
    assert page.take(text)["unreadable"] == 0
    stored, exported = json.loads(text), json.loads(page.export())
    for name in ("dailyPuzzles", "earned", "records"):
        assert exported[name] == stored[name]
    day = page.ask("day.show")
    assert (day["name"], names(page), list(day["scores"])) == ("Bob", ["Mum"], ["alaska", "puzzle"])
