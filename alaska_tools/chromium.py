"""Finds or installs the Chromium that the browser tests and the start-up benchmark drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright

from .site.errors import SiteError

SETTING = "ALASKA_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SHELL = "chromium-headless-shell"


def find_chromium(playwright: Playwright) -> str:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise SiteError(f"{SETTING} is {chosen!r}, which is not a program")
    downloaded = playwright.chromium.executable_path
    for install in (None, _download, _install_debian_package):
        if install:
            install()
        if found := next(filter(None, map(shutil.which, _NAMES)), None):
            return found
        if Path(downloaded).is_file():
            return downloaded
    raise SiteError(f"Chromium could not be installed: put it on PATH, or name it in {SETTING}")


def find_headless_shell() -> str | None:
    """Chromium without its windows and toolbars, which opens a page with less work."""
    return None if os.environ.get(SETTING) else shutil.which(_SHELL)


def _download() -> None:
    # A bare Linux also lacks the libraries that the download links to.
    libraries = ["--with-deps"] if _may_use_apt() else []
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", *libraries, "chromium"]
    subprocess.call(command)


def _install_debian_package() -> None:
    if _may_use_apt():
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-qq", "-y", "chromium"], env=unattended)
        subprocess.call(["apt-get", "install", "-qq", "-y", _SHELL], env=unattended)


def _may_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get") is not None
