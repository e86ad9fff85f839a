"""The project's own wheel, which the site publishes with a package index that leads to it."""

import base64
import hashlib
import importlib.metadata
import tempfile
from pathlib import Path

from .archives import unzipped, zipped
from .errors import SiteError
from .sources import CHECKOUT, PROJECT

_METADATA = ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE")


def published_package() -> dict[str, bytes]:
    """The wheel, and a simple index (PEP 503), whose address stays from release to release."""
    name, wheel = _wheel()
    address = f"../../{name}#sha256={hashlib.sha256(wheel).hexdigest()}"
    return {
        name: wheel,
        "simple/index.html": _index_page(f"{PROJECT}/", PROJECT),
        f"simple/{PROJECT}/index.html": _index_page(address, name),
    }


def _index_page(address: str, label: str) -> bytes:
    return f'<!doctype html>\n<title>{PROJECT}</title>\n<a href="{address}">{label}</a>\n'.encode()


def _wheel() -> tuple[str, bytes]:
    """Its file name and its bytes, which are the same from a checkout and an installed copy."""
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
    return f"{info.removesuffix('.dist-info')}-py3-none-any.whl", zipped(kept)


def _built(checkout: Path, scratch: str) -> dict[str, bytes]:
    try:
        from hatchling.builders.wheel import WheelBuilder
    except ImportError as error:
        raise SiteError("a checkout is built with hatchling: use `python3 build.py`") from error
    (path,) = WheelBuilder(str(checkout)).build(directory=scratch, versions=["standard"])
    return unzipped(Path(path).read_bytes())


def _installed() -> dict[str, bytes]:
    paths = importlib.metadata.files(PROJECT) or []
    ours = [path for path in paths if path.suffix != ".pyc" and path.parts[0] != ".."]
    return {path.as_posix(): path.read_binary() for path in ours}


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
