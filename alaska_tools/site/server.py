"""Serves a site from memory as GitHub Pages would: under a path, gzipped, cached ten minutes."""

import functools
import gzip
import socket
import socketserver
import sys
import threading
import zlib
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any, Self
from urllib.parse import unquote

BASE = "/alaska/"

# Not `mimetypes`, whose answers depend on the machine.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".xml": "application/xml",
    ".webmanifest": "application/manifest+json; charset=utf-8",
}
_NEVER_GZIPPED = {".jpg", ".png", ".webp", ".whl", ".zip"}


@functools.lru_cache(maxsize=256)
def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=5, mtime=0)


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # or each small file waits 40 ms behind its headers

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        name = unquote(path).removeprefix(BASE) + ("index.html" if path.endswith("/") else "")
        if path in ("/", BASE.rstrip("/")):
            self.reply(HTTPStatus.FOUND, {"Location": BASE + mark + query})
        elif name in self.server.site:
            self.send_file(name, self.server.site[name])
        else:
            self.reply(HTTPStatus.NOT_FOUND, {"Content-Type": _TYPES[".txt"]}, b"Not found\n")

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, name: str, data: bytes) -> None:
        suffix = PurePosixPath(name).suffix
        headers = {
            "Cache-Control": "max-age=600",
            "ETag": f'W/"{zlib.crc32(data):x}-{len(data):x}"',
            "Vary": "Accept-Encoding",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.reply(HTTPStatus.NOT_MODIFIED, headers)
            return
        headers["Content-Type"] = _TYPES.get(suffix, "application/octet-stream")
        if suffix not in _NEVER_GZIPPED and "gzip" in self.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            data = gzipped(data)
        self.reply(HTTPStatus.OK, headers, data)

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet, so that the address remains on the screen."""


class SiteServer(socketserver.ThreadingTCPServer):
    """In a `with` block it serves from a thread. Assigning to `site` deploys another build."""

    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    daemon_threads = True
    request_queue_size = 128
    handler: type[SiteHandler] = SiteHandler

    def __init__(self, site: Mapping[str, bytes], host: str = "127.0.0.1", port: int = 0) -> None:
        self.site = site
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), self.handler)

    @property
    def url(self) -> str:
        host, port = self.socket.getsockname()[:2]
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        return f"http://[{host}]:{port}{BASE}" if ":" in host else f"http://{host}:{port}{BASE}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # browsers hang up all the time
            super().handle_error(request, client_address)
