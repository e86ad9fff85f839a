"""The site ships a small part of the standard library. These tests show that it is enough."""

import ast
import codecs
import json
import re

import pytest

from alaska_tools.site.errors import SiteError
from alaska_tools.site.node import run_in_pyodide
from alaska_tools.site.runtime import compile_package, module_names, pyodide_files, stock_pyodide
from alaska_tools.site.sources import CORE, read_tree, under

SOURCES = under("alaska_core", read_tree(CORE))
# Attributes that import a module from C, where no import statement shows it.
HIDDEN_IMPORTS = {"strptime": "_strptime", "import_module": "unknown", "__import__": "unknown"}


def run_as_shipped(script):
    """What the script leaves in `result`, when run on the library and bytecode that ship."""
    pyodide = stock_pyodide() | {"python_stdlib.zip": pyodide_files()["library.bin"]}
    whole = (
        f"import json, sys\nsys.path.insert(0, 'core.zip')\nresult = None\n{script}\n"
        "with open('output', 'w') as file: json.dump(result, file)"
    )
    return json.loads(run_in_pyodide(pyodide, whole, {"core.zip": compile_package(SOURCES)}))


def imports_in(source):
    """A statement for each outside module or codec that the source can load, however lazily."""
    nodes = list(ast.walk(ast.parse(source)))
    # A module of the package itself may be imported by a name that is worked out.
    own = [
        node.func
        for node in nodes
        if isinstance(node, ast.Call)
        and "__import__" in ast.dump(node.func)
        and re.search(r"\{__(package|name)__\}\.", ast.unparse(node))
    ]
    for node in nodes:
        match node:
            case _ if node in own:
                pass
            case ast.Import() | ast.ImportFrom(level=0):
                yield ast.unparse(node)
            case ast.Attribute(attr=name) | ast.Name(id=name) if name in HIDDEN_IMPORTS:
                yield f"import {HIDDEN_IMPORTS[name]}"
            case ast.Constant(value=str(text)) if is_codec(text):
                yield f"import codecs; codecs.lookup({text!r})"


def is_codec(text):
    try:
        return bool(re.fullmatch(r"[a-zA-Z][\w-]{3,}", text) and codecs.lookup(text))
    except LookupError:
        return False


def test_every_module_that_the_package_can_import_ships():
    modules = {name: source for name, source in SOURCES.items() if name.endswith(".py")}
    own = module_names(modules)
    outside = {line for source in modules.values() for line in imports_in(source)}
    lines = [*sorted(outside), *(f"import {name}" for name in own)]
    script = "\n".join(f"exec({line!r})" for line in lines)  # a __future__ import must come first
    assert set(own) <= set(run_as_shipped(f"{script}\nresult = list(sys.modules)"))


def test_a_lazy_import_of_a_module_that_does_not_ship_fails_the_build():
    lazy = {"alaska_core/mean.py": b"def mean(values):\n    import statistics"}
    with pytest.raises(SiteError, match=r"alaska_core/mean\.py imports statistics"):
        compile_package(lazy)


def test_an_import_that_no_statement_shows_is_caught():
    (line,) = imports_in("def parse(text):\n    return datetime.strptime(text, '%Y')")
    with pytest.raises(SiteError, match="No module named '_strptime'"):
        run_as_shipped(line)
