"""Each folder of alaska_core imports only from those before it."""

import ast
from importlib.util import resolve_name

from alaska_tools.site.sources import CORE, read_tree

RULES = "cards deal drawing errors fields moves plain position rules safety view visible work"
FOLDERS = "data solver fair game catalogue coach learn records protocol"
SOURCES = {name: text for name, text in read_tree(CORE).items() if name.endswith(".py")}


def layer(module):
    top = module.split(".")[1]
    return -1 if top in RULES.split() else FOLDERS.split().index(top)


def imports(name):
    package = ".".join(["alaska_core", *name.split("/")[:-1]])
    for node in ast.walk(ast.parse(SOURCES[name])):
        if isinstance(node, ast.ImportFrom) and node.level:
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_only_the_rules_are_at_the_top():
    top = {name.removesuffix(".py") for name in SOURCES if "/" not in name}
    assert top == {"__init__", *RULES.split()}


def test_no_layer_imports_a_later_one():
    pairs = [
        ("alaska_core." + name.removesuffix(".py").replace("/", "."), imported)
        for name in SOURCES.keys() - {"__init__.py"}
        for imported in imports(name)
    ]
    assert len(pairs) > 100
    assert [pair for pair in pairs if layer(pair[0]) < layer(pair[1])] == []


def test_each_data_file_names_its_command():
    files = [text for name, text in read_tree(CORE / "data").items() if name.endswith(".txt")]
    assert len(files) >= 4
    assert all(text.startswith(b"# ") for text in files)
