"""Compiles the wording, which is Fluent, into the JSON that web/words/format.js reads.

A pattern is a string, or a list of strings and expressions:

    ["$", name]                         a value
    ["@", id, options?]                 another message, or a term
    ["?", selector, variants, default]  a choice
    [FUNCTION, argument, options?]
"""

import json
import re
from collections.abc import Mapping
from html import escape
from typing import Any

from fluent.syntax import ast, parse

from .errors import SiteError

FALLBACK = "en"
_PAGE = "index.html"
_GUIDES = "/guides.ftl"  # the game never needs these words
_SLOT = re.compile(r"<!-- words: ([\w-]+) -->")
_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?")
_FUNCTIONS = ("CARD", "DATETIME", "LIST", "MOVE", "NUMBER", "RANK", "SUIT")

Messages = dict[str, Any]


def read_languages(sources: Mapping[str, bytes]) -> dict[str, Messages]:
    """Each language's own messages, from the files of web/ by path."""
    languages: dict[str, Messages] = {}
    for name, data in sources.items():
        if name.startswith("words/") and name.endswith(".ftl"):
            language = name.split("/")[1]
            if not _TAG.fullmatch(language):
                raise SiteError(f"web/{name}: use a folder named for its language, such as pt-BR")
            _add_messages(languages.setdefault(language, {}), name, data.decode())
    return languages


def all_words(sources: Mapping[str, bytes]) -> dict[str, Messages]:
    """Each language's messages, with the English for any that it lacks. English comes first."""
    own = read_languages(sources)
    tags = sorted(own, key=lambda tag: (tag != FALLBACK, tag))
    return {tag: _completed(own[tag], own[FALLBACK]) for tag in tags}


def with_words(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of web/, with JSON in place of Fluent, and index.html in every language."""
    languages = all_words({name: sources[name] for name in sources if not name.endswith(_GUIDES)})
    files = {name: data for name, data in sources.items() if not name.endswith(".ftl")}
    for tag, messages in languages.items():
        text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
        files[f"words/{tag}.json"] = text.encode()
    return files | {_PAGE: _worded(sources[_PAGE].decode(), languages).encode()}


def _completed(messages: Messages, fallback: Messages) -> Messages:
    """A translation that needs no `.shown` must not be given the English one."""
    return {
        key: pattern
        for key, pattern in fallback.items()
        if key.removesuffix(".shown") not in messages
    } | messages


def _worded(page: str, languages: Mapping[str, Messages]) -> str:
    """What must show when no module runs is in the page itself. support.js picks one language."""

    def lines(slot: re.Match[str]) -> str:
        texts = {tag: languages[tag][slot[1]] for tag in languages}
        for tag, text in texts.items():
            if not isinstance(text, str):
                raise SiteError(f"web/words/{tag}: {slot[1]} must be plain text")
        return "".join(f'<span lang="{tag}">{escape(text)}</span>' for tag, text in texts.items())

    page = page.replace('data-languages=""', f'data-languages="{" ".join(languages)}"')
    return _SLOT.sub(lines, page)


def _add_messages(messages: Messages, name: str, text: str) -> None:
    for entry in parse(text).body:
        try:
            if isinstance(entry, ast.Junk):
                raise ValueError(entry.annotations[0].message)
            if not isinstance(entry, ast.Message | ast.Term):
                continue
            key = ("-" if isinstance(entry, ast.Term) else "") + entry.id.name
            patterns = {f"{key}.{each.id.name}": each.value for each in entry.attributes}
            if entry.value:
                patterns[key] = entry.value
            if patterns.keys() & messages.keys():
                raise ValueError(f"{key} is defined twice")
            messages |= {each: _pattern(pattern) for each, pattern in patterns.items()}
        except ValueError as error:
            line = text.count("\n", 0, entry.span.start if entry.span else 0) + 1
            raise SiteError(f"web/{name}, line {line}: {error}") from None


def _pattern(pattern: ast.Pattern) -> Any:
    parts = [_expression(element) for element in pattern.elements]
    return "".join(parts) if all(isinstance(part, str) for part in parts) else parts


def _expression(node: ast.SyntaxNode) -> Any:
    match node:
        case ast.TextElement():
            return node.value.replace("\n", " ")  # a long message may be wrapped in its file
        case ast.Placeable():
            return _expression(node.expression)
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.NumberLiteral():
            return float(node.value) if "." in node.value else int(node.value)
        case ast.VariableReference():
            return ["$", node.id.name]
        case ast.MessageReference():
            return ["@", _reference(node)]
        case ast.TermReference():
            return ["@", "-" + _reference(node), *_options(node.arguments)]
        case ast.SelectExpression():
            variants = {_key(each): _pattern(each.value) for each in node.variants}
            default = next(_key(each) for each in node.variants if each.default)
            return ["?", _expression(node.selector), variants, default]
        case ast.FunctionReference():
            if node.id.name not in _FUNCTIONS or len(node.arguments.positional) != 1:
                raise ValueError(f"a function is one of {', '.join(_FUNCTIONS)}, with one value")
            argument = _expression(node.arguments.positional[0])
            return [node.id.name, argument, *_options(node.arguments)]
    raise ValueError(f"{type(node).__name__} is not supported")


def _reference(node: ast.MessageReference | ast.TermReference) -> str:
    return f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name


def _options(arguments: ast.CallArguments | None) -> list[dict[str, Any]]:
    named = arguments.named if arguments else []
    return [{each.name.name: _expression(each.value) for each in named}] if named else []


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
