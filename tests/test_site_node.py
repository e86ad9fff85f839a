"""Where the build's Node comes from. The wheel here is a stand-in, served from a folder."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from alaska_tools.site import node
from alaska_tools.site.archives import zipped
from alaska_tools.site.errors import SiteError
from alaska_tools.site.sources import CHECKOUT

find_node = node.find_node.__wrapped__
needs_scripts = pytest.mark.skipif(os.name == "nt", reason="the stand-in Node is a shell script")


def script(version):
    return f"#!/bin/sh\necho v{version}.0.0\n".encode()


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """A machine with no Playwright and no Node, whose index has only this wheel."""
    info = "playwright-1.0.dist-info"
    files = {
        "playwright/driver/node": script(24),
        f"{info}/METADATA": b"Metadata-Version: 2.1\nName: playwright\nVersion: 1.0\n",
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nTag: py3-none-any\n",
    }
    path, pins = tmp_path / "playwright-1.0-py3-none-any.whl", tmp_path / "pins.txt"
    path.write_bytes(zipped(files))
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    pins.write_bytes(f"playwright==1.0 --hash=sha256:{digest}".encode())
    monkeypatch.setattr(node, "PINS", pins)
    monkeypatch.setattr(node, "find_spec", lambda name: None)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    for name in ("PATH", "PIP_FIND_LINKS", "ALASKA_CACHE"):
        monkeypatch.setenv(name, str(tmp_path))
    return path


@needs_scripts
def test_node_is_fetched_once_unless_a_recent_one_is_on_the_path(wheel, tmp_path):
    on_path = tmp_path / "node"
    on_path.touch(0o755)
    on_path.write_bytes(script(node.OLDEST_NODE))
    assert find_node() == str(on_path)

    on_path.write_bytes(script(node.OLDEST_NODE - 1))
    fetched = find_node()
    assert Path(fetched).read_bytes() == script(24)
    wheel.unlink()
    assert find_node() == fetched


def test_a_wheel_without_its_pinned_hash_is_refused_with_the_remedy(wheel, tmp_path):
    wheel.write_bytes(wheel.read_bytes() + b"\0")
    with pytest.raises(SiteError, match=r"(?s)needs Node\.js 20 or later on PATH.*HASHES"):
        find_node()
    assert list(tmp_path.glob("node-*")) == []


def test_the_fetched_node_is_the_one_that_the_tests_run():
    pins = node.PINS.read_bytes()
    assert pins.startswith(b"playwright==")
    assert pins in (CHECKOUT / "requirements" / "test.txt").read_bytes()


def test_no_command_needs_playwright_installed():
    assert "playwright" not in (CHECKOUT / "pyproject.toml").read_text("utf-8").lower()
    script = (
        "import sys; sys.modules['playwright'] = None\n"
        "import alaska_tools.site.builder, alaska_tools.site.server, alaska_tools.cli"
    )
    subprocess.run(
        [sys.executable, "-c", f"{script}; alaska_tools.cli.main(['-h'])"], cwd=CHECKOUT, check=True
    )
