"""Other people's files: pinned, checked against their hashes, and fetched once."""

import http.client
import io
import os
import ssl
import sys
import tarfile
import time
import urllib.error
import urllib.request
from dataclasses import dataclass

from .archives import fingerprint, integrity
from .cache import cached
from .errors import SiteError

_TIMEOUT_SECONDS = 60
_PAUSES_SECONDS = (2, 10)  # before the second try, and the third
_SYSTEM_ROOTS = "/etc/ssl/cert.pem"  # macOS has this file


def download(url: str, expected: str) -> bytes:
    """The file at `url`, which must have the integrity string `expected`."""
    name = url.rpartition("/")[2]

    def fetch() -> bytes:
        print(f"Downloading {name}", file=sys.stderr)
        try:
            data = _read_patiently(url)
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise SiteError(f"could not download {url}: {error}{_remedy(error)}") from error
        if integrity(data, expected.partition("-")[0]) != expected:
            raise SiteError(f"{url} does not have its pinned hash, so it was not used")
        return data

    return cached(f"{name}-{fingerprint({name: expected.encode()})}", fetch)


def _read_patiently(url: str) -> bytes:
    for pause in _PAUSES_SECONDS:
        try:
            return _read(url)
        except (OSError, http.client.HTTPException) as error:
            if not _may_pass(error):
                raise
            print(f"{error}; trying again in {pause} s", file=sys.stderr)
            time.sleep(pause)
    return _read(url)


def _read(url: str) -> bytes:
    with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS, context=_trust()) as response:
        return bytes(response.read())


def _may_pass(error: Exception) -> bool:
    """A busy server or a broken connection may do better soon. A missing file will not."""
    if isinstance(error, urllib.error.HTTPError):
        return error.code in (408, 429) or error.code >= 500
    cause = getattr(error, "reason", error)
    return isinstance(cause, ConnectionError | TimeoutError | http.client.IncompleteRead)


def _trust() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Python from python.org has no root certificates on a Mac until a script of its own is run.
    if ssl.get_default_verify_paths().cafile is None and os.path.isfile(_SYSTEM_ROOTS):
        context.load_verify_locations(_SYSTEM_ROOTS)
    return context


def _remedy(error: Exception) -> str:
    if not isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
        return ""
    remedy = "\nBehind a proxy, set SSL_CERT_FILE to a file that holds its certificate."
    if sys.platform == "darwin":
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        script = f"/Applications/Python {version}/Install Certificates.command"
        remedy += f'\nWith Python from python.org, run "{script}" once.'
    return remedy


@dataclass(frozen=True)
class NpmPackage:
    name: str
    version: str
    integrity: str

    def tarball(self) -> bytes:
        registry = (
            os.environ.get("npm_config_registry")  # noqa: SIM112 (npm's own spelling)
            or os.environ.get("NPM_CONFIG_REGISTRY")
            or "https://registry.npmjs.org"
        )
        file = f"{self.name.rpartition('/')[2]}-{self.version}.tgz"
        return download(f"{registry.rstrip('/')}/{self.name}/-/{file}", self.integrity)

    def files(self) -> dict[str, bytes]:
        with tarfile.open(fileobj=io.BytesIO(self.tarball())) as archive:
            return {
                member.name.removeprefix("package/"): content.read()
                for member in archive
                if (content := archive.extractfile(member))
            }


# The next release, 314.0.8, no longer turns off wasm-gc on iOS, where it has crashed Pyodide.
PYODIDE = NpmPackage(
    "pyodide",
    "314.0.7",
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
PLAYING_CARDS = NpmPackage(
    "@letele/playing-cards",
    "0.1.0",
    "sha512-56Ga/sznspARugv/PS4X4HdFuq1at8dSkmI3veU2pV2PJ4mKviqImqOGkBgoSQE5rA+IgbKyBBhhJ6IjZLOXWg==",
)
