"""Two tabs on one device and a second device, used in any order."""

import json
from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from alaska_core import Game

from .page import DAY, Database, Page

WINNABLE = [("alaska", "2"), ("russian", "16")]
pages = st.integers(0, 2)
deals = st.sampled_from([*WINNABLE, ("alaska", "4")])


def merged_tables(database, file):
    """Where each begun game would stand, and what would count, if a file were imported."""
    page = Page(deepcopy(database))
    page.take(file)
    games = (each for each in page.database.games.values() if each["shelf"] != "untouched")
    return {each["key"]: json.loads(each["save"])["cursor"] for each in games}, page.results


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = [Database(), Database()]
        self.pages = [Page(self.devices[0]), Page(self.devices[0]), Page(self.devices[1])]
        # For each device: the lines played, the wins as first stored, and the games given up.
        self.lines = {device: {} for device in self.devices}
        self.wins = {device: {} for device in self.devices}
        self.given_up = {device: set() for device in self.devices}
        for page in self.pages:
            page.start(link="?deal=2")

    def note_line(self, page):
        moves = page.session.table.game.moves
        self.lines[page.database].setdefault(page.snapshot["id"], set()).add(moves)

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
                page.win()
                self.note_line(page)
                assert page.database.failure or page.results[page.snapshot["id"]]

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

    @rule(n=pages, days=st.sampled_from([-365, -1, 1, 365]))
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
        for page in self.pages:
            page.ask("records.sync")

    @invariant()
    def only_giving_up_is_a_loss_and_no_win_changes(self):
        for device in self.devices:
            for key, record in device.records.items():
                assert record["won"] or key in self.given_up[device]
                if record["won"]:
                    self.wins[device].setdefault(key, record)
                    assert Game.loads(device.games[key]["save"]).notes.win
            assert self.wins[device].items() <= device.records.items()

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
            won = [r["won"] for r in page.database.records.values() if r["game"] == "alaska"]
            summary = page.statistics()
            assert (summary["played"], summary["won"]["wins"]) == (len(won), sum(won))


TestPlayer = Player.TestCase
TestPlayer.settings = settings(max_examples=25, stateful_step_count=30)
