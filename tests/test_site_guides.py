"""The guides and what search engines read, in the built site."""

import json
import math
import re
import shutil
from html.parser import HTMLParser
from itertools import combinations
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from alaska_core import Limit, Move, solve
from alaska_core.deal import deal
from alaska_core.game.links import read
from alaska_core.learn.lessons import lesson_of
from alaska_core.moves import parse_moves
from alaska_core.rules import GAMES
from alaska_tools.site.builder import build_site
from alaska_tools.site.examples import SAMPLES, facts
from alaska_tools.site.sources import WEB
from alaska_tools.study.odds import odds

from .test_lessons import can_reach, goal
from .test_words import LANGUAGES

URL = "https://example.com/cards/"
TOPICS = (WEB / "dialogs/topics.js").read_text(encoding="utf-8")


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.html, self.tags = data.decode(), []
        self.feed(self.html)
        seen = re.sub(r'(?s)<svg.*?</svg>|<span class="unseen">.*?</span>', "", self.html)
        self.text = re.sub("<[^>]*>", " ", seen.partition("<main")[2].partition("</main>")[0])

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def values(self, attribute, **wanted):
        found = (tag for tag in self.tags if wanted.items() <= tag.items())
        return [tag[attribute] for tag in found if attribute in tag]


@pytest.fixture(scope="module")
def hosted():
    return build_site(url=URL + "index.html")


def pages_of(site):
    return {
        name.removesuffix("index.html"): Page(data)
        for name, data in site.items()
        if name.endswith(".html") and not name.startswith("simple/")
    }


def test_each_game_has_a_long_and_light_guide_in_each_language(site):
    for language in LANGUAGES:
        for game in GAMES:
            data = site[f"guides/{language}/{game}.html"]
            page = Page(data)
            assert len(re.findall(r"[^\W\d]{2,}", page.text)) >= 600
            assert len(data) <= 150_000
            assert page.values("src") == []  # so that is all of its weight
            assert page.values("lang", tag="html") == [language]
            plays = page.values("href", **{"class": "play"})
            assert plays[0] == f"../../?game={game}&lang={language}"


def test_every_link_of_the_site_leads_somewhere(site):
    pages, into_the_game = pages_of(site), set()
    manifest = json.loads(site["manifest.webmanifest"])
    links = [("", each["src"]) for each in manifest["icons"] + manifest["screenshots"]]
    for path, page in pages.items():
        links += [(path, link) for link in page.values("href") + page.values("src")]
        links += [(path, link) for link in page.values("content", property="og:image")]
        links += [("", link) for files in page.values("data-game") for link in files.split()]
    assert len(links) > 1000
    for path, link in links:
        target = urlsplit(urljoin(URL + path, link).removeprefix(URL))
        assert target.path in site.keys() | pages.keys(), (path, link)
        assert not target.fragment or target.fragment in pages[target.path].values("id")
        if query := re.sub("&?(lang=.*|view=)", "", target.query):
            into_the_game.add(read(f"?{query}"))
    lessons = {link.lesson for link in into_the_game if link.lesson}
    assert {lesson_of(lesson).variant for lesson in lessons} == set(GAMES)
    assert set(pages[""].values("href", tag="a")) == {
        f"guides/{language}/{game}.html" for language in LANGUAGES for game in GAMES
    }
    shortcuts = [each["url"] for each in manifest["shortcuts"]]
    assert shortcuts == ["./?today", *(f"./?game={game}" for game in GAMES)]  # Android shows three


def test_each_page_tells_search_engines_what_and_where_it_is(hosted):
    pages = pages_of(hosted)
    listed = [each.text for each in ElementTree.fromstring(hosted["sitemap.xml"]).iterfind("*/*")]
    assert sorted(listed) == sorted(URL + path for path in pages)
    titles = {re.search("<title>(.+)</title>", page.html)[1] for page in pages.values()}
    descriptions = {page.values("content", name="description")[0] for page in pages.values()}
    assert len(titles) == len(descriptions) == len(pages) == 1 + len(LANGUAGES) * (len(GAMES) + 1)
    for path, page in pages.items():
        assert page.values("href", rel="canonical") == [URL + path]
        assert json.loads(re.search(r'ld\+json">(.*?)</', page.html)[1])["url"] == URL + path
        versions = {
            tag["hreflang"]: tag["href"] for tag in page.tags if tag.get("rel") == "alternate"
        }
        name = path.rpartition("/")[2]
        wanted = {tag: f"{URL}guides/{tag}/{name}" for tag in LANGUAGES if path}
        assert versions == wanted | {"x-default": wanted.get("en", URL)}


def test_the_odds_are_those_of_the_study(site):
    text = Page(site["guides/en/odds.html"]).text
    for variant, tally in odds().items():
        assert tally.describe_interval() in text
        assert f" {tally.winnable:,} " in text
        if variant in GAMES:
            assert tally.describe_interval() in Page(site[f"guides/en/{variant}.html"]).text


@pytest.mark.parametrize("game", GAMES)
def test_the_diagrams_of_the_rules_show_what_they_claim(game):
    number, line = SAMPLES[game]
    opening, shown = deal(game, number), facts({})[game]
    assert solve(opening.after_all(parse_moves(line)), Limit(nodes=200_000)).moves

    card, *others = json.loads(re.search(rf"{game}: {{ cards: (\[.*?\])", TOPICS)[1])
    uncovered = [column["cards"][-1] for column in shown["opening"]["columns"]]
    for other in others:
        move = Move.parse(f"{card}-{uncovered.index(other[-2:]) + 1}")
        assert opening.allows(move) == (not other.startswith("-"))

    for kind in ("group", "space"):
        before, move = read(shown[kind]["link"]).position, Move.parse(shown[kind]["move"][:4])
        after = before.after(move)
        assert after.columns[move.target][-1] != move.card  # it has riders
        assert sum(after.hidden) == sum(before.hidden) - 1
        assert bool(before.columns[move.target]) == (kind == "group")


@pytest.mark.parametrize("game", GAMES)
def test_in_each_example_the_better_way_works_and_the_tempting_one_cannot(game):
    examples = facts({})[game]["examples"]
    assert examples
    for example in examples:
        lesson = lesson_of(example["lesson"])
        tempted, solved = (
            lesson.position.after_all(move[:4] for move in example[way])
            for way in ("tempting", "solution")
        )
        assert sum(solved.hidden) == sum(lesson.position.hidden) - example["turns"]
        assert not can_reach(tempted, goal(lesson))


def test_no_tick_or_cross_hides_another(site):
    for game in GAMES:
        diagrams = site[f"guides/en/{game}.html"].decode().split('<svg class="cards"')
        pattern = r'class="sign \w+" transform="translate\((\S+) (\S+)\)'
        signs = [[(float(x), float(y)) for x, y in re.findall(pattern, each)] for each in diagrams]
        distances = [math.dist(*pair) for each in signs for pair in combinations(each, 2)]
        assert min(distances) >= 18  # a sign's width


def test_a_game_s_tips_lead_only_to_its_own_lessons():
    tips = re.findall(r"(?ms)^  (\w+): (\[.*?\]),\n(?=  \w|})", TOPICS)
    assert [game for game, _ in tips] == list(GAMES)
    for game, text in tips:
        lessons = re.findall(r'", "([\w-]+)"\]', text)
        lessons += re.findall(rf'{game}: {{.*lesson: "([\w-]+)"', TOPICS)
        assert {lesson_of(lesson).variant for lesson in lessons} == {game}


def test_the_guides_are_no_part_of_the_game(site, tmp_path):
    web = shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    words = web / "words/en/guides.ftl"
    words.write_text(words.read_text("utf-8").replace("The aim", "<The> goal"), "utf-8")
    changed = build_site(web)
    assert {name for name in site if site[name] != changed.get(name)} == {
        f"guides/en/{game}.html" for game in GAMES
    }
    assert b"&#60;The&#62; goal" in changed["guides/en/yukon.html"]
