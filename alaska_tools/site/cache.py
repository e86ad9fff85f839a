"""Keeps what is slow to fetch or to compile."""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from .archives import integrity
from .sources import CHECKOUT


def folder() -> Path:
    if chosen := os.environ.get("ALASKA_CACHE"):
        return Path(chosen).expanduser()
    if CHECKOUT:
        return CHECKOUT / ".cache"
    setting = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    return Path(os.environ.get(setting) or Path.home() / ".cache") / "alaska-solitaire"


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returned for this name before, unless the stored copy is damaged."""
    path = folder() / name
    if path.is_file():
        seal, _, data = path.read_bytes().partition(b"\n")
        if seal == integrity(data).encode():
            return data
    data = make()
    store(path, integrity(data).encode() + b"\n" + data)
    return data


def store(path: Path, data: bytes, *, executable: bool = False) -> None:
    """All at once, since another build may be reading the same entry."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        partial = Path(scratch, path.name)
        partial.write_bytes(data)
        if executable:
            partial.chmod(0o755)
        try:
            partial.replace(path)
        except PermissionError:
            if not path.is_file():  # else it is open on Windows, and so was stored just now
                raise
