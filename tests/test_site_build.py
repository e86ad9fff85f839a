import re
import shutil

import pytest

from alaska_tools.site.builder import build_site
from alaska_tools.site.errors import SiteError
from alaska_tools.site.page import import_graph, link_page
from alaska_tools.site.sources import CORE, WEB


def folders(site):
    return {name.partition("/")[0] for name in site if re.match("app-|pyodide-", name)}


def test_the_page_names_only_files_of_the_site_by_relative_paths(site):
    links = re.findall(r'<(?:link|script)[^>]* (?:src|href)="([^"]+)"', site["index.html"].decode())
    assert any(link.endswith("/engine/client.js") for link in links)
    assert set(links) <= site.keys()


def test_the_checkers_and_their_settings_are_not_published(site):
    assert not [name for name in site if re.search(r"node_modules|tsconfig|biome|\.d\.ts", name)]


def test_the_notices_credit_what_the_site_carries(site):
    notices = site["notices.txt"].decode()
    assert (WEB.parent / "LICENSE").read_text(encoding="utf-8") in notices
    for credit in ("Mozilla Public License", "Python Software Foundation", "Adrian Kennard"):
        assert credit in notices


@pytest.mark.parametrize("changed", ["web/app/updates.js", "web/sw.js", "core/rules.py"])
def test_any_change_renames_the_app_and_leaves_pyodide_alone(site, tmp_path, changed):
    shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    shutil.copytree(CORE, tmp_path / "core")
    with (tmp_path / changed).open("a") as file:
        file.write("\nchanged = 1\n")
    (shared,) = folders(site) & folders(build_site(tmp_path / "web", tmp_path / "core"))
    assert shared.startswith("pyodide-")


def test_static_imports_are_preloaded_and_dynamic_ones_are_not():
    app = {
        "main.js": b'import {\n  a,\n  b as c,\n} from "./board/a.js";\nimport("./dialog.js");\n'
        b'/** @import { T } from "./types.js" */\nimport "./effect.js";',
        "board/a.js": b'export * from "../shared.js";\nimport * as main from "../main.js";',
        "effect.js": b'export const text = "./text.js";',
        "shared.js": b"",
    }
    assert import_graph(app) == ["main.js", "board/a.js", "effect.js", "shared.js"]


def test_a_missing_file_is_named_with_the_file_that_needs_it():
    with pytest.raises(SiteError, match=r"main\.js needs web/gone\.js"):
        link_page("", "app-1", {"main.js": b'import "./gone.js";'})
    with pytest.raises(SiteError, match=r"index\.html needs web/gone\.css"):
        link_page('<link href="app/gone.css">', "app-1", {"main.js": b""})
