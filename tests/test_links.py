"""Links, titles and positions as they arrive from people, mail, chat and redirects."""

import html
from datetime import date
from urllib.parse import quote

import pytest

from alaska_core import Game, IllegalMoveError, Move, ParseError, Position, View
from alaska_core.deal import Deal, deal
from alaska_core.game.daily import daily
from alaska_core.game.links import MAX_LENGTH, Link, read
from alaska_core.game.notes import Challenge
from alaska_core.layout import Layout

from .test_rules import DEAL_1

SITE = "https://example.org/alaska/"
DAY = date(2026, 12, 25)
MOVES = tuple(map(Move.parse, ("JH-6", "JS-1", "TC-4")))
PLAIN = Link("russian", Deal.parse(16))
PLAYED = PLAIN._replace(moves=MOVES)
HOUSE = Link("russian+any-card", Deal.parse(16))
ENDGAME = "??KS/KH///// home KC KD QH JS"
LINKS = [
    PLAIN,
    PLAYED,
    Link("yukon", Deal.parse("ms32000"), face_up=True, challenge=Challenge(87, 245_300, True)),
    Link("yukon", daily=DAY),
    Link("russian", position=deal("russian", 16), moves=MOVES),
    Link("yukon", position=Position.parse("yukon", "KS/qsJS/////TS9S8S7S6S5S4S3S2SAS")),
    Link("russian", puzzle="617-k3f9a0x"),
    Link("alaska", lesson="groups"),
    Link("yukon"),
    HOUSE._replace(moves=MOVES),
    Link("russian+any-card", own_table=True),
    Link("yukon", view=View.of(deal("yukon", 1)).layout),
    Link("alaska+any-card", view=Layout.read("??thjhKS/KHQH///// home KC KD 9H JS")),
    Link("yukon", view=Layout.read("KSQSJSTS9S8S7S6S5S4S3S2S//////")),
]
each_link = pytest.mark.parametrize("link", LINKS, ids=lambda link: str(link)[:40])

QUOTES = "\"\" '' “” „“ ‚‘ «» »« 「」 『』 （） () [] <> {} `` __"
AROUND = [
    *(f"{opening}URL{closing}" for opening, closing in QUOTES.split()),
    *("« URL »", "**URL**", "~~URL~~", "||URL||", "URL.", "URL...", "URL?", "URL!?", "URL…"),
    *("URL。", "URLです", "URL🎉", "URL ❤️", "\u200fURL\u200e", "\u2068URL\u2069", "\ufeffURL\r\n"),
    *("Try URL, as I did", "URL as I said", "URL is hard", "URL\n\n3 tries", "URL. 3 tries!"),
    *("[this](URL)", "[URL](URL)", "[example.org/?game=alaska&deal=9…](URL)", '[a](URL "title")'),
    *("[url]URL[/url]", "[url=URL]16[/url]", '<a href="URL">7</a>', "<p>URL</p>", "<URL|16>"),
    *("URL <URL>", "[URL more]", "> URL\n> -- \n> Sent by phone"),
]


def redirected(url):
    return f"https://example.com/url?position=3&q={quote(url, safe='')}&sa=D&cards=4"


ESCAPES = [
    html.escape,
    lambda url: html.escape(html.escape(url)),
    lambda url: url.replace("&", "&#38;"),
    lambda url: url.replace("&", "&#x26;").replace("=", "&#061;"),
    lambda url: url.replace("&", "\\u0026").replace("/", "\\/"),
    lambda url: url.replace("?", "\\?").replace("=", "\\=").replace("&", "\\&"),
    lambda url: url.replace("#", "%23").replace(",", "%2C"),
    lambda url: url.replace(",", ", "),
    lambda url: url.replace(",", ",%20").replace("-", "–"),
    lambda url: url.replace("?", "?lang=de&utm_source=a+b&"),
    lambda url: url.replace("#", "&fbclid=Iw-1_2#"),
    lambda url: url + "%E2%80%9D",
    lambda url: "".join(chr(ord(mark) + 0xFEE0) for mark in url),
    lambda url: "\u200b".join(url),
    lambda url: f"https://example.com/url?q={quote(url, safe=':/?,')}&sa=D",
    redirected,
    lambda url: redirected(redirected(url)),
]


@each_link
def test_a_link_is_read_in_every_wrapping(link):
    url = SITE + str(link)
    texts = [url, str(link), str(link)[1:]]
    texts += [around.replace("URL", url) for around in AROUND] + [way(url) for way in ESCAPES]
    assert {text: read(text) for text in texts} == dict.fromkeys(texts, link)


@each_link
@pytest.mark.parametrize("gap", ["\n", "\r\n", "\n> ", "\n>>  ", " ", "%0A", "<br>"])
def test_a_break_at_any_point_is_read_whole_or_refused_by_name(link, gap):
    url = SITE + str(link)
    refused = []
    for point in range(len(url)):
        try:
            assert read(url[:point] + gap + url[point:]) == link, url[:point]
        except ParseError as error:
            refused.append(error.code)
    # Only a gap in a number at the very end could also be the end of the link.
    assert set(refused) <= ({"link-broken"} if link == PLAIN else set())


@pytest.mark.parametrize("width", [1, 2, 7, 40])
def test_a_link_wrapped_on_every_line_is_read_whole(width):
    url = SITE + str(PLAYED)
    assert read("\n".join(url[at : at + width] for at in range(0, len(url), width))) == PLAYED


@pytest.mark.parametrize(
    "text",
    [
        "?utm_source=x&deal=%2316&GAME=Russian&fbclid=1",
        *("?game=russian&deal=16" + end for end in ("1️⃣", "—try it", "'s fun", " 🎉 3 tries")),
        *("?game=russian&seed=#16", "?game=russian&ampdeal=16", "Russian. Seed = 16"),
        *("#16 (Russian)", "Deal 16 of Russian Solitaire."),
        "?game=russian&deal=1\n6",
        "?game=russian&deal=16&deal=016",
        "?game=russian&deal=+16#moves=",
        *("Russian #16", "Russian: 16", "Russian Solitaire #16", "russian deal 16", "Russian16"),
        *(
            "“Russian – １６”",
            "Russian-16",
            "**Russian**, no. 16!",
            "Alaska Solitaire: Russian #16",
        ),
    ],
)
def test_text_that_names_its_own_game(text):
    assert read(text, "yukon") == PLAIN


def test_only_bare_text_takes_the_game_that_is_assumed():
    assert read("16", "Russian") == PLAIN
    assert read(f"“{DEAL_1}”.", "yukon").position == deal("yukon", 1)
    assert read(f"Russian: {DEAL_1}", "yukon").position == deal("russian", 1)
    assert read("?deal=16", "yukon").variant == "alaska"


@pytest.mark.parametrize(
    "text",
    [
        "?game=russian&rules=any-card&deal=16",
        "?deal=16&RULES=Any+Card&game=russian",
        *(f"?game=russian{plus}any-card&deal=16" for plus in ("+", "%2B", "%20", " ")),
        *("russian+any-card 16", "Russian + any card: #16", "Russian (any card) #16"),
        *("Russian Solitaire with any card, deal 16", "16 (Russian, any card)"),
    ],
)
def test_text_that_names_the_house_rule(text):
    assert read(text, "yukon") == HOUSE
    assert str(HOUSE) == "?game=russian&rules=any-card&deal=16"


def test_the_house_rule_in_force_holds_for_a_title_but_not_for_a_link():
    assert read("16", "Russian + Any Card") == read("Russian 16", "yukon+any-card") == HOUSE
    assert read(str(PLAIN), "russian+any-card") == PLAIN


@pytest.mark.parametrize(
    "link", [link for link in LINKS if link.daily or link.puzzle or link.lesson]
)
def test_daily_deals_puzzles_and_lessons_keep_the_standard_rules(link):
    assert read(f"{link}&rules=any-card") == link


@pytest.mark.parametrize(
    "text",
    [
        f"Yukon: “{ENDGAME}”",
        f"?game=yukon&view={ENDGAME}",
        f"{SITE}?view={quote(ENDGAME)}&game=yukon, would you?",
        f"?view={ENDGAME.replace(' ', '+').replace('??', '?').lower()}&game=yukon",
        "?game=yukon&view=xxKS/KH/////homeKCKDQHJS",
    ],
)
def test_a_view_is_read_as_it_is_typed_or_linked(text):
    assert read(text) == Link("yukon", view=Layout.read(ENDGAME))
    assert str(read(text)) == "?game=yukon&view=xxKS/KH/////homeKCKDQHJS"
    with pytest.raises(ParseError, match="face-down cards"):
        Game.deal("yukon", text)


@pytest.mark.parametrize("text", [f"?view={ENDGAME[:-3]} is mine", "?view=xxKS/KH/////"])
def test_a_view_that_does_not_add_up_is_read_for_the_setup_and_refused_as_a_game(text):
    assert read(text).view.columns == Layout.read(ENDGAME).columns
    with pytest.raises(ParseError, match="cards, not 52"):
        Game.deal("alaska", text)


def test_cards_are_read_with_suit_signs_tens_and_dashes():
    assert {Move.parse(text) for text in ("7♠-4", "7S–4", "7♠️ − 4", "７ｓ－４")} == {
        Move.parse("7S-4")
    }
    assert read("?game=russian&deal=16#moves=j♥-6 JS—1+10c-4") == PLAYED
    assert str(read("10s k♠ Q♠ / J♠, K♥ /////").position) == "tsksQS/JSKH/////"
    assert read("?deal=1+234+567").deal.number == 1_234_567


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("?game=spider&deal=1", "unknown-game"),
        ("?deal=1&rules=two-decks", "unknown-rule"),
        ("?deal=1&game=alaska+wrap", "unknown-rule"),
        ("alaska+any-cards 1", "unknown-rule"),
        ("?game=yukon&rules=any-card&dea", "link-no-deal"),
        ("?view=xxKS/KH///", "position-columns"),
        (f"?deal=1&view={ENDGAME}", "link-conflict"),
        (f"?view={ENDGAME}#moves=KS-3", "link-only-view"),
        ("?deal=0", "deal-too-small"),
        ("Yukon -1", "deal-too-small"),
        ("?deal=", "deal-empty"),
        ("Yukon", "deal-empty"),
        ("?deal=16abc", "deal-not-number"),
        ("?deal=1*6", "deal-not-number"),
        ("12/25/2026", "deal-not-number"),
        ("no " * 40 + "x", "deal-not-number"),
        ("?deal=1.5", "deal-not-whole"),
        ("?deal=1 6", "link-broken"),
        ("?deal=16 100 times", "link-broken"),
        ("?deal=1\n6 is hard", "link-broken"),
        ("?deal=1\n\n6", "link-broken"),
        ("?deal=1=\n6", "link-broken"),
        ("?deal=1\n| 6", "link-broken"),
        (SITE, "link-no-deal"),
        ("#moves=AS-F", "link-no-deal"),
        ("?game=yukon#moves=AS-F", "link-no-deal"),
        ("?game=yukon&dea", "link-no-deal"),
        ("?deal=1 or ?deal=2", "link-conflict"),
        ("?deal=1&daily=2026-12-25", "link-conflict"),
        (f"?deal=1&position={DEAL_1}", "link-conflict"),
        ("?daily=2026-02-30", "link-bad-daily"),
        ("?deal=1&cards=open", "link-bad-cards"),
        ("?deal=1&beat=0-5-0", "link-bad-beat"),
        ("?deal=1&beat=60-999999999999-0", "link-bad-beat"),
        ("?deal=1&beat=<b>", "link-bad-beat"),
        ("?puzzle=a/b", "link-bad-puzzle"),
        ("?lesson=", "link-bad-lesson"),
        (f"?position={DEAL_1[:60]}", "position-columns"),
        (f"?position={DEAL_1[:-2]}", "position-card-missing"),
        ("KSKS//////", "position-card-twice"),
        ("ks//////", "position-down-exposed"),
        ("KSkhKD//////", "position-down-on-up"),
        ("Ks//////", "position-mixed-case"),
        ("?deal=1#moves=4D-1,banana", "bad-move"),
        ("?deal=1#move", "bad-move"),
        ("?deal=1#moves=4D-1&AS-F", "bad-move"),
        ("?deal=1#moves=4D-1, AS1", "bad-move"),
        ("?deal=1#moves=4D-1,\nAS", "bad-move"),
        ("?deal=1#moves=4D-1, AS-9", "bad-move"),
        ("?deal=1#moves=4D-1,\nPage 2\nAS-F", "bad-move"),
        ("?deal=1#moves=" + "4D-1," * 20_001, "too-many-moves"),
        ("?deal=1&" + "x" * MAX_LENGTH, "link-too-long"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_text_is_refused_by_cause(text, code):
    with pytest.raises(ParseError) as refusal:
        read(text)
    assert refusal.value.code == code


def test_an_illegal_move_in_a_link_is_named():
    with pytest.raises(IllegalMoveError, match="move 2 of the link: AS-F is illegal"):
        read("?deal=1#moves=4D-1,AS-F")


def test_a_game_from_a_link_has_its_notes_and_moves():
    game = Game.from_link(read("?game=yukon&daily=2026-12-25&cards=up&beat=87-245300-1"))
    number = daily("yukon", DAY.toordinal())
    assert game.position == Deal.parse(number).position("yukon", face_up=True)
    notes = Game.loads(game.dumps()).notes
    assert (notes.deal.number, notes.daily, notes.face_up) == (number, DAY, True)
    assert (notes.challenge, notes.practice) == ((87, 245_300, True), False)

    game = Game.from_link(LINKS[4]._replace(face_up=True))
    assert (game.moves, sum(game.position.hidden), game.notes.practice) == (MOVES, 0, True)
    assert Game.deal("yukon", str(PLAYED)).moves == ()
    with pytest.raises(ParseError, match="no deal number"):
        Game.from_link(Link("yukon"))
