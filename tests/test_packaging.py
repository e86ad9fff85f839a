"""The package as it is installed away from the checkout, from a wheel and from a git URL."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import urlopen

import pytest

from alaska_tools.site import cache
from alaska_tools.site.server import SiteServer
from alaska_tools.site.sources import CHECKOUT, read_tree, version

CLEAN = {name: value for name, value in os.environ.items() if not re.match("PYTHON|GIT_", name)}


def run(*command, cwd, **settings):
    subprocess.run(command, cwd=cwd, env=CLEAN | settings, check=True)


def install(folder, *source):
    """Install in a new environment, and return its `alaska`. Dependencies are borrowed."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", {"base": folder})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    offline = ["--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    run(python, "-m", "pip", "install", "--quiet", *offline, *source, cwd=folder)
    return shutil.which("alaska", path=paths["scripts"])


def test_a_git_install_with_a_cold_compiler_builds_the_same_bytes(site, tmp_path):
    repository = tmp_path / "repository"
    ignored = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "dist")
    shutil.copytree(CHECKOUT, repository, ignore=ignored)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in ("init -q", "add .", "commit -q --no-gpg-sign --no-verify -m Sources"):
        run(*git, *step.split(), cwd=repository)
    alaska = install(tmp_path / "environment", "--no-index", f"git+{repository.as_uri()}")
    shutil.rmtree(repository, ignore_errors=True)

    downloads = tmp_path / "cache"
    downloads.mkdir()
    for entry in cache.folder().glob("*.tgz-*"):
        shutil.copy(entry, downloads)
    # A registry that cannot be reached shows that a second build needs no network.
    settings = {
        "ALASKA_CACHE": str(downloads),
        "npm_config_registry": "nowhere",
        "TZ": "Asia/Tokyo",
    }
    run(alaska, "build", "site", cwd=tmp_path, **settings)
    built = read_tree(tmp_path / "site")
    assert built.keys() == site.keys()
    assert [name for name in site if built[name] != site[name]] == []


def test_pip_installs_this_release_from_the_site_and_it_serves_the_game(site, tmp_path):
    assert f"alaska_solitaire-{version()}-py3-none-any.whl" in site
    assert (
        re.search("^## (.*)", (CHECKOUT / "CHANGELOG.md").read_text("utf-8"), re.M)[1] == version()
    )
    with SiteServer(site) as host:
        index = ["--isolated", "--no-cache-dir", "--index-url", host.url + "simple"]
        alaska = install(tmp_path / "environment", *index, "alaska-solitaire")
    said = subprocess.check_output([alaska, "--version"], cwd=tmp_path, env=CLEAN, text=True)
    assert said == f"alaska {version()}\n"
    with subprocess.Popen(
        [alaska, "serve", "--port", "0"],
        cwd=tmp_path,
        env=CLEAN | {"ALASKA_CACHE": str(cache.folder())},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            (url,) = re.findall(r"http://127\.0\.0\.1:\d+/alaska/", server.stdout.readline())
            with urlopen(url) as response:
                assert response.read() == site["index.html"]
        finally:
            server.terminate()


@pytest.mark.parametrize("arguments", [["sevre"], ["--out"], ["check", "twice"]])
def test_build_py_answers_a_mistake_with_its_usage(arguments):
    command = [sys.executable, CHECKOUT / "build.py", *arguments]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert "python3 build.py serve" in result.stderr
