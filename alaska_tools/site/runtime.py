"""The Python that the browser gets: Pyodide, a small compiled library, and alaska_core."""

import ast
import base64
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
    "contextlib",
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
    "string",
    "struct",
    "typing",
    "urllib.parse",
    "warnings",
    "weakref",
)

# Pyodide imports its event loop and its package installer as it boots, and with them asyncio,
# logging, zipfile and more. The game uses neither, so these stand in with what the boot asks for.
# They take the two JavaScript objects that the real modules take: a memory image counts on that.
_STAND_INS = {
    "asyncio/__init__.py": b"",
    # urllib.parse imports 18 KB of it, to check an address between brackets.
    "ipaddress.py": b"def ip_address(text): raise ValueError('no IP address can be read here')",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": b"""
from pyodide_js import loadedPackages
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
}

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
    encoded = {name: base64.b64encode(data).decode() for name, data in sources.items()}
    call = f"compile_package({_outside_imports(sources)})"
    return _compile(_library(), call, {"sources": json.dumps(encoded).encode()})


def module_names(sources: dict[str, bytes]) -> list[str]:
    paths = (name.removesuffix(".py") for name in sources if name.endswith(".py"))
    return [path.removesuffix("/__init__").replace("/", ".") for path in paths]


def _outside_imports(sources: dict[str, bytes]) -> dict[str, str]:
    """Each module of the library that the sources import, however lazily, with a file that does."""
    found: dict[str, str] = {}
    for name, data in sources.items():
        for node in ast.walk(ast.parse(data if name.endswith(".py") else "", name)):
            if isinstance(node, ast.Import):
                found |= {alias.name: name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                found[node.module] = name
    return {module: name for module, name in found.items() if not module.startswith("alaska_core")}


@functools.cache
def _library() -> bytes:
    sources = unzipped(stock_pyodide()["python_stdlib.zip"]) | _STAND_INS
    return _compile(zipped(sources), f"compile_library({LIBRARY_MODULES})", {})


def _compile(library: bytes, call: str, inputs: dict[str, bytes]) -> bytes:
    here = Path(__file__).parent
    script = (here / "bytecode.py").read_text(encoding="utf-8") + call
    recipe = inputs | {
        "pyodide": PYODIDE.integrity.encode(),
        "library": library,
        "runner": (here / "run-python.mjs").read_bytes(),
        "script": script.encode(),
    }
    pyodide = stock_pyodide() | {"python_stdlib.zip": library}
    output = cached(
        f"bytecode-{fingerprint(recipe)}", lambda: run_in_pyodide(pyodide, script, inputs)
    )
    return zipped({name: base64.b64decode(text) for name, text in json.loads(output).items()})
