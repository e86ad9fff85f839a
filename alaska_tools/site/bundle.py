"""Joins the page's scripts into a few files, without their comments, and shrinks its styles."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from alaska_core.catalogue.levels import LEVELS
from alaska_core.game.parameters import PARAMETERS
from alaska_core.records import friend_links
from alaska_core.rules import ANY_CARD, GAMES

from .archives import fingerprint
from .cache import cached
from .downloads import NpmPackage
from .node import run_in_node
from .sources import version

MAIN = "main.js"
# What the scripts take from Python, by the names that stand for it in them.
CONSTANTS = {
    "PYTHON_GAMES": GAMES,
    "PYTHON_LEVELS": LEVELS,
    "PYTHON_LINK_NAMES": (*PARAMETERS, *friend_links.PARAMETERS),
    "PYTHON_HOUSE_RULE": f"+{ANY_CARD}",
    "RELEASE": version(),
}

# As WebAssembly, so that one pinned file serves every system.
_ESBUILD = NpmPackage(
    "esbuild-wasm",
    "0.28.2",
    "sha512-GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
)
_RUNNER = Path(__file__).with_name("bundle.mjs")


class Bundle(NamedTuple):
    files: dict[str, bytes]
    preloads: list[str]  # what main.js needs before it can run


def bundle(sources: Mapping[str, bytes], scripts: Sequence[str]) -> Bundle:
    """`scripts` keep their paths. All that main.js imports with `import()` is in later.js."""
    code = {name: data.decode() for name, data in sources.items() if name.endswith((".js", ".css"))}
    constants = {name: json.dumps(value) for name, value in CONSTANTS.items()}
    fields = {"sources": code, "main": MAIN, "scripts": scripts, "constants": constants}
    job = json.dumps(fields, sort_keys=True).encode()

    def run() -> bytes:
        esbuild = _ESBUILD.files()
        tool = {"esbuild.mjs": esbuild["esm/browser.js"], "esbuild.wasm": esbuild["esbuild.wasm"]}
        return run_in_node(_RUNNER, tool | {"job.json": job}, "the page could not be bundled")

    recipe = {"esbuild": _ESBUILD.integrity.encode(), "runner": _RUNNER.read_bytes(), "job": job}
    output = json.loads(cached(f"bundle-{fingerprint(recipe)}", run))
    others = {name: data for name, data in sources.items() if name not in code}
    made = {name: text.encode() for name, text in output["files"].items()}
    return Bundle(others | made, output["preloads"])
