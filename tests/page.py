"""A page without a browser: it talks to a session as the real one does, and serves its storage."""

import json
from base64 import b64encode
from datetime import UTC, datetime
from functools import cache

from alaska_core import Limit, solve
from alaska_core.deal import deal
from alaska_core.protocol.session import Session

NOON = int(datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp() * 1000)
DAY = 86_400_000
INDEXES = {
    "shelved": ("shelf", "updated"),
    "updated": ("updated",),
    "table": ("game", "updated"),
    "deal": ("game", "deal"),
}


@cache
def winning_line(variant, number):
    return tuple(map(str, solve(deal(variant, number), Limit(nodes=200_000)).moves))


class Database:
    """What web/store/database.js does with IndexedDB."""

    def __init__(self):
        self.stores = {name: {} for name in ("games", "records", "dealt", "aside", "meta")}
        self.games, self.records = self.stores["games"], self.stores["records"]
        self.revision = 0
        self.failure = None  # "full" fails only writes
        self.values_read = 0

    def serve(self, query):
        if self.failure and (self.failure != "full" or "write" in query):
            return {"failure": self.failure}
        if "read" in query:
            found = [self._select(**selection) for selection in query["read"]]
            self.values_read += sum(map(len, found))
            return {"revision": self.revision, "found": found}
        if query["revision"] != self.revision:
            return {"written": False}
        for name, pairs in query["write"].items():
            for key, value in pairs:
                self.stores[name].pop(key, None)
                if value is not None:
                    self.stores[name][key] = value
        self.revision += 1
        return {"written": True}

    def _select(self, store, keys=None, index=None, prefix=(), most=None, start=None, after=None):
        held = self.stores[store]
        if keys is not None:
            return [[key, held[key]] for key in keys if key in held]
        if index:
            rows = [([value.get(f) for f in INDEXES[index]], key) for key, value in held.items()]
            rows = [row for row in rows if None not in row[0] and row[0][: len(prefix)] == prefix]
            return [held[key] for _, key in sorted(rows, reverse=True)][:most]
        if after is not None:
            return [held[key] for key in sorted(held) if key > after][:most]
        if start is not None:
            return sorted(key for key in held if key.startswith(start))
        return list(held.values())


class Page:
    def __init__(self, database=None, now=NOON):
        self.database, self.now = database or Database(), now
        self.today = None  # UTC's, unless it is set
        self.session = Session()
        self.snapshot = self.unsaved = self.failure = None
        self.heard = []
        self._queries = []

    def start(self, **details):
        settings = {"autoHome": False, "watchVerdict": False, "level": "easy"}
        return self.ask("start.open", **settings | details)

    def reload(self, **details):
        self.session, self._queries = Session(), []
        return self.start(journals=[self.journal], **details)

    @property
    def journal(self):
        """What web/store/journal.js writes."""
        return json.dumps({"version": 2, "unsaved": self.unsaved, "snapshot": self.snapshot})

    @property
    def entry(self):
        """The journal's copy of the game on the table."""
        return next(game for game in self.unsaved["games"] if game["key"] == self.unsaved["table"])

    def send(self, op, **details):
        today = self.today or datetime.fromtimestamp(self.now / 1000, UTC).date().isoformat()
        clock = {"now": self.now, "today": today, "midnight": (self.now // DAY + 1) * DAY}
        request = json.dumps({"op": op, **clock, **details})
        answer = json.loads(json.dumps(self.session.answer(request)))
        for event in answer["events"]:
            self.heard.append(event)
            if "query" in event:
                self._queries.append(event["query"])
            for name, value in event.get("update", {}).items():
                if name in ("snapshot", "unsaved", "failure"):
                    setattr(self, name, value)
        return answer

    def step(self):
        """Serve one query, or else one slice of work. True while there is more to do."""
        if self._queries:
            query = self._queries.pop(0)
            answer = self.send("stored", number=query["number"], **self.database.serve(query))
        else:
            answer = self.send("step")
        return answer["busy"] or bool(self._queries)

    def settle(self):
        while self.step():
            pass

    def ask(self, op, **details):
        """The final answer, once all work has ended."""
        self.now += 1000
        ticket = len(self.heard) + 1
        first = self.send(op, ticket=ticket, **details)
        self.settle()
        ends = (event for event in self.heard if event.get("done") and event["ticket"] == ticket)
        return next(ends) if first.get("pending") else first

    def deal(self, text, game="alaska", **details):
        return self.ask("deal.text", game=game, text=str(text), level="easy", **details)

    def new(self, level="easy", **details):
        return self.ask("deal.new", level=level, **details)

    def switch(self, game, level="easy"):
        return self.ask("deal.switch", game=game, level=level)

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            assert "error" not in self.ask("play.move", move=str(move))

    def play_any(self):
        card, targets = next(iter(self.snapshot["legal"].items()))
        self.play(f"{card}-{targets[0]}")

    def win(self):
        """From the start of the deal. All moves but the last go in at once, to save time."""
        *first, last = winning_line(self.snapshot["game"], self.snapshot["deal"])
        for move in first:
            self.session.table.game.play(move)
        self.play(last)

    def statistics(self, game="alaska", **details):
        return self.ask("results.statistics", game=game, **details)

    def export(self, **settings):
        return self.ask("records.export", settings=settings)["file"]

    def take(self, file):
        data = file.encode() if isinstance(file, str) else file
        return self.ask("records.import", file=b64encode(data).decode())

    @property
    def help(self):
        return json.loads(self.entry["save"])["help"]

    @property
    def results(self):
        """Whether each stored result is a win, by its id."""
        return {key: record["won"] for key, record in self.database.records.items()}


def page_on(text, game="alaska", database=None):
    page = Page(database)
    page.start(link=f"?game={game}&deal={text}")
    return page
