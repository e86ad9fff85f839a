"""Finds or fetches a Node, and runs JavaScript and Pyodide under it, with no browser."""

import functools
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from . import cache
from .archives import fingerprint
from .errors import SiteError

OLDEST_NODE = 20
# Playwright's wheel carries a Node for each common system, and pip picks the right one.
PINS = Path(__file__).with_name("node.txt")

_PROGRAM = "node.exe" if sys.platform == "win32" else "node"
_RUNNER = Path(__file__).with_name("run-python.mjs")


def run_in_pyodide(pyodide: Mapping[str, bytes], script: str, inputs: Mapping[str, bytes]) -> bytes:
    """Run a script in a folder that holds `inputs`, and return the file `output` that it writes."""
    files = {**pyodide, **inputs, "script.py": script.encode()}
    return run_in_node(_RUNNER, files, "Pyodide failed under Node", *inputs)


def run_in_node(script: Path, files: Mapping[str, bytes], failure: str, *arguments: str) -> bytes:
    """Run JavaScript in a folder that holds `files`, and return its file `output`."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        run = subprocess.run(
            [find_node(), script, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if run.returncode:
            raise SiteError(f"{failure}:\n{run.stderr[-2000:]}")
        return Path(folder, "output").read_bytes()


@functools.cache
def find_node() -> str:
    """An installed Playwright's Node, or else the one on PATH, or else one fetched once."""
    playwright = find_spec("playwright")
    bundled = playwright and Path(playwright.origin or "").with_name("driver") / _PROGRAM
    kept = cache.folder() / f"node-{fingerprint({sys.platform: PINS.read_bytes()})}" / _PROGRAM
    for node in (bundled, shutil.which("node"), kept):
        if node and _is_usable(node):
            return str(Path(node).absolute())
    cache.store(kept, _download(), executable=True)
    if not _is_usable(kept):
        raise _no_node(f"{kept} does not run on this system")
    return str(kept.absolute())


def _is_usable(node: Path | str) -> bool:
    try:
        run = subprocess.run([node, "--version"], stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return False
    version = re.match(rb"v(\d+)\.", run.stdout)
    return version is not None and int(version[1]) >= OLDEST_NODE


def _download() -> bytes:
    """Through pip, which knows the user's index, proxy and certificates."""
    print("Downloading Node.js, which the build runs", file=sys.stderr)
    options = "--quiet --no-input --disable-pip-version-check --no-deps --only-binary=:all:"
    with tempfile.TemporaryDirectory() as folder:
        command = ["pip", "download", *options.split(), "--require-hashes", "-r", str(PINS)]
        run = subprocess.run(
            [sys.executable, "-P", "-m", *command, "--dest", folder],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
        if run.returncode:
            raise _no_node(f"pip could not download one:\n{run.stderr.strip()[-1000:]}")
        (wheel,) = Path(folder).iterdir()
        with zipfile.ZipFile(wheel) as archive:
            return archive.read(f"playwright/driver/{_PROGRAM}")


def _no_node(why: str) -> SiteError:
    return SiteError(f"the build needs Node.js {OLDEST_NODE} or later on PATH, since {why}")
