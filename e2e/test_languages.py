"""Choosing a language, and a made-up one that shows what English or what length would slip by."""

import math
import re
import shutil

import pytest
from fluent.syntax import ast, parse, serialize, visitor
from playwright.sync_api import expect

from alaska_tools.site.builder import build_site
from alaska_tools.site.sources import WEB

from .games import link
from .screens import choose, command, misfits, screens
from .table import Table

# Greek letters under the Greek tag, so that what `Intl` adds has no Latin letter either.
MADE_UP = "el"
GREEK = "αβψδεφγηιξκλμνοπςρστθωάχυζ"
LETTERS = str.maketrans(
    {chr(ord("a") + index): letter for index, letter in enumerate(GREEK)}
    | {chr(ord("A") + index): letter.upper() for index, letter in enumerate(GREEK)}
)
PHONE = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}

# All that is read or heard, but for the keys' caps, the names of languages and the game's own.
_TEXTS = """() => {
  const copy = document.body.cloneNode(true);
  for (const own of copy.querySelectorAll("h1, kbd, option[lang], noscript")) own.remove();
  const names = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"];
  return [...copy.querySelectorAll("*")].flatMap((element) => [
    ...names.map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].map((node) => node.data ?? ""),
  ]).join(" ");
}"""


class Lengthen(visitor.Transformer):
    """Each word grows by 40%."""

    def visit_TextElement(self, node):
        def longer(word):
            return word[0] + word[0].lower()[: math.ceil(0.4 * len(word[0]) - 0.5)]

        return ast.TextElement(re.sub("[A-Za-z]+", longer, node.value).translate(LETTERS))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    web = tmp_path_factory.mktemp("languages") / "web"
    shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("node_modules"))
    for path in shutil.copytree(web / "words/en", web / "words" / MADE_UP).iterdir():
        path.write_text(serialize(Lengthen().visit(parse(path.read_text("utf-8")))), "utf-8")
    return build_site(web)


def words_fetched(host):
    return {each.name.rpartition("/")[2] for each in host.transfers if "words/" in each.name}


def test_every_screen_is_translated_and_fits_a_small_phone(new_context, host):
    context = new_context(**PHONE, service_workers="block")
    page = Table.open(context, f"{host.url}{link('alaska', 2)}&lang={MADE_UP}").page
    expect(page.locator("html")).to_have_attribute("lang", MADE_UP)
    page.locator("[data-card='9D']").click()
    expect(command(page, "undo")).to_have_attribute("aria-disabled", "false")
    found = []
    for screen in screens(page):
        found += [(screen, misfit) for misfit in misfits(page)]
        found += [(screen, word) for word in re.findall("[A-Za-z]{2,}", page.evaluate(_TEXTS))]
    assert found == [], "\n".join(map(str, found))


def test_the_browser_chooses_and_the_setting_overrides_it_even_offline(new_context, host):
    context = new_context(**PHONE, locale=f"{MADE_UP}-CY")
    table = Table.open(context, host.url)
    page, root = table.page, table.page.locator("html")
    expect(root).to_have_attribute("lang", MADE_UP)
    page.evaluate("navigator.serviceWorker.ready")
    assert words_fetched(host) == {f"{MADE_UP}.json"}

    def pick(language):
        choose(page, "settings")
        page.locator("#setting-language").select_option(language)

    pick("en")
    expect(root).to_have_attribute("lang", "en")
    page.goto(host.url)
    expect(table.ready().button("New deal")).to_be_visible()

    context.set_offline(True)
    pick("auto")
    expect(root).to_have_attribute("lang", MADE_UP)
    table.ready()


def test_a_language_that_cannot_be_fetched_says_so(new_context, host, allow_errors):
    allow_errors()
    host.faults[f"words/{MADE_UP}.json"] = "missing"
    table = Table.open(new_context(**PHONE, service_workers="block"), f"{host.url}?lang={MADE_UP}")
    table.expect_message("Ελληνικά is not on this device yet")
    language = table.open_dialog("Settings").get_by_label("Language")
    language.select_option(MADE_UP)
    expect(table.dialog("Settings")).to_contain_text("Ελληνικά is not on this device yet")
    expect(language).not_to_have_value(MADE_UP)


def test_the_lines_before_any_module_are_translated(new_context, host):
    context = new_context(locale=MADE_UP, service_workers="block")
    context.add_init_script("delete window.WebAssembly")
    page = context.new_page()
    page.goto(host.url)
    expect(page.locator("#unsupported")).to_be_visible()
    expect(page.locator("#unsupported")).to_have_text(re.compile("^[^A-Za-z]{50,}$"))

    page = new_context(java_script_enabled=False).new_page()
    page.goto(host.url)
    expect(page.locator("noscript [lang=en]")).to_be_visible()
    expect(page.locator(f"noscript [lang={MADE_UP}]")).to_be_visible()
