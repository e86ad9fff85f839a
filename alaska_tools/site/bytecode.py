"""Runs inside Pyodide, since only the Python that will load a .pyc can write it."""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable

_UNCHECKED_HASH = (1).to_bytes(4, "little")  # no timestamp, and no source to compare with


def compile_library(modules: Iterable[str]) -> None:
    """Compile what Pyodide imports as it boots, these modules, and all that they import."""
    for name in modules:
        importlib.import_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    # Modules frozen into the interpreter have the origin "frozen", and so stay out.
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    origins = {spec.origin for spec in specs if spec and spec.origin}
    _compile(library, {origin.removeprefix(f"{library}/") for origin in origins})


def compile_package(archive: str) -> None:
    with zipfile.ZipFile(archive, metadata_encoding="utf-8") as sources:
        _compile(archive, set(sources.namelist()))


def _compile(archive: str, wanted: set[str]) -> None:
    with (
        zipfile.ZipFile(archive, metadata_encoding="utf-8") as sources,
        zipfile.ZipFile("output", "w") as output,
    ):
        for name in sorted(wanted.intersection(sources.namelist())):
            source = sources.read(name)
            if name.endswith(".py"):
                code = compile(source, name, "exec", dont_inherit=True, optimize=2)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + bytes(8)
                output.writestr(f"{name}c", header + marshal.dumps(code))
            else:
                output.writestr(name, source)
