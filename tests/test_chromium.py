import os
from types import SimpleNamespace

import pytest

from alaska_tools import chromium
from alaska_tools.site.errors import SiteError


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine with no browser, whose installers record their calls and do nothing."""
    machine = SimpleNamespace(
        calls=[], chromium=SimpleNamespace(executable_path=str(tmp_path / "download"))
    )
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(chromium.subprocess, "call", lambda call, **_: machine.calls.append(call))
    return machine


def program(path):
    path = path.with_suffix(".EXE" if os.name == "nt" else "")  # as `which` spells it
    path.touch(mode=0o755)
    return str(path)


def test_the_setting_comes_before_the_path(machine, tmp_path, monkeypatch):
    on_path = program(tmp_path / "chromium")
    assert chromium.find_chromium(machine) == on_path
    monkeypatch.setenv(chromium.SETTING, chosen := program(tmp_path / "chosen"))
    assert chromium.find_chromium(machine) == chosen
    assert machine.calls == []


def test_the_headless_shell_is_used_unless_a_browser_is_chosen(machine, tmp_path, monkeypatch):
    assert chromium.find_headless_shell() is None
    shell = program(tmp_path / "chromium-headless-shell")
    assert chromium.find_headless_shell() == shell
    monkeypatch.setenv(chromium.SETTING, program(tmp_path / "chosen"))
    assert chromium.find_headless_shell() is None


def test_a_wrong_setting_is_an_error(machine, monkeypatch):
    monkeypatch.setenv(chromium.SETTING, "no-such-browser")
    with pytest.raises(SiteError, match="no-such-browser"):
        chromium.find_chromium(machine)


@pytest.mark.parametrize("root", [True, False])
def test_with_no_browser_it_tries_to_install_one_and_then_fails(machine, monkeypatch, root):
    monkeypatch.setattr(chromium, "_may_use_apt", lambda: root)
    with pytest.raises(SiteError, match=chromium.SETTING):
        chromium.find_chromium(machine)
    assert "playwright" in machine.calls[0]
    assert any("apt-get" in call for call in machine.calls) == root
