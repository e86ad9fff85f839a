"""Every language's messages against the English ones, and those against the code."""

import json
import re

import pytest

from alaska_tools.site.errors import SiteError
from alaska_tools.site.sources import CORE, WEB, read_tree
from alaska_tools.site.words import read_languages, with_words

SOURCES = read_tree(WEB)
LANGUAGES = read_languages(SOURCES)
ENGLISH = LANGUAGES["en"]
SCRIPTS = "\n".join(data.decode() for name, data in SOURCES.items() if name.endswith(".js"))
PYTHON = "\n".join(data.decode() for name, data in read_tree(CORE).items() if name.endswith(".py"))
# The formatter passes these to the two messages that name a card and a move.
NAMING = {"card-name": {"rank", "suit"}, "move-name": {"card", "column", "onto", "to"}}


def expressions(pattern):
    """Every expression in a pattern, however deep."""
    for part in pattern if isinstance(pattern, list) else []:
        if isinstance(part, list):
            yield part
            if part[0] == "?":
                for variant in part[2].values():
                    yield from expressions(variant)
            yield from expressions([part[1]])


def references(pattern):
    return {part[1] for part in expressions(pattern) if part[0] == "@"}


def values(messages, key):
    """The names that a message reads, itself or through other messages."""
    names = {part[1] for part in expressions(messages[key]) if part[0] == "$"}
    others = [each for each in references(messages[key]) if each in messages and each[0] != "-"]
    return names.union(*(values(messages, each) for each in others))


def printed(messages, key):
    """The names that a message prints, with the function that prints each."""
    found = set()
    for part in expressions(messages[key]):
        if part[0] in ("CARD", "MOVE", "LIST", "DATETIME"):
            found.add((part[0], part[1][1]))
        elif part[0] == "@" and part[1] in messages:
            found |= printed(messages, part[1])
    return found


def faults(messages, english=ENGLISH):
    """What is wrong with a translation. It may add terms and messages for its own use."""
    whole = english | messages
    called = set().union(*map(references, messages.values()))
    options = [part[2] for each in messages.values() for part in expressions(each) if part[2:]]
    forms = {name for each in options for name in each} - {"list"}
    found = [f"{key} is missing" for key in english if key not in messages]
    found += [f"{key} does not exist" for key in called if key not in whole]
    for key in messages:
        stem = key.removesuffix(".shown")
        if stem not in english:
            found += [] if key in called else [f"{key} is unused"]
            continue
        twins = [each for each in (stem, f"{stem}.shown") if each in english]
        given = NAMING.get(stem, set()).union(*(values(english, each) for each in twins))
        used = values(whole, key)
        if stem in ("rank-name", "suit-name"):
            given = NAMING["card-name"]
        found += [f"{key} is given no ${name}" for name in used - given - forms]
        if key in english and stem not in (*NAMING, "rank-name", "suit-name"):
            found += [f"{key} leaves out ${name}" for name in values(english, key) - used]
            lost = printed(english, key) - printed(whole, key)
            found += [f"{key} needs {kind}(${name})" for kind, name in lost if name in used]
    return sorted(found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_message_with_its_values(language):
    assert faults(LANGUAGES[language]) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_is_left_in_english(language):
    same = [key for key, pattern in LANGUAGES[language].items() if pattern == ENGLISH.get(key)]
    sentences = [key for key in same if re.search(r"[a-z] [a-z]+ [a-z]", str(ENGLISH[key]))]
    assert bool(sentences) == language.startswith("en"), sentences


def compiled(text):
    return read_languages({"words/de/more.ftl": text.encode()})["de"]


def test_each_kind_of_fault_in_a_translation_is_found():
    english = compiled("a = A\nb = { $count } B\nc = { CARD($card) }\nd = D")
    german = compiled("b = { $zahl } B\nc = { $card }\nd = { -gone }\ne = E")
    assert faults(german, english) == [
        "-gone does not exist",
        "a is missing",
        "b is given no $zahl",
        "b leaves out $count",
        "c needs CARD($card)",
        "e is unused",
    ]


def test_the_code_asks_only_for_messages_that_exist():
    asked = re.findall(r'\b(?:t|shown)\(\s*"([^"]+)"', SCRIPTS)
    asked += re.findall(r'\blabel: "([^"]+)"|"(why-[\w-]+)"', SCRIPTS.replace("aria-label", ""))
    ids = {each if isinstance(each, str) else "".join(each) for each in asked}
    assert len(ids) > 100
    assert sorted(ids - ENGLISH.keys()) == []


def test_every_english_message_is_used():
    named = set(re.findall(r'"([\w.-]+)"', SCRIPTS))
    named |= set(re.findall(r"words: ([\w-]+)", SOURCES["index.html"].decode()))
    named = named.union(*map(references, ENGLISH.values()))
    # `level-${level}` stands for the messages whose last part is also a word of the code.
    words = {word.strip("-") for word in re.findall(r"[\w-]+", SCRIPTS + PYTHON)}
    templates = [
        re.compile(re.sub(r"\\\$\\\{.*?\\\}", r"([\\w-]+)", re.escape(template)))
        for template in re.findall(r"`([a-z][\w-]*-\$\{[^`]*)`", SCRIPTS)
    ]

    def made_of_words(text):
        parts = [(text[: each.start()], text[each.end() :]) for each in re.finditer("-", text)]
        return text in words or any(head in words and tail in words for head, tail in parts)

    def used(key):
        matches = filter(None, (template.fullmatch(key) for template in templates))
        return key in named or any(made_of_words("-".join(each.groups())) for each in matches)

    assert [key for key in ENGLISH if not used(key) and not used(key.partition(".")[0])] == []


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("sv", "a = A\nb = { $", "web/words/sv/all.ftl, line 2"),
        ("sv", "a = A\na = B", "line 2: a is defined twice"),
        ("sv", "a = { KARTE($card) }", "a function is one of CARD"),
        ("sv", "retry = { $what }", "retry must be plain text"),
        ("German", "a = A", "a folder named for its language"),
    ],
)
def test_a_faulty_file_stops_the_build_and_is_named(name, text, message):
    with pytest.raises(SiteError, match=message):
        with_words(SOURCES | {f"words/{name}/all.ftl": text.encode()})


def test_a_new_language_is_only_words_and_falls_back_to_english():
    text = "retry = Åter <igen>\nmove-name = { CARD($card) } flyttas"
    files = with_words(SOURCES | {"words/sv/all.ftl": text.encode()})
    messages, page = json.loads(files["words/sv.json"]), files["index.html"].decode()
    assert (messages["retry"], messages["close"]) == ("Åter <igen>", "Close")
    assert "move-name.shown" not in messages
    assert re.search(r'data-languages="en[^"]* sv', page)
    assert '<span lang="sv">Åter &lt;igen&gt;</span>' in page
