"""In each of the three trees, a part imports only from those before it, lazily or not."""

import ast
import posixpath
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from alaska_tools.site.sources import CORE, WEB, read_tree

RULES = """cards deal drawing errors fields layout lookahead moves normalize position rules safety
view visible work"""
CORE_FOLDERS = "data solver fair game catalogue coach learn records stages protocol"
WEB_FOLDERS = """engine words ui art board store session actions dialogs day journey win review
learn own-table app guides"""


def python_imports(root):
    """For each module of a package, those of the package that it imports, by their dotted paths."""
    sources = {
        name.removesuffix(".py").replace("/", "."): text
        for name, text in read_tree(root).items()
        if name.endswith(".py")
    }

    def imported(module):
        package = ".".join([root.name, *module.split(".")[:-1]])
        for node in ast.walk(ast.parse(sources[module])):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = resolve_name("." * node.level + (node.module or ""), package)
                for alias in node.names:
                    path = f"{base}.{alias.name}".partition(".")[2]
                    parent = path.rpartition(".")[0]
                    options = (path, f"{path}.__init__", parent, f"{parent}.__init__", "__init__")
                    yield next(option for option in options if option in sources)

    return {module: set(imported(module)) - {module} for module in sources}


def test_only_the_rules_are_at_the_top_of_the_core():
    assert {name for name in python_imports(CORE) if "." not in name} == {
        "__init__",
        *RULES.split(),
    }


def test_no_part_of_the_core_imports_a_later_one():
    def layer(module):
        top = module.split(".")[0]
        return -1 if top in RULES.split() else [*CORE_FOLDERS.split(), "__init__"].index(top)

    pairs = [(a, b) for a, imported in python_imports(CORE).items() for b in imported]
    assert len(pairs) > 100
    assert [(a, b) for a, b in pairs if layer(a) < layer(b)] == []


@pytest.mark.parametrize("root", [CORE, CORE.with_name("alaska_tools")], ids=lambda root: root.name)
def test_no_modules_import_each_other_in_a_circle(root):
    assert len(list(TopologicalSorter(python_imports(root)).static_order())) > 30


def test_no_folder_of_the_page_imports_a_later_one():
    """Types count too: a folder that names another's types cannot be read without it."""
    order = WEB_FOLDERS.split()
    pairs = [
        (name, posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        for name, text in read_tree(WEB).items()
        if "/" in name and name.endswith((".js", ".ts"))
        for path in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', text.decode())
    ]
    assert len(pairs) > 100
    upward = [
        (a, b) for a, b in pairs if order.index(a.split("/")[0]) < order.index(b.split("/")[0])
    ]
    assert upward == []
