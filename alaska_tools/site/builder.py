"""Assembles the site in memory, as bytes by path."""

import fnmatch
import json
import zlib
from pathlib import Path

from alaska_core.protocol import first_deals

from .. import courts
from .archives import fingerprint, integrity
from .downloads import PLAYING_CARDS, PYODIDE
from .page import bundled, link_page, with_address
from .runtime import compile_package, empty_lock_file, module_names, pyodide_files
from .sources import CORE, WEB, read_tree, under
from .wheel import wheel
from .words import with_words

_FOR_CHECKERS = ("package*.json", "biome.json", "tsconfig*.json", "*.d.ts")
_AT_THE_TOP = ("index.html", "sw.js", "manifest.webmanifest", "icons/*")
# The large icons are fetched by the system, once, when the game is installed.
_KEPT_OFFLINE = ("manifest.webmanifest", "icons/icon.svg", "notices.txt")
_ON_DEMAND = ("words/*.json",)
_IMAGE_HELPER = Path(__file__).with_name("memory_image.py")


def build_site(web: Path = WEB, core: Path = CORE, url: str | None = None) -> dict[str, bytes]:
    """The site runs anywhere. `url`, where it will be, serves only the previews of its links."""
    sources = {
        name: data for name, data in read_tree(web).items() if not _matches(name, _FOR_CHECKERS)
    }
    sources = bundled(with_words(sources))
    top = {name: data for name, data in sources.items() if _matches(name, _AT_THE_TOP)}
    top["notices.txt"] = _notices()
    if url:
        top["index.html"] = with_address(top["index.html"], url)

    pyodide = pyodide_files()
    pyodide_folder = f"pyodide-{fingerprint(pyodide)}"

    package = under("alaska_core", read_tree(core))
    app = {name: data for name, data in sources.items() if name not in top} | {
        "puzzles.txt": package.pop("alaska_core/data/puzzles.txt"),  # fetched when Learn opens
        "core.bin": compile_package(package | {_IMAGE_HELPER.name: _IMAGE_HELPER.read_bytes()}),
        "courts.json": courts.extract(PLAYING_CARDS.tarball()).encode(),
        "first-deals.json": first_deals().encode(),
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

    hashed = under(app_folder, app) | under(pyodide_folder, pyodide)
    offline = hashed | {name: top[name] for name in _KEPT_OFFLINE}
    top["index.html"] = link_page(top["index.html"], app_folder)
    top["sw.js"] = _with_constant(
        "BUILD",
        {
            "app": app_folder,
            "pyodide": pyodide_folder,
            "files": {name: integrity(data) for name, data in offline.items()},
            "onDemand": [f"{app_folder}/{name}" for name in app if _matches(name, _ON_DEMAND)],
        },
        top["sw.js"],
    )
    return top | hashed | wheel()


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch.fnmatchcase(name, pattern) for pattern in patterns)


def _with_constant(name: str, value: object, script: bytes) -> bytes:
    text = json.dumps(value, separators=(",", ":"), sort_keys=True)
    return f"const {name} = {text};\n".encode() + script


def _notices() -> bytes:
    text = Path(__file__).with_name("notices.txt").read_text(encoding="utf-8")
    return text.format(pyodide=PYODIDE.version, cards=PLAYING_CARDS.version).encode()
