"""Two tabs on one device and a second device, used in any order."""

import json
from copy import deepcopy
from datetime import UTC, datetime

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from alaska_core import Game
from alaska_core.cards import NAMES

from .page import DAY, Database, Page, winning_line

WINNABLE = [("alaska", "2"), ("russian", "16")]
pages = st.integers(0, 2)
deals = st.sampled_from([*WINNABLE, ("alaska", "4")])


def merged_tables(database, file):
    """Where each begun game would stand, and what would count, if a file were imported."""
    page = Page(deepcopy(database))
    page.take(file)
    games = (each for each in page.database.games.values() if each["shelf"] != "untouched")
    return {each["key"]: json.loads(each["save"])["cursor"] for each in games}, page.results


def day_of(page):
    return datetime.fromtimestamp(page.now / 1000, UTC).date()


def all_earned(page):
    """Each thing that was earned, with how much of it."""
    found = {each["id"]: each["reached"] for each in page.ask("results.milestones")["milestones"]}
    found |= {game: page.statistics(game)["bestStreak"] for game, _ in WINNABLE}
    scores = page.session.store.history._tally.scores.items()
    found |= {(key, star): bool(score.stars & star) for key, score in scores for star in (1, 2, 4)}
    return found | {"days": page.ask("day.show")["bestStreak"]}


class Watcher(Page):
    """Notes each day on which it shows a card that a deal lays face down, and in which game."""

    def __init__(self, database, sightings):
        super().__init__(database)
        self.sightings = sightings

    def send(self, op, **details):
        before, answer = self.snapshot, super().send(op, **details)
        if (shown := self.snapshot) is not before and shown["deal"]:
            dealt = Game.deal("alaska", shown["deal"]).position.columns
            face_down = {NAMES[card] for n, column in enumerate(dealt) for card in column[:n]}
            columns = shown["columns"]
            in_view = {card for each in columns for card in each["cards"] + each.get("under", [])}
            if face_down & in_view:
                self.sightings.add((shown["deal"], shown["id"], day_of(self)))
        return answer


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = [Database(), Database()]
        self.sightings = {device: set() for device in self.devices}
        self.pages = [Watcher(self.devices[n], self.sightings[self.devices[n]]) for n in (0, 0, 1)]
        self.earned = {device: {} for device in self.devices}
        self.ever_failed = False  # What one tab could not store, another cannot know.
        # For each device: the lines played, the wins as first stored, and the games given up.
        self.lines = {device: {} for device in self.devices}
        self.wins = {device: {} for device in self.devices}
        self.given_up = {device: set() for device in self.devices}
        for page in self.pages:
            page.start(link="?deal=2")

    def note_line(self, page):
        moves = page.session.table.game.moves
        self.lines[page.database].setdefault(page.snapshot["id"], set()).add(moves)

    def is_seen(self, page):
        return any(
            (deal, game != page.snapshot["id"]) == (page.snapshot["deal"], True)
            and (day_of(page) - day).days <= 30
            for deal, game, day in self.sightings[page.database]
        )

    def note_taken_up(self, page):
        assert page.database.failure or page.results.get(page.snapshot["id"]) is not False

    @rule(n=pages, choice=st.integers(0, 3))
    def move(self, n, choice):
        page = self.pages[n]
        if legal := [f"{c}-{to[0]}" for c, to in page.snapshot["legal"].items()]:
            game = page.session.table.game
            line = (
                *game.moves,
                next(m for m in game.position.legal_moves if str(m) == legal[choice % len(legal)]),
            )
            page.play(str(line[-1]))
            self.lines[page.database].setdefault(game.notes.id, set()).add(line)

    @rule(n=pages, op=st.sampled_from(["play.undo", "play.restart", "records.sync"]))
    def step(self, n, op):
        assert "error" not in self.pages[n].ask(op)

    @rule(n=pages)
    def win(self, n):
        page = self.pages[n]
        if (page.snapshot["game"], page.snapshot["deal"]) in WINNABLE:
            page.ask("play.restart")
            if page.snapshot["moves"] == 0:
                game = page.session.table.game
                first, used_help = not game.notes.win, bool(game.notes.help)
                page.win()
                if first and not self.ever_failed:
                    assert game.notes.win.helped == (used_help or self.is_seen(page))
                self.note_line(page)
                assert page.database.failure or page.results[page.snapshot["id"]]

    @rule(n=pages, deal=st.sampled_from(WINNABLE), steps=st.sampled_from([0, 40]), up=st.booleans())
    def watch(self, n, deal, steps, up):
        page, (game, number) = self.pages[n], deal
        page.deal(f"?game={game}&deal={number}#moves={','.join(winning_line(*deal))}")
        page.ask("analysis.seek", index=steps)
        page.ask("analysis.switch", reveal=up)
        page.ask("deal.back", level="easy")

    @rule(n=pages, deal=st.sampled_from(WINNABLE), face_up=st.booleans())
    def deal_again(self, n, deal, face_up):
        self.pages[n].ask("deal.again", game=deal[0], deal=deal[1], faceUp=face_up)

    @rule(n=pages)
    def remove_unfinished(self, n):
        page = self.pages[n]
        in_tabs = {each.snapshot["id"] for each in self.pages if each.database is page.database}
        for game in page.ask("records.unfinished", most=1)["games"]:
            if game["id"] not in in_tabs and not page.database.failure and not self.ever_failed:
                self.given_up[page.database].add(game["id"])
                page.ask("records.remove", key=game["id"])
                self.lines[page.database].pop(game["id"], None)

    @rule(n=pages)
    def new_deal(self, n):
        page = self.pages[n]
        if page.snapshot["touched"]:
            self.given_up[page.database].add(page.snapshot["id"])
        page.new("any")

    @rule(n=pages, deal=deals, by_link=st.booleans())
    def reach(self, n, deal, by_link):
        page, (game, number) = self.pages[n], deal
        page.reload(link=f"?game={game}&deal={number}") if by_link else page.deal(number, game)
        assert (page.snapshot["game"], page.snapshot["deal"]) == deal
        self.note_taken_up(page)

    @rule(n=pages, game=st.sampled_from(["alaska", "russian"]))
    def switch(self, n, game):
        self.pages[n].switch(game)
        assert self.pages[n].snapshot["game"] == game

    @rule(n=pages)
    def reload(self, n):
        before = self.pages[n].snapshot["id"]
        self.pages[n].reload()
        assert self.pages[n].snapshot["id"] == before

    @rule(n=pages, days=st.sampled_from([-365, -1, 1, 31, 365]))
    def set_clock(self, n, days):
        self.pages[n].now += days * DAY

    @rule(n=pages, m=pages)
    def carry_over(self, n, m):
        source, target = self.pages[n].database, self.pages[m].database
        if source.failure or target.failure:
            return
        file = self.pages[n].export()
        self.pages[m].take(file)
        again = self.pages[m].take(file)
        assert (again["games"], again["results"]) == (0, 0)
        self.given_up[target] |= self.given_up[source]
        self.sightings[target] |= self.sightings[source]
        for key, lines in self.lines[source].items():
            self.lines[target].setdefault(key, set()).update(lines)

    @rule(n=pages, m=pages, way=st.sampled_from(["switch", "reload", "review"]))
    def looking_changes_no_merge(self, n, m, way):
        page, other = self.pages[n], self.pages[m]
        if page.database.failure or other.database.failure:
            return
        page.ask("records.sync")
        theirs, game = other.export(), page.snapshot["game"]
        before = merged_tables(page.database, theirs)
        if way == "switch":
            page.switch("yukon")
            page.switch(game)
        elif way == "review":
            page.ask("analysis.open")
            page.ask("deal.back", level="easy")
        else:
            page.reload()
        assert merged_tables(page.database, theirs) == before

    @rule(n=pages, in_journal=st.booleans())
    def damage_one_copy(self, n, in_journal):
        page = self.pages[n]
        page.ask("records.sync")
        if page.failure or page.database.failure:
            return
        before = {name: page.snapshot[name] for name in ("id", "columns")}
        copy = page.entry if in_journal else page.database.games.get(before["id"], {})
        copy["save"] = "{"
        page.reload()
        assert before.items() <= page.snapshot.items() or not page.snapshot["touched"]

    @rule(n=pages, failure=st.sampled_from(["full", "lost", None, None]))
    def set_storage(self, n, failure):
        self.pages[n].database.failure = failure
        self.ever_failed |= bool(failure)
        for page in self.pages:
            page.ask("records.sync")

    @invariant()
    def only_giving_up_is_a_loss_and_no_win_changes(self):
        for device in self.devices:
            for key, record in device.records.items():
                assert record["won"] or key in self.given_up[device]
                if record["won"]:
                    figures = {name: record[name] for name in ("at", "moves", "ms", "helped")}
                    assert self.wins[device].setdefault(key, figures) == figures
                    assert Game.loads(device.games[key]["save"]).notes.win
            assert self.wins[device].keys() <= device.records.keys()

    @invariant()
    def nothing_earned_falls(self):
        for page in self.pages[1:]:
            if not page.database.failure and not page.failure:
                before, now = self.earned[page.database], all_earned(page)
                assert {name: then for name, then in before.items() if now[name] < then} == {}
                self.earned[page.database] = now

    def teardown(self):
        """No game is lost, and the statistics are those of the results."""
        for page in self.pages:
            page.database.failure = None
            page.reload()
        for device in self.devices:
            for key, lines in self.lines[device].items():
                tree = Game.loads(device.games[key]["save"]).tree
                assert lines <= {node.moves() for node in tree.nodes}
        for page in self.pages:
            won = [
                r["won"]
                for r in page.database.records.values()
                if (r["game"], r["faceUp"]) == ("alaska", False)
            ]
            summary = page.statistics()
            assert (summary["played"], summary["won"]["wins"]) == (len(won), sum(won))


TestPlayer = Player.TestCase
TestPlayer.settings = settings(max_examples=25, stateful_step_count=30)
