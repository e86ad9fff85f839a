"""Reading and damaging what the page has stored."""

import json

from alaska_core import Game
from alaska_core.records.backup import FORMAT
from alaska_core.records.stored_games import StoredGame

_IN_STORE = """async ([name, method, argument]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const database = await done(indexedDB.open("alaska-solitaire"));
  const store = database.transaction(name, "readwrite").objectStore(name);
  const result = await done(store[method](argument ?? undefined));
  database.close();
  return result;
}"""


# As the first release made it.
VERSION_1_DATABASE = """({ games, records }) => new Promise((resolve) => {
  const request = indexedDB.open("alaska-solitaire");
  request.onupgradeneeded = () => {
    const database = request.result;
    const entries = database.createObjectStore("games", { keyPath: "key" });
    entries.createIndex("shelved", ["shelf", "updated"]);
    entries.createIndex("updated", "updated");
    entries.createIndex("daily", ["game", "daily"]);
    const results = database.createObjectStore("records", { keyPath: "id" });
    database.createObjectStore("dealt");
    database.createObjectStore("aside");
    for (const entry of games) entries.put(entry);
    for (const record of records) results.put(record);
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
_MOST_LOOKS = 3000


def expect_stored(page, name, holds):
    """Wait for a write. `holds` is given all that a store has, or the journal's text."""
    for _ in range(_MOST_LOOKS):
        if name == "journal":
            found = page.evaluate("sessionStorage['alaska-solitaire:journal']")
        else:
            found = in_store(page, name, "getAllKeys" if name == "aside" else "getAll")
        if holds(found):
            return
        page.evaluate("new Promise(requestAnimationFrame)")
    raise AssertionError(f"{name} holds {found}")


def in_store(page, name, method, argument=None):
    return page.evaluate(_IN_STORE, [name, method, argument])


def stored_games(page):
    return [Game.loads(entry["save"]) for entry in in_store(page, "games", "getAll")]


def played(variant, number, moves):
    game = Game.deal(variant, number)
    for move in moves:
        game.play(move)
    return game


def export_of(*games):
    entries = [StoredGame.of(game).write() for game in games]
    return json.dumps({"format": FORMAT, "version": 2, "games": entries, "records": []})
