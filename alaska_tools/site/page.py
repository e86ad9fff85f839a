"""Points index.html at the folder of one build."""

import posixpath
import re
from collections.abc import Mapping

from .errors import SiteError

_ENTRY = "main.js"
_APP_LINK = re.compile(r"""\b((?:src|href)=["'])app/([^"'#?]*)""")
# Biome starts every top-level statement on a new line, so no parser is needed.
_STATIC_IMPORT = re.compile(r"""^(?:import|export)\s(?:[\w\s{},*$]*\sfrom\s)?"(\.[^"]+)";""", re.M)


def link_page(html: str, folder: str, app: Mapping[str, bytes]) -> str:
    for _, name in _APP_LINK.findall(html):
        _require(name, app, "index.html")
    # Without these, each level of imports would cost a round trip.
    preloads = (f'<link rel="modulepreload" href="app/{name}">' for name in import_graph(app))
    html = html.replace("<!-- preload -->", "".join(preloads))
    return _APP_LINK.sub(rf"\1{folder}/\2", html)


def import_graph(app: Mapping[str, bytes]) -> list[str]:
    """The entry module and all that it imports statically, nearest first."""
    _require(_ENTRY, app, "index.html")
    modules = [_ENTRY]
    for module in modules:
        for relative in _STATIC_IMPORT.findall(app[module].decode()):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            _require(name, app, module)
            if name not in modules:
                modules.append(name)
    return modules


def _require(name: str, app: Mapping[str, bytes], user: str) -> None:
    if name not in app:
        raise SiteError(f"web/{user} needs web/{name}, which does not exist")
