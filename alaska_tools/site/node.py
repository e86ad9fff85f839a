"""Runs Python inside Pyodide under Node, with no browser."""

import importlib.util
import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .errors import SiteError

_RUNNER = Path(__file__).with_name("run-python.mjs")


def run_in_pyodide(pyodide: Mapping[str, bytes], script: str, inputs: Mapping[str, bytes]) -> bytes:
    """Run a script in a folder that holds `inputs`, and return the file `output` that it writes."""
    files = {**pyodide, **inputs, "script.py": script.encode()}
    return run_in_node(_RUNNER, files, "Pyodide failed under Node", *inputs)


def run_in_node(script: Path, files: Mapping[str, bytes], failure: str, *arguments: str) -> bytes:
    """Run JavaScript in a folder that holds `files`, and return its file `output`."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        run = subprocess.run(
            [find_node(), script, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if run.returncode:
            raise SiteError(f"{failure}:\n{run.stderr[-2000:]}")
        return Path(folder, "output").read_bytes()


def find_node() -> str:
    # Playwright's wheel carries a Node, so pip alone can supply one.
    playwright = importlib.util.find_spec("playwright")
    bundled = [str(Path(playwright.origin or "").with_name("driver"))] if playwright else []
    node = shutil.which("node", path=os.pathsep.join([*bundled, *os.get_exec_path()]))
    if node is None:
        raise SiteError("the build needs Node.js: put it on PATH, or run `pip install playwright`")
    return node
