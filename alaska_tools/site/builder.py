"""Assembles the site in memory, as bytes by path."""

import fnmatch
import json
import zlib
from pathlib import Path

from alaska_core.rules import GAMES

from .. import courts
from .archives import fingerprint, integrity
from .downloads import PLAYING_CARDS, PYODIDE
from .guides import FOLDER, guide_files, render
from .opening_book import opening_book
from .page import bundled, findable, link_page, named_files, with_shortcuts
from .runtime import compile_package, empty_lock_file, module_names, pyodide_files
from .search import site_address, sitemap
from .sources import CORE, WEB, read_tree, under
from .wheel import published_package
from .words import all_words, with_words

_FOR_CHECKERS = ("package*.json", "biome.json", "tsconfig*.json", "*.d.ts")
_AT_THE_TOP = ("index.html", "sw.js", "manifest.webmanifest", "icons/*")
# The large icons are fetched by the system, once, when the game is installed.
_KEPT_OFFLINE = ("manifest.webmanifest", "icons/icon.svg", "notices.txt")
_ON_DEMAND = ("words/*.json", "books/*.json")
_FETCHED_AT_THE_START = ("courts.json", "engine/worker.js", "core.bin")
# Some hosts add to every HTML file, which would fail its hash. They leave this copy alone.
_PAGE_COPY = "page.txt"
_IMAGE_HELPER = Path(__file__).with_name("memory_image.py")


def build_site(web: Path = WEB, core: Path = CORE, url: str | None = None) -> dict[str, bytes]:
    """The site runs anywhere. `url`, where it will be, serves search engines and previews."""
    sources = {
        name: data for name, data in read_tree(web).items() if not _matches(name, _FOR_CHECKERS)
    }
    url = url and site_address(url)
    languages = all_words(sources)
    court_pictures = courts.extract(PLAYING_CARDS.tarball())
    pages = render(sources, languages, json.loads(court_pictures))
    sources = bundled(with_words(sources))
    # The guides stay out of the game's build, so a change to them is no update of the game.
    for_guides = {name: sources.pop(name) for name in list(sources) if name.startswith(FOLDER)}
    top = {name: data for name, data in sources.items() if _matches(name, _AT_THE_TOP)}
    top["notices.txt"] = _notices()
    top["index.html"] = findable(top["index.html"], languages, url)
    top["manifest.webmanifest"] = with_shortcuts(top["manifest.webmanifest"], languages)

    pyodide = pyodide_files()
    pyodide_folder = f"pyodide-{fingerprint(pyodide)}"

    package = under("alaska_core", read_tree(core))
    app = {name: data for name, data in sources.items() if name not in top} | {
        "puzzles.txt": package.pop("alaska_core/data/puzzles.txt"),  # fetched when first needed
        "core.bin": compile_package(package | {_IMAGE_HELPER.name: _IMAGE_HELPER.read_bytes()}),
        "courts.json": court_pictures.encode(),
        **{f"books/{game}.json": opening_book(game) for game in GAMES},
    }
    app["engine/worker.js"] = _with_constant(
        "RUNTIME",
        {
            "folder": pyodide_folder,
            "lockFile": empty_lock_file(),
            "modules": module_names(package),
            "files": {
                name: {"size": len(data), "checksum": zlib.adler32(data)}
                for name, data in (pyodide | {"core.bin": app["core.bin"]}).items()
            },
        },
        app["engine/worker.js"],
    )
    # The name covers the top files too, so it names the whole build.
    app_folder = f"app-{fingerprint(app | top)}"

    first_needed = [*named_files(top["index.html"]), *_FETCHED_AT_THE_START]
    top["index.html"] = app[_PAGE_COPY] = link_page(top["index.html"], app_folder)

    hashed = under(app_folder, app) | under(pyodide_folder, pyodide)
    offline = hashed | {name: top[name] for name in _KEPT_OFFLINE}
    top["sw.js"] = _with_constant(
        "BUILD",
        {
            "app": app_folder,
            "pyodide": pyodide_folder,
            "page": f"{app_folder}/{_PAGE_COPY}",
            "files": {name: integrity(data) for name, data in offline.items()},
            "onDemand": [f"{app_folder}/{name}" for name in app if _matches(name, _ON_DEMAND)],
        },
        top["sw.js"],
    )
    needed = [f"{app_folder}/{name}" for name in first_needed]
    needed += sorted(under(pyodide_folder, pyodide), key=lambda name: len(hashed[name]))

    def game_files(language: str, game: str) -> list[str]:
        """What a first visit needs. The files that put cards on the table come first."""
        chosen = (f"{app_folder}/words/{language}.json", f"{app_folder}/books/{game}.json")
        return [*(name for name in chosen if name in hashed), *needed]

    guides = guide_files(pages, for_guides, game_files, url)
    if url:
        top["sitemap.xml"] = sitemap(url, ["", *(name for name in guides if name.endswith("html"))])
    return top | hashed | guides | published_package()


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch.fnmatchcase(name, pattern) for pattern in patterns)


def _with_constant(name: str, value: object, script: bytes) -> bytes:
    text = json.dumps(value, separators=(",", ":"), sort_keys=True)
    return f"const {name} = {text};\n".encode() + script


def _notices() -> bytes:
    text = Path(__file__).with_name("notices.txt").read_text(encoding="utf-8")
    return text.format(pyodide=PYODIDE.version, cards=PLAYING_CARDS.version).encode()
