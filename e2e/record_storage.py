"""Records all that a release stores in a browser, as a fixture that later releases must open.

python -m e2e.record_storage SITE_FOLDER tests/fixtures/release-VERSION.json
"""

import json
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from alaska_core.deal import deal
from alaska_tools.chromium import find_chromium
from alaska_tools.site.server import SiteServer
from alaska_tools.site.sources import read_tree

from .games import STUCK, after, link, until_all_face_up
from .table import DESKTOP, Table

SETTING = "Four-colour deck"
UNFINISHED = ("russian", 16, ["JH-6", "AC-F"])
IN_PLAY = ("alaska", 2, STUCK[:4])
UNDONE = STUCK[4]


def play(table):
    """Win one game, leave a second, change a setting, and stay in a third with a move to redo."""
    table.take_up("yukon", 1, until_all_face_up("yukon", 1))
    table.press("Auto-finish")
    expect(table.dialog("You won")).to_be_visible()
    table.close_dialog()
    table.set(SETTING, True)
    for game, number, moves in (UNFINISHED, IN_PLAY):
        table.type_number(f"{game} {number}")
        table.expect_position(deal(game, number))
        position = table.play(deal(game, number), moves)
    table.play(position, [UNDONE])
    table.press("Undo")
    table.expect_position(after(*IN_PLAY))


def record(folder):
    with SiteServer(read_tree(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        context = browser.new_context(**DESKTOP, service_workers="block")
        table = Table.open(context, server.url + link("alaska", 2))
        play(table)
        table.statistics()  # Python answers in order, so all is stored by then
        session = table.page.evaluate("({ ...sessionStorage })")
        (stored,) = context.storage_state(indexed_db=True)["origins"]
    del stored["origin"]
    return {"origin": stored, "sessionStorage": session}


if __name__ == "__main__":
    folder, fixture = map(Path, sys.argv[1:])
    fixture.write_text(json.dumps(record(folder)) + "\n", encoding="utf-8")
