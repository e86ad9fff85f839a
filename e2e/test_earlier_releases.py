"""An update opens what each earlier release stored. record_storage.py made the fixtures."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from alaska_tools.site.server import BASE

from .games import after
from .record_storage import IN_PLAY, SETTING, UNDONE, UNFINISHED
from .table import DESKTOP, Table

RELEASES = sorted((Path(__file__).parents[1] / "tests" / "fixtures").glob("release-*.json"))


@pytest.mark.parametrize("fixture", RELEASES, ids=lambda path: path.stem)
def test_the_game_in_play_goes_on_and_nothing_is_lost(new_context, site_url, fixture):
    stored = json.loads(fixture.read_text(encoding="utf-8"))
    origin = stored["origin"] | {"origin": site_url.removesuffix(BASE)}
    context = new_context(**DESKTOP, storage_state={"cookies": [], "origins": [origin]})
    # Update reloads the tab, which so keeps its own storage too.
    session = json.dumps(stored["sessionStorage"])
    context.add_init_script(
        f"if (location.host && !sessionStorage.length) Object.assign(sessionStorage, {session})"
    )
    table = Table.open(context, site_url)
    table.expect_position(after(*IN_PLAY))
    table.expect_moves(len(IN_PLAY[2]))
    table.press("Redo")
    position = after(*IN_PLAY).after(UNDONE)
    table.expect_position(position)
    table.reload().expect_position(position)

    assert table.statistics("Yukon")["Won"] == "1 · 100%"
    expect(table.open_dialog("Settings").get_by_label(SETTING, exact=True)).to_be_checked()
    table.close_dialog()
    table.type_number("Russian 16")
    table.expect_position(after(*UNFINISHED))
    expect(table.page.locator("#alert")).to_be_empty()
