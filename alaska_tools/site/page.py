"""Turns web/ into the page of one build: its scripts bundled, and index.html pointed at them."""

import re
from collections.abc import Mapping
from html import escape

from .archives import integrity
from .bundle import bundle
from .errors import SiteError

PREVIEW = "icons/preview.jpg"

_PAGE = "index.html"
_WORKERS = ("engine/worker.js", "sw.js")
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
    files, preloads = bundle(sources, sorted({*scripts, *_WORKERS}))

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


def with_address(html: bytes, url: str) -> bytes:
    """Open Graph asks for the picture's whole address, and some of its readers insist."""
    picture = escape(f"{url.removesuffix('index.html').rstrip('/')}/{PREVIEW}")
    return html.replace(f'content="{PREVIEW}"'.encode(), f'content="{picture}"'.encode())


def link_page(html: bytes, folder: str) -> bytes:
    return _APP_LINK.sub(rf"\1{folder}/\2", html.decode()).encode()
