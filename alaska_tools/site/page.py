"""Turns web/ into the page of one build: its scripts bundled, and index.html pointed at them."""

import json
import re
from collections.abc import Mapping
from html import escape

from alaska_core.rules import GAMES

from .archives import integrity
from .bundle import bundle
from .errors import SiteError
from .guides import path_of
from .search import NAME, PREVIEW, address_tags, structured_data
from .words import FALLBACK, Messages

_PAGE = "index.html"
_UNNAMED_SCRIPTS = ("engine/worker.js", "sw.js", "guides/reader.js", "guides/sw.js")
_SUPPORT = "support.js"
_STYLES = "styles/all.css"
_APP_LINK = re.compile(r"""\b((?:src|href)=["'])app/([^"'#?]*)""")
_NEEDED = re.compile(r"""(?:src|href)="app/([^"]+)\"""")
_STYLESHEET = re.compile(r"""\s*<link rel="stylesheet" href="app/([^"]+)">""")


def bundled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files to publish, by their paths in web/."""
    html = sources[_PAGE].decode()
    linked = [name for _, name in _APP_LINK.findall(html)]
    for name in linked:
        if name not in sources:
            raise SiteError(f"web/{_PAGE} needs web/{name}, which does not exist")
    scripts = {name for name in linked if name.endswith(".js")}
    files, preloads = bundle(sources, sorted(scripts | (sources.keys() & _UNNAMED_SCRIPTS)))

    if sheets := _STYLESHEET.findall(html):
        files[_STYLES] = b"".join(files.pop(name) for name in sheets)
        html = _STYLESHEET.sub(lambda link: link[0] if link[1] == sheets[0] else "", html)
        html = html.replace(f"app/{sheets[0]}", f"app/{_STYLES}")
    # Without these, each level of imports would cost a round trip.
    links = "".join(f'<link rel="modulepreload" href="app/{name}">' for name in preloads)
    html = html.replace("<!-- preload -->", links)
    if support := files.pop(_SUPPORT, None):
        html = html.replace(f'<script src="app/{_SUPPORT}">', f"<script>{support.decode()}")
        html = html.replace("script-src ", f"script-src '{integrity(support)}' ")
    # The browser then refuses half a file, or another in its place.
    html = _NEEDED.sub(lambda link: f'{link[0]} integrity="{integrity(files[link[1]])}"', html)
    return files | {_PAGE: html.encode()}


def findable(html: bytes, languages: Mapping[str, Messages], url: str | None) -> bytes:
    """The page with its links to the guides, and with what search engines read."""

    def row(tag: str) -> str:
        names = {game: escape(languages[tag][f"name-{game}"]) for game in GAMES}
        links = (f'<a href="{path_of(tag, game)}">{name}</a>' for game, name in names.items())
        return f'<p lang="{tag}">{" ".join(links)}</p>'

    game = {
        "@type": ["VideoGame", "WebApplication"],
        "name": NAME,
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "playMode": "SinglePlayer",
        "inLanguage": list(languages),
        "offers": {"@type": "Offer", "price": 0, "priceCurrency": "USD"},
    }
    # One address serves every language.
    tags = address_tags(url, "", {"x-default": ""}) + structured_data(game, url, "")
    page = html.decode().replace("<!-- guides -->", "".join(map(row, languages)))
    page = page.replace(f'content="{PREVIEW}"', f'content="{escape(url or "")}{PREVIEW}"')
    return page.replace("<!-- search -->", tags).encode()


def with_shortcuts(manifest: bytes, languages: Mapping[str, Messages]) -> bytes:
    """The manifest with a shortcut to each game, after its own: Android shows only three."""
    fields = json.loads(manifest)
    words = languages[FALLBACK]
    games = [{"name": words[f"name-{game}"], "url": f"./?game={game}"} for game in GAMES]
    return json.dumps(fields | {"shortcuts": fields["shortcuts"] + games}).encode()


def named_files(html: bytes) -> list[str]:
    """The scripts and styles that the page names, by their paths in web/."""
    return _NEEDED.findall(html.decode())


def link_page(html: bytes, folder: str) -> bytes:
    return _APP_LINK.sub(rf"\1{folder}/\2", html.decode()).encode()
