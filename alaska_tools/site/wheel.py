"""The project's own wheel, which the site publishes for other Pyodide pages to install."""

import base64
import hashlib
import importlib.metadata
import tempfile
from pathlib import Path

from .archives import unzipped, zipped
from .errors import SiteError
from .sources import CHECKOUT

_METADATA = ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE")


def wheel() -> dict[str, bytes]:
    """The wheel under its file name: the same bytes from a checkout and from an installed copy."""
    with tempfile.TemporaryDirectory() as scratch:
        files = _built(CHECKOUT, scratch) if CHECKOUT else _installed()
    info = next(name for name in files if name.endswith(".dist-info/WHEEL")).removesuffix("/WHEEL")
    # Installers add files of their own to the metadata.
    kept = {
        name: data
        for name, data in sorted(files.items())
        if name.startswith(("alaska_core/", "alaska_tools/"))
        or name.removeprefix(f"{info}/") in _METADATA
    }
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in kept.items()]
    kept[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return {f"{info.removesuffix('.dist-info')}-py3-none-any.whl": zipped(kept)}


def _built(checkout: Path, scratch: str) -> dict[str, bytes]:
    try:
        from hatchling.builders.wheel import WheelBuilder
    except ImportError as error:
        raise SiteError("a checkout is built with hatchling: use `python3 build.py`") from error
    (path,) = WheelBuilder(str(checkout)).build(directory=scratch, versions=["standard"])
    return unzipped(Path(path).read_bytes())


def _installed() -> dict[str, bytes]:
    paths = importlib.metadata.files("alaska-solitaire") or []
    ours = [path for path in paths if path.suffix != ".pyc" and path.parts[0] != ".."]
    return {path.as_posix(): path.read_binary() for path in ours}


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
