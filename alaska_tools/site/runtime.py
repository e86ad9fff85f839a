"""The Python that the browser gets: Pyodide, a small compiled library, and alaska_core."""

import functools
import json
from pathlib import Path

from .archives import fingerprint, unzipped, zipped
from .cache import cached
from .downloads import PYODIDE
from .node import run_in_pyodide

# What ships beyond the modules that Pyodide imports to boot. The list is fixed, not derived from
# alaska_core, so that a change to the game does not make every player fetch Pyodide again.
LIBRARY_MODULES = (
    "base64",
    "bisect",
    "collections",
    "dataclasses",
    "datetime",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
    "enum",
    "functools",
    "heapq",
    "json",
    "random",
    "re",
    "typing",
    "urllib.parse",
)

_AS_RELEASED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


@functools.cache
def stock_pyodide() -> dict[str, bytes]:
    files = PYODIDE.files()
    return {name: files[name] for name in (*_AS_RELEASED, "python_stdlib.zip", "pyodide-lock.json")}


def pyodide_files() -> dict[str, bytes]:
    # The library is a zip, named .bin because GitHub Pages does not gzip a .zip.
    return {name: stock_pyodide()[name] for name in _AS_RELEASED} | {"library.bin": _library()}


def empty_lock_file() -> dict[str, object]:
    """Pyodide's index of packages without the packages, since the game loads none."""
    return {"info": json.loads(stock_pyodide()["pyodide-lock.json"])["info"], "packages": {}}


def compile_package(sources: dict[str, bytes]) -> bytes:
    """A zip of the sources as bytecode, ready for `sys.path`."""
    quick_to_boot = stock_pyodide() | {"python_stdlib.zip": _library()}
    return _compile(quick_to_boot, "compile_package('sources')", {"sources": zipped(sources)})


def _library() -> bytes:
    return _compile(stock_pyodide(), f"compile_library({LIBRARY_MODULES})", {})


def _compile(pyodide: dict[str, bytes], call: str, inputs: dict[str, bytes]) -> bytes:
    here = Path(__file__).parent
    script = (here / "bytecode.py").read_text(encoding="utf-8") + call
    recipe = inputs | {
        "pyodide": PYODIDE.integrity.encode(),
        "runner": (here / "run-python.mjs").read_bytes(),
        "script": script.encode(),
    }
    compiled = cached(
        f"bytecode-{fingerprint(recipe)}", lambda: run_in_pyodide(pyodide, script, inputs)
    )
    return zipped(unzipped(compiled))
