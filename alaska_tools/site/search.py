"""What search engines and previews of links read. They take only whole addresses."""

import json
from collections.abc import Iterable, Mapping
from html import escape

NAME = "Alaska Solitaire"
PREVIEW = "icons/preview.jpg"


def site_address(url: str) -> str:
    return url.removesuffix("index.html").rstrip("/") + "/"


def address_tags(url: str | None, path: str, versions: Mapping[str, str]) -> str:
    """A page's canonical address, and those of its `versions` by language."""
    if not url:
        return ""
    tags = [f'<link rel="canonical" href="{escape(url + path)}">']
    for language, other in versions.items():
        tags.append(f'<link rel="alternate" hreflang="{language}" href="{escape(url + other)}">')
    return "\n".join([*tags, ""])


def structured_data(thing: Mapping[str, object], url: str | None, path: str) -> str:
    addresses = {"url": url + path, "image": url + PREVIEW} if url else {}
    text = json.dumps({"@context": "https://schema.org", **thing, **addresses}, ensure_ascii=False)
    safe = text.replace("<", "\\u003c")  # no text can then end the script
    return f'<script type="application/ld+json">{safe}</script>'


def sitemap(url: str, paths: Iterable[str]) -> bytes:
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{escape(url + path)}</loc></url>" for path in paths),
        "</urlset>\n",
    ]
    return "\n".join(lines).encode()
