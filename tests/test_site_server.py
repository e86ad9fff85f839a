import gzip
from contextlib import closing
from http.client import HTTPConnection

import pytest

from alaska_tools.cli import main
from alaska_tools.commands import serve
from alaska_tools.site.server import SiteServer

SITE = {
    "index.html": b"<p>page",
    "d/index.html": b"<p>d",
    "a/b.wasm": b"\0asm" * 99,
    "c.zip": b"PK" * 99,
}


@pytest.fixture
def server():
    with SiteServer(SITE) as server:
        yield server


def get(server, path, headers=None, method="GET"):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_files_are_gzipped_and_cached_as_on_github_pages(server):
    status, headers, body = get(server, "/alaska/a/b.wasm", {"Accept-Encoding": "gzip"})
    assert (status, gzip.decompress(body)) == (200, SITE["a/b.wasm"])
    assert headers["Content-Type"] == "application/wasm"
    assert headers["Cache-Control"] == "max-age=600"
    assert get(server, "/alaska/a/b.wasm")[2] == SITE["a/b.wasm"]
    assert get(server, "/alaska/c.zip", {"Accept-Encoding": "gzip"})[2] == SITE["c.zip"]


def test_a_folder_gives_its_index(server):
    assert get(server, "/alaska/d/")[2] == b"<p>d"


def test_a_file_is_sent_again_only_when_it_has_changed(server):
    known = {"If-None-Match": get(server, "/alaska/", method="HEAD")[1]["ETag"]}
    assert get(server, "/alaska/", known)[0] == 304
    server.site = {"index.html": b"<p>next"}
    assert get(server, "/alaska/", known)[2] == b"<p>next"


@pytest.mark.parametrize("path", ["/", "/alaska"])
def test_a_short_address_leads_to_the_game_with_its_link(server, path):
    status, headers, _ = get(server, f"{path}?deal=5")
    assert (status, headers["Location"]) == (302, "/alaska/?deal=5")
    assert get(server, headers["Location"])[2] == SITE["index.html"]


@pytest.mark.parametrize("path", ["/c.zip", "/alaska/a/", "/alaska/../pyproject.toml"])
def test_nothing_else_is_served(server, path):
    assert get(server, path)[0] == 404


def test_a_port_in_use_is_refused_if_it_was_asked_for(server, capsys):
    port = server.server_address[1]
    assert main(["serve", "--port", str(port)]) == 2
    assert f"cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err


def test_the_default_port_gives_way_when_it_is_in_use(server, monkeypatch, capsys):
    monkeypatch.setattr(serve, "DEFAULT_PORT", server.server_address[1])
    with serve._listen("127.0.0.1", None) as second:
        assert second.url != server.url
    assert "is in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "http", "80.5", ""])
def test_a_bad_port_is_named(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", port])
    assert f"{port!r} is not a port" in capsys.readouterr().err
