"""Takes a link out of what mail, chat, markup and redirects put around it and into it."""

import re
from urllib.parse import unquote

from ..normalize import normalize

_MOST_LAYERS = 4  # of redirects and escapes, each of which costs one pass over the text

_OURS = re.compile(r"(?<![\w%])(?:game|deal|seed|daily|moves|puzzle|lesson)=", re.IGNORECASE)
_ESCAPED = re.compile(
    r"(?:game|deal|seed|daily|position|view|puzzle|lesson)%(?>(?:25)*)3d", re.IGNORECASE
)
# The label of a link may be a shortened copy of it, so only the target is read.
_TARGET = re.compile(
    r"""\]\(([^()]++)\)|href=["']([^"']++)|\[url=([^][]++)\]|<([^<>|]++)\|""", re.IGNORECASE
)
_CHARACTER = re.compile(
    r"&(?>(?:amp;)*)#(\d{1,7});|&(?>(?:amp;)*)#x([0-9a-f]{1,6});|\\u([0-9a-f]{4})", re.IGNORECASE
)
# In an address a plus is a space, but not in `game=alaska+any-card`.
_PLUS_A_RULE = re.compile(r"(game=[a-z]++)\+(?!solitaire|patience)(?=[a-z])", re.IGNORECASE)
_NAMED = {"&amp;": "&", "&amp": "&", "&quot;": '"', "&lt;": "<", "&gt;": ">", "&nbsp;": " "}
_LINE_BREAK = re.compile(r"\r\n|<br ?/?>|[\r\v\f\x85\u2028\u2029]")
_GAP = re.compile(r"[^\S\n]*+(?>(?:\n(?>(?:[^\S\n]|>)*))+)|\s++")  # with the marks of a quoted mail


def unescape(text: str) -> str:
    """Escapes are read. Each gap becomes a space, a line feed, or a form feed for a blank line."""
    text = _GAP.sub(_gap, _LINE_BREAK.sub("\n", text.replace("<wbr>", "")))
    text = re.sub(r"%\n?([0-9A-Fa-f])\n?([0-9A-Fa-f])", r"%\1\2", text)
    targets = (match[match.lastindex or 0] for match in _TARGET.finditer(text))
    text = next(filter(_holds_a_link, targets), text)
    for _ in range(_MOST_LAYERS):
        text = _CHARACTER.sub(_character, text)
        for name, character in _NAMED.items():
            text = text.replace(name, character)
        if not _OURS.search(text):  # a redirect, whose other parameters are not meant for us
            text = next(filter(_ESCAPED.search, text.split("&")), text)
        text = unquote(text)
    text = _PLUS_A_RULE.sub(r"\1&rules=", normalize(text).replace("\\", "")).replace("+", " ")
    return _GAP.sub(_gap, text.replace("\f", "\n\n"))


def _holds_a_link(text: str) -> bool:
    return bool(_OURS.search(text) or _ESCAPED.search(text))


def _gap(match: re.Match[str]) -> str:
    return " \n\f"[min(match[0].count("\n"), 2)]


def _character(match: re.Match[str]) -> str:
    code = int(match[1]) if match[1] else int(match[2] or match[3], 16)
    return chr(code) if code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"
