import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from alaska_core import solve
from alaska_core.deal import deal

from .games import STUCK, after, link, until_all_face_up
from .storage import VERSION_1_DATABASE, expect_stored, export_of, in_store, stored_games
from .table import DESKTOP, Table

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
JOURNAL_KEY = "Object.keys(localStorage).find((key) => key.startsWith('alaska-solitaire:journal'))"


@pytest.fixture
def table(new_context, site_url):
    return Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))


def killed(table, site_url):
    """Crash the tab, so that it gets no last word, and open a new one."""
    context, page = table.page.context, table.page
    with page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ERR_ABORTED"):
        page.goto("chrome://kill")
    page.close()
    return Table.open(context, site_url)


def journal_of(page):
    return json.loads(page.evaluate(f"localStorage[{JOURNAL_KEY}]"))


def on_table(journal):
    unsaved = journal["unsaved"]
    return next(game for game in unsaved["games"] if game["key"] == unsaved["table"])


def tamper(table, site_url, change):
    """Change what is stored while the game is not running, and start it in a new tab."""
    context = table.page.context
    expect_stored(table.page, "games", lambda games: on_table(journal_of(table.page)) in games)
    table.page.close()
    return before_a_start(context, site_url, change)


def before_a_start(context, site_url, change):
    page = context.new_page()
    blank = '<link rel="icon" href="data:,">'
    page.route("**/blank", lambda route: route.fulfill(body=blank, content_type="text/html"))
    page.goto(site_url + "../blank")
    change(page)
    page.close()
    return Table.open(context, site_url)


def test_a_killed_tab_comes_back_whole_and_its_win_counts_once(table, site_url):
    position = table.play(deal("alaska", 2), STUCK[:2])
    table = killed(table, site_url)
    table.expect_position(position)

    moves = until_all_face_up("russian", 16)
    table.take_up("russian", 16, moves)
    table.page.emulate_media(reduced_motion="no-preference")
    table.set("Animation speed", "Slow")
    table.press("Auto-finish")
    expect(table.page.locator("#score")).not_to_contain_text(f"{len(moves)} moves")
    table = killed(table, site_url)
    table.press("Auto-finish")
    expect(table.dialog("You won")).to_be_visible()
    table = killed(table, site_url)
    expect(table.dialog("You won")).to_be_visible()
    table.close_dialog()
    table.press("Undo")
    table.press("Redo")
    expect(table.dialog("You won")).to_contain_text("Already counted")
    table.press("Next deal")
    figures = table.statistics("Russian")
    assert (figures["Played"], figures["Won"]) == ("1", "1 · 100%")


def test_two_tabs_on_one_game_keep_both_lines(table, site_url):
    other = Table.open(table.page.context, site_url)
    other.set_hidden(True)  # or it would catch up instead
    mine = table.play(deal("alaska", 2), ["QH-2"])
    theirs = other.play(deal("alaska", 2), ["4S-5"])
    other.set_hidden(False)
    table.reload().expect_position(theirs)
    [game] = stored_games(table.page)
    assert {node.position for node in game.tree.nodes[1:]} == {mine, theirs}


def test_a_tab_catches_up_when_it_is_shown_and_erases_no_result(table, site_url):
    other = Table.open(table.page.context, site_url)
    other.set_hidden(True)
    position = table.play(deal("alaska", 2), STUCK[:2])
    other.set_hidden(False)
    other.expect_position(position)
    table.take_up("russian", 16, until_all_face_up("russian", 16))
    table.press("Auto-finish")
    expect(table.dialog("You won")).to_be_visible()
    other.press("New deal")
    other.expect_moves(0)
    assert other.statistics("Russian")["Won"] == "1 · 100%"
    assert other.statistics("Alaska")["Played"] == "1"


BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FULL = """for (const [owner, name] of [[Storage, "setItem"], [IDBObjectStore, "put"]]) {
  owner.prototype[name] = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.mark.parametrize(
    ("before", "later"), [(BLOCKED, ""), (FULL, ""), ("", FULL)], ids=["blocked", "full", "fills"]
)
def test_play_goes_on_without_storage_after_one_warning(new_context, site_url, before, later):
    context = new_context(**DESKTOP)
    context.add_init_script(before)
    table = Table.open(context, site_url + link("alaska", 2))
    table.page.evaluate(f"() => {{ {later} }}")
    position = table.play(deal("alaska", 2), STUCK[:1])
    table.expect_message("This browser is not saving")
    table.press("Dismiss")
    position = table.play(position, STUCK[1:3])
    table.press("New deal")
    table.press("Previous game")
    table.expect_position(position)
    expect(table.page.locator("#alert")).to_be_empty()


LOST = """() => {
  const lose = () => { throw new DOMException("Connection lost", "UnknownError"); };
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = lose;
}"""


def test_a_win_outlasts_a_lost_connection_in_an_export_and_after_a_reload(table):
    table.take_up("russian", 16, until_all_face_up("russian", 16))
    table.page.evaluate(LOST)
    table.press("Auto-finish")
    table.dialog("You won").get_by_role("button", name="Next deal").click()
    table.expect_moves(0)
    table.open_dialog("Settings")
    with table.page.expect_download() as download:
        table.press("Export")
    [record] = json.loads(Path(download.value.path()).read_text())["records"]
    assert (record["deal"], record["won"]) == ("16", True)
    expect(table.dialog("Settings")).to_contain_text("Storage cannot be read")
    table.close_dialog()
    expect(table.page.locator("#alert")).to_contain_text("a reload will save them")
    table.reload()
    expect_stored(table.page, "records", lambda records: records == [record])
    assert table.statistics("Russian")["Won"] == "1 · 100%"


@pytest.mark.parametrize(
    ("change", "told"),
    [({"moves": "KS-9"}, "damaged"), ({"version": 99}, "newer version")],
    ids=["damaged", "newer"],
)
def test_an_unreadable_save_is_kept_aside_and_the_rest_opens(table, site_url, change, told):
    kept = table.play(deal("alaska", 2), STUCK[:1])
    table.type_number("5")
    table.expect_position(deal("alaska", 5))
    spoilt = []

    def spoil(page):
        journal = journal_of(page)
        entry = on_table(journal)
        entry["save"] = json.dumps(json.loads(entry["save"]) | change)
        spoilt.append(entry["save"])
        page.evaluate(f"(text) => localStorage[{JOURNAL_KEY}] = text", json.dumps(journal))
        in_store(page, "games", "put", entry)

    table = tamper(table, site_url, spoil)
    table.expect_message(told)
    table.expect_position(kept)
    expect_stored(
        table.page, "aside", lambda texts: {json.loads(t)["save"] for t in texts} == {*spoilt}
    )


def test_a_damaged_journal_and_settings_cost_no_game(table, site_url):
    position = table.play(deal("alaska", 2), STUCK[:2])
    script = """() => {
      localStorage[KEY] = '{"version":1,"ent';
      localStorage["alaska-solitaire:settings"] = '{"version":7}';
      localStorage["another-app"] = "mine";
    }"""
    table = tamper(table, site_url, lambda page: page.evaluate(script.replace("KEY", JOURNAL_KEY)))
    table.expect_message("kept aside")
    table.expect_position(position)
    expect_stored(table.page, "aside", ['{"version":1,"ent', '{"version":7}'].__eq__)
    assert table.page.evaluate("localStorage['another-app']") == "mine"


def test_what_version_1_stored_still_opens(new_context, site_url):
    stored = json.loads((FIXTURES / "browser-1.json").read_text())
    export = json.loads((FIXTURES / "export-1.json").read_text())

    def store(page):
        texts = {name: json.dumps(value) for name, value in stored.items()}
        page.evaluate("(texts) => Object.assign(localStorage, texts) && 0", texts)
        page.evaluate(VERSION_1_DATABASE, export)

    table = before_a_start(new_context(**DESKTOP), site_url, store)
    table.expect_position(after("alaska", 2, STUCK[:2]))
    table.choose()
    expect(table.button("Hard")).to_have_attribute("aria-pressed", "true")
    table.close_dialog()
    expect(table.page.locator("#alert")).to_be_empty()
    assert [table.statistics(game)["Won"] for game in ("Alaska", "Russian")] == [
        "0 · 0%",
        "1 · 100%",
    ]
    table.open_dialog("Unfinished games").get_by_role("button", name="8 moves").first.click()
    table.expect_moves(8)


def test_an_export_moves_everything_and_importing_twice_changes_nothing(
    table, new_context, site_url
):
    expect(table.import_file((FIXTURES / "export-1.json").read_bytes())).to_contain_text(
        "Imported 2 games and 2 results"
    )
    table.close_dialog()
    position = table.take_up("alaska", 5, ["AD-F"])
    table.open_dialog("Settings")
    with table.page.expect_download() as download:
        table.press("Export")
    text = Path(download.value.path()).read_text()

    other = Table.open(new_context(**DESKTOP), site_url)
    expect(other.import_file(b"%PDF-1.7", "taxes.pdf")).to_contain_text(
        "“taxes.pdf” was not imported"
    )
    resaved = json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16")
    expect(other.import_file(resaved)).to_contain_text(
        "Imported 3 games and 2 results. These settings came too: Level of"
    )
    expect(other.import_file(text.encode())).to_contain_text("Nothing new")
    other.close_dialog()
    assert other.statistics("Russian")["Won"] == "1 · 100%"
    other.expect_position(position)
    other.open_dialog("Statistics")
    other.press("Russian")
    other.page.get_by_role("button", name="Replay Russian #16").click()
    expect(other.page.get_by_role("region", name="Replay")).to_be_visible()


def test_help_in_another_tab_counts_and_a_loss_is_dated_when_it_is_given_up(table, site_url):
    table.play(deal("alaska", 2), STUCK[:1])
    table.take_up("alaska", 5, until_all_face_up("alaska", 5))
    other = Table.open(table.page.context, site_url)
    other.press("Hint")
    other.expect_message("This leads to a win")
    expect_stored(other.page, "games", lambda games: any("hint" in g["save"] for g in games))
    table.set_hidden(False)
    expect_stored(table.page, "journal", lambda text: "hint" in text)
    table.press("Auto-finish")
    expect(table.dialog("You won")).to_contain_text("Without help: no star")
    table.close_dialog()
    table.open_dialog("Unfinished games").get_by_role("button", name="Alaska #2").first.click()
    table.expect_position(after("alaska", 2, STUCK[:1]))
    table.press("New deal")
    table.expect_moves(0)
    figures = table.statistics()
    assert (figures["Played"], figures["Streak"], figures["Best streak"]) == ("2", "0", "1")


def test_an_import_that_advances_or_wins_the_game_on_the_table_keeps_its_report(table):
    table.play(deal("alaska", 2), STUCK[:1])
    expect_stored(table.page, "games", lambda games: STUCK[0] in str(games))
    (game,) = stored_games(table.page)
    for moves, brought in ((STUCK[1:3], "1 game."), (None, "1 game and 1 result.")):
        for move in moves or solve(game.position).moves:
            game.play(move)
        report = table.import_file(export_of(game).encode())
        table.expect_position(game.position)
        expect(report).to_have_text(f"Imported {brought}")
    table.close_dialog()
    expect(table.dialog("You won")).to_be_visible()
