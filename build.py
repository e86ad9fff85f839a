#!/usr/bin/env python3
"""Build, serve and test Alaska Solitaire. What each command needs is installed in .venv.

python3 build.py [--out DIR]   write the site, to dist/ by default
python3 build.py serve         build the game and serve it; --help lists the options
python3 build.py test [...]    run the tests side by side; further arguments go to pytest
python3 build.py check         run ruff, mypy, Biome, tsc and actionlint
python3 build.py browsers      play in Firefox and WebKit (see docs/development.md)
"""

from __future__ import annotations

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"build.py: Python 3.11 or later is needed, and this is {sys.version.split()[0]}")
    os.environ["PYTHONPATH"] = str(ROOT)
    command, *rest = arguments or [""]
    if command == "serve":
        install("build")
        become("alaska_tools", "serve", *rest)
    elif command == "test":
        install("test")
        os.chdir(ROOT)
        become("pytest", *side_by_side(rest), *rest)
    elif command == "browsers":
        install("browsers")
        os.chdir(ROOT)
        become("pytest", "e2e/other_browsers.py", *rest)
    elif arguments == ["check"]:
        check()
    else:
        parser = argparse.ArgumentParser(usage=__doc__)
        parser.add_argument("--out", metavar="DIR", default=str(ROOT / "dist"))
        parser.add_argument("--url", help="the site's address, for search engines and previews")
        chosen = parser.parse_args(arguments)
        address = [f"--url={chosen.url}"] if chosen.url else []
        install("build")
        become("alaska_tools", "build", *address, "--", chosen.out)


def side_by_side(arguments: list[str]) -> list[str]:
    """Options for a worker on each core, unless tests are picked by name or are being debugged."""
    plain = ("-k", "--pdb", "--trace", "--capture")
    if any("::" in word or word == "-s" or word.startswith(plain) for word in arguments):
        return []
    return ["--numprocesses=auto", "--dist=worksteal"]


def check() -> NoReturn:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("build.py: Biome and tsc need Node.js 20 or later, with npm on PATH")
    install("test")
    lock, stamp = WEB / "package-lock.json", WEB / "node_modules" / ".installed"
    if not is_current(stamp, lock):
        run_or_exit([npm, "ci", "--prefix", str(WEB)], "npm could not install the checkers")
        shutil.copyfile(lock, stamp)
    failures = [
        subprocess.call([PYTHON, "-m", "ruff", "check"], cwd=ROOT),
        subprocess.call([PYTHON, "-m", "ruff", "format", "--check"], cwd=ROOT),
        subprocess.call([PYTHON, "-m", "mypy"], cwd=ROOT),
        *(subprocess.call([npm, "run", "--silent", name], cwd=WEB) for name in ("lint", "types")),
    ]
    actionlint = shutil.which("actionlint")
    if actionlint:
        failures.append(subprocess.call([actionlint], cwd=ROOT))
    else:
        print("actionlint is not on PATH, so the workflows were not checked")
    sys.exit(1 if any(failures) else 0)


def install(group: str) -> None:
    """Bring .venv up to requirements/<group>.txt."""
    pins, stamp = ROOT / "requirements" / f"{group}.txt", VENV / f"installed-{group}.txt"
    # Debian leaves ensurepip out of Python. There, the machine's own pip fills the environment.
    own_pip = importlib.util.find_spec("ensurepip") is not None
    if not PYTHON.exists():
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    if is_current(stamp, pins):
        return
    print(f"Installing requirements/{pins.name} in .venv", file=sys.stderr)
    if own_pip:
        run_or_exit([str(PYTHON), "-m", "ensurepip"], "pip could not be set up in .venv")
        pip = [str(PYTHON), "-m", "pip"]
    else:
        pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    options = ["--quiet", "--disable-pip-version-check", "--require-hashes"]
    run_or_exit([*pip, "install", *options, "-r", str(pins)], f"pip could not install {pins.name}")
    shutil.copyfile(pins, stamp)


def is_current(stamp: Path, pins: Path) -> bool:
    return stamp.exists() and stamp.read_bytes() == pins.read_bytes()


def run_or_exit(command: list[str], failure: str) -> None:
    if subprocess.call(command, stdout=subprocess.DEVNULL):
        sys.exit(f"build.py: {failure}")


def become(module: str, *arguments: str) -> NoReturn:
    """Hand over to a module in .venv, so that signals and the exit status are its own."""
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name == "nt":  # exec there returns to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
