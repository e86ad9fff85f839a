import re
import shutil
import struct

import pytest

from alaska_tools.cli import main
from alaska_tools.site.builder import build_site
from alaska_tools.site.errors import SiteError
from alaska_tools.site.page import bundled
from alaska_tools.site.sources import CORE, WEB


def folders(site):
    return {name.partition("/")[0] for name in site if re.match("app-|pyodide-", name)}


def test_the_page_names_only_files_of_the_site_by_relative_paths(site):
    links = re.findall(r'<(?:link|script)[^>]* (?:src|href)="([^"]+)"', site["index.html"].decode())
    assert any(link.endswith("/main.js") for link in links)
    assert set(links) <= site.keys()


def preview_tags(html):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]+)">', html))


def test_a_link_has_a_preview_whose_picture_is_of_the_size_that_it_states(site):
    tags = preview_tags(site["index.html"].decode())
    assert {"type", "title", "description", "image:alt"} <= tags.keys()
    assert "url" not in tags  # or a preview would lead to the front page, and not to the deal
    picture = site[tags["image"]]
    height, width = struct.unpack_from(">HH", picture, picture.index(b"\xff\xc0") + 5)
    assert (str(width), str(height)) == (tags["image:width"], tags["image:height"])
    assert tags["image"].encode() not in site["sw.js"]  # no player fetches it


def test_a_build_that_knows_its_address_gives_the_picture_a_whole_one(tmp_path, capsys):
    assert main(["build", "--url", "https://example.com/a&b", str(tmp_path)]) == 0
    tags = preview_tags((tmp_path / "index.html").read_text(encoding="utf-8"))
    assert tags["image"] == "https://example.com/a&amp;b/icons/preview.jpg"
    with pytest.raises(SystemExit):
        main(["build", "--url", "example.com", str(tmp_path)])
    assert "is not an address like" in capsys.readouterr().err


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


PAGE = {
    "index.html": b"""<script type="module" src="app/early.js"></script>
        <link rel="stylesheet" href="app/b.css"><link rel="stylesheet" href="app/a.css">
        <script type="module" src="app/main.js"></script><!-- preload -->""",
    "a.css": b"a { color: red } /* remark */",
    "b.css": b"b { color: blue }",
    "early.js": b'export const early = "early text";',
    "main.js": b'import { a } from "./board/a.js";\nimport { b } from "./b.js";\n'
    b'console.log(a, b, await import("./learn/one.js"), await import("./learn/two.js"));',
    "b.js": b'export const b = "b text";',
    "board/a.js": b'import { early } from "../early.js";\n'
    b"/** remark */ export const a = [early, import.meta.url];",
    "learn/one.js": b'import { a } from "../board/a.js";\nexport const one = [a, "lazy text"];',
    "learn/two.js": b'export { b } from "../b.js";',
    "engine/files.js": b"export const importLater = (path) => path;",
    "engine/worker.js": b"",
    "sw.js": b"",
}


def test_what_a_start_needs_is_one_preloaded_file_and_the_rest_stays_apart():
    files = bundled(PAGE)
    html = files["index.html"].decode()
    (preload,) = re.findall(r'modulepreload" href="app/([^"]+)', html)
    (sheet,) = re.findall(r'stylesheet" href="app/([^"]+)', html)

    def holding(text):
        return [name for name, data in files.items() if text in data]

    assert holding(b"b text") == holding(b'new URL("./board/a.js",import.meta.url)') == [preload]
    assert holding(b"early text") == ["early.js"]
    (lazy,) = holding(b"lazy text")
    assert lazy not in html
    assert holding(b"remark") == []
    assert files[sheet].split() == [b"b{color:#00f}", b"a{color:red}"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "learn/two.js",
            'import "./gone.js";',
            "web/learn/two.js, line 1: needs web/learn/gone.js",
        ),
        ("b.js", "export const c = 1;", 'web/main.js, line 2: No matching export .* "b"'),
        ("index.html", '<link href="app/gone.css">', "web/index.html needs web/gone.css"),
    ],
)
def test_what_is_missing_is_named_with_the_file_that_needs_it(name, text, message):
    with pytest.raises(SiteError, match=message):
        bundled(PAGE | {name: text.encode()})
