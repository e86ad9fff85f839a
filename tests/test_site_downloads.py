import pytest

from alaska_tools.site.archives import integrity
from alaska_tools.site.downloads import NpmPackage
from alaska_tools.site.errors import SiteError
from alaska_tools.site.server import SiteServer

TARBALL = b"the released bytes"
PATH = "@scope/cards/-/cards-1.0.0.tgz"
PACKAGE = NpmPackage("@scope/cards", "1.0.0", integrity(TARBALL, "sha512"))


@pytest.fixture
def registry(tmp_path, monkeypatch):
    with SiteServer({PATH: TARBALL}) as server:
        monkeypatch.setenv("npm_config_registry", server.url)
        monkeypatch.setenv("ALASKA_CACHE", str(tmp_path))
        yield server


def test_a_package_comes_from_the_chosen_registry_once(registry):
    assert PACKAGE.tarball() == TARBALL
    registry.site = {}
    assert PACKAGE.tarball() == TARBALL


def test_other_bytes_are_refused_and_not_kept(registry, tmp_path):
    registry.site = {PATH: b"other bytes"}
    with pytest.raises(SiteError, match="does not have its pinned hash"):
        PACKAGE.tarball()
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_copy_is_fetched_again(registry, tmp_path):
    PACKAGE.tarball()
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-3])
    assert PACKAGE.tarball() == TARBALL


def test_a_failed_download_names_the_file_and_the_cause(registry):
    registry.site = {}
    with pytest.raises(SiteError, match=r"could not download .*cards-1\.0\.0\.tgz.*404"):
        PACKAGE.tarball()
