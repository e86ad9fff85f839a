"""Where the project's own files are, in a checkout and in an installed package."""

import importlib.metadata
import tomllib
from pathlib import Path

import alaska_core

_TOOLS = Path(__file__).parents[1]
_INSTALLED = (_TOOLS / "web").is_dir()  # the wheel carries web/ inside this package

PROJECT = "alaska-solitaire"
CHECKOUT = None if _INSTALLED else _TOOLS.parent
WEB = (CHECKOUT or _TOOLS) / "web"
CORE = Path(alaska_core.__file__).parent

_NOT_SOURCES = {"__pycache__", "node_modules"}


def version() -> str:
    """The release's number, which is written only in pyproject.toml."""
    if CHECKOUT is None:
        return importlib.metadata.version(PROJECT)
    settings = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    return str(settings["project"]["version"])


def read_tree(folder: Path) -> dict[str, bytes]:
    """The files under a folder by relative path, without hidden and generated ones."""
    files: dict[str, bytes] = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _NOT_SOURCES:
            continue
        if path.is_dir():
            files |= under(path.name, read_tree(path))
        else:
            files[path.name] = path.read_bytes()
    return files


def under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": data for name, data in files.items()}
