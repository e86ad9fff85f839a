import ssl
from urllib.error import URLError

import pytest
from pip._vendor import certifi

from alaska_tools.site import downloads
from alaska_tools.site.archives import integrity
from alaska_tools.site.downloads import NpmPackage
from alaska_tools.site.errors import SiteError
from alaska_tools.site.server import SiteHandler, SiteServer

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


@pytest.mark.parametrize("failures", [2, 3])
def test_a_busy_registry_is_tried_three_times(registry, monkeypatch, failures):
    statuses = [503] * failures

    class Busy(SiteHandler):
        def do_GET(self):
            return self.reply(statuses.pop(), {}) if statuses else super().do_GET()

    registry.RequestHandlerClass = Busy
    monkeypatch.setattr(downloads, "_PAUSES_SECONDS", (0, 0))
    if failures == 3:
        with pytest.raises(SiteError, match="503"):
            PACKAGE.tarball()
        assert statuses == []
    assert PACKAGE.tarball() == TARBALL


def test_a_python_with_no_certificates_uses_those_of_the_system(tmp_path, monkeypatch):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "missing"))
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)  # Windows' store
    monkeypatch.setattr(downloads, "_SYSTEM_ROOTS", certifi.where())
    trusted = []

    def refuse(url, timeout, context):
        trusted.extend(context.get_ca_certs())
        raise URLError(ssl.SSLCertVerificationError("unable to get local issuer certificate"))

    monkeypatch.setattr(downloads.urllib.request, "urlopen", refuse)
    monkeypatch.setenv("ALASKA_CACHE", str(tmp_path))
    monkeypatch.setattr(downloads.sys, "platform", "darwin")
    with pytest.raises(SiteError, match=r"(?s)SSL_CERT_FILE.*Install Certificates\.command"):
        PACKAGE.tarball()
    assert len(trusted) > 50
