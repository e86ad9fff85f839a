"""The guides: a static page for each game and one of the odds, in each language."""

import json
from collections.abc import Callable, Mapping, Sequence
from html import escape
from pathlib import Path

from .archives import fingerprint, integrity
from .cache import cached
from .examples import Json, facts
from .node import run_in_node
from .search import NAME, PREVIEW, address_tags, structured_data
from .words import FALLBACK, Messages

FOLDER = "guides/"

_RUNNER = Path(__file__).with_name("guides.mjs")
_PAGE = """<!doctype html>
<html lang="{language}" data-game="{game_files}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
script-src '{script_hash}'; style-src '{style_hash}'; worker-src 'self'; connect-src 'self'; \
img-src 'self'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#0f3f2d">
<title>{title}</title>
<meta name="description" content="{description}">
<meta property="og:type" content="article">
<meta property="og:site_name" content="{site_name}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:image" content="{picture}">
<meta name="twitter:card" content="summary_large_image">
{search_tags}
<link rel="icon" href="../../icons/icon.svg" type="image/svg+xml">
<style>{style}</style>
<script type="module">{script}</script>
</head>
<body>
{body}
</body>
</html>
"""


def path_of(language: str, name: str) -> str:
    return f"{FOLDER}{language}/{name}.html"


def render(
    sources: Mapping[str, bytes], languages: Mapping[str, Messages], courts: Mapping[str, Json]
) -> dict[str, list[Json]]:
    """By language, each page's name, title, description and body."""
    files = {name: data for name, data in sources.items() if name.endswith(".js")} | {
        "package.json": b'{"type": "module"}',
        "job.json": json.dumps({"languages": languages, "facts": facts(courts)}).encode(),
    }
    key = fingerprint(files | {_RUNNER.name: _RUNNER.read_bytes()})
    failure = "the guides could not be written"
    pages: dict[str, list[Json]] = json.loads(
        cached(f"guides-{key}", lambda: run_in_node(_RUNNER, files, failure))
    )
    return pages


def guide_files(
    pages: Mapping[str, list[Json]],
    bundled: Mapping[str, bytes],
    game_files: Callable[[str, str], Sequence[str]],
    url: str | None,
) -> dict[str, bytes]:
    """Each page is one file. `game_files` gives what it fetches ahead, by language and name."""
    style, script = bundled[f"{FOLDER}guide.css"], bundled[f"{FOLDER}reader.js"]
    picture = f"{url or '../../'}{PREVIEW}"
    files = {f"{FOLDER}sw.js": bundled[f"{FOLDER}sw.js"]}
    for language, each_page in pages.items():
        for page in each_page:
            path = path_of(language, page["name"])
            versions = {tag: path_of(tag, page["name"]) for tag in pages}
            article = {
                "@type": "Article",
                "headline": page["title"],
                "description": page["description"],
                "inLanguage": language,
                "publisher": {"@type": "Organization", "name": NAME},
            }
            files[path] = _PAGE.format(
                language=language,
                game_files=" ".join(game_files(language, page["name"])),
                script=script.decode(),
                script_hash=integrity(script),
                style=style.decode(),
                style_hash=integrity(style),
                site_name=NAME,
                title=escape(page["title"]),
                description=escape(page["description"]),
                picture=escape(picture),
                search_tags=address_tags(url, path, versions | {"x-default": versions[FALLBACK]})
                + structured_data(article, url, path),
                body=page["body"],
            ).encode()
    return files
