"""Reading and damaging what the page has stored."""

import json

from alaska_core import Game
from alaska_core.records.backup import FORMAT, VERSION
from alaska_core.records.entries import Entry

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
    entries = [Entry.of(game).write() for game in games]
    return json.dumps({"format": FORMAT, "version": VERSION, "games": entries, "records": []})
