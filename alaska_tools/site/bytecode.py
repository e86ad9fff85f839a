"""Runs inside Pyodide, since only the Python that will load a .pyc can write it.

Files travel in and out as JSON, with their bytes in base64.
"""

import base64
import importlib
import importlib.util
import json
import marshal
import sys
import zipimport
from collections.abc import Iterable

_UNCHECKED_HASH = (1).to_bytes(4, "little")  # no timestamp, and no source to compare with


def compile_library(modules: Iterable[str]) -> None:
    """Compile what Pyodide imports as it boots, these modules, and all that they import."""
    for name in modules:
        importlib.import_module(name)
    sources = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimport.zipimporter):  # not frozen, not built in
            name = spec.origin.removeprefix(f"{spec.loader.archive}/")
            sources[name] = spec.loader.get_data(spec.origin)
    _compile(sources)


def compile_package(imports: dict[str, str]) -> None:
    for module, user in imports.items():
        try:
            importlib.import_module(module)
        except ImportError:
            raise ImportError(
                f"{user} imports {module}, which is not in the site's library: "
                "do without it, or add it to LIBRARY_MODULES"
            ) from None
    with open("sources") as file:
        _compile({name: base64.b64decode(text) for name, text in json.load(file).items()})


def _compile(sources: dict[str, bytes]) -> None:
    output = {}
    for name, data in sorted(sources.items()):
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=2)
            header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + bytes(8)
            name, data = f"{name}c", header + marshal.dumps(code)
        output[name] = base64.b64encode(data).decode()
    with open("output", "w") as file:
        json.dump(output, file)
