"""Writes a site to disk, and replaces only what an earlier build wrote."""

import contextlib
from collections.abc import Mapping
from pathlib import Path

from .errors import SiteError

_RECORD = ".alaska-site"  # the paths of the last build, one on each line


def check_folder(folder: Path) -> None:
    """Refuse a folder that is neither new, nor empty but for hidden files, nor a built site."""
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file, not a folder")
    if folder.is_dir() and not (folder / _RECORD).is_file():
        for path in sorted(folder.iterdir()):
            if not path.name.startswith("."):
                raise SiteError(
                    f"{folder} holds {path.name} and is not a built site: choose an empty folder"
                )


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    check_folder(folder)
    record = folder / _RECORD
    earlier = set(record.read_text("utf-8", "replace").splitlines() if record.exists() else [])
    touched = sorted(filter(None, earlier | site.keys()))
    for name in touched:
        path = folder / name
        if not path.resolve().is_relative_to(folder.resolve()):
            raise SiteError(f"{path} leads out of {folder}, so nothing was written")
        if name not in earlier and path.exists():
            raise SiteError(f"{path} is not from an earlier build, so nothing was written")

    folder.mkdir(parents=True, exist_ok=True)
    record.write_bytes("\n".join(touched).encode())  # so that an interrupted build can be redone
    # A server may be reading the folder, so the files that name the others come last.
    for name in sorted(site, key=lambda name: "/" not in name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(site[name])
    for name in touched:
        if name not in site:
            _remove(folder, Path(name))
    record.write_bytes("\n".join(sorted(site)).encode())


def _remove(folder: Path, name: Path) -> None:
    (folder / name).unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # a parent that still holds something stays
        for parent in name.parents[:-1]:
            (folder / parent).rmdir()
