"""Firefox and WebKit, through Selenium. Run by `python3 build.py browsers`, not by `test`."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from alaska_core import solve
from alaska_core.deal import deal
from alaska_core.learn.lessons import lesson_of
from alaska_tools.benchmarks.visits import KEPT_IMAGE
from alaska_tools.site.server import SiteServer

from .probe import probe_site
from .table import SUITS, card_name, visible, winning_line


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH: see docs/development.md")


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)  # 2 means the folder named below
    options.set_preference("browser.download.dir", str(downloads))
    # The list of downloads would open after an export, and keep the keyboard from the page.
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(_downloads):
    # With no graphics card, WebKit's drawing crashes in Mesa's software OpenGL now and then.
    environment = os.environ | {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request, tmp_path):
    with request.param(tmp_path) as driver:
        driver.set_window_size(1280, 900)
        driver.set_script_timeout(60)
        yield driver


def wait_until(driver, condition):
    wait = WebDriverWait(driver, 60, 0.1)
    return wait.until(lambda _: driver.execute_script(f"return {condition}"))


def wait_for_image(driver):
    return wait_until(driver, f"{KEPT_IMAGE}.then((image) => image?.headers.get('Digest'))")


def reload(driver):
    # WebDriver's own refresh is a hard reload in Firefox, which goes round the service worker.
    driver.execute_script("window.stale = true; location.reload()")
    wait_until(driver, "!window.stale && navigator.serviceWorker.controller !== null")


def expect_position(driver, position):
    names = [card_name(card) for _, cards in visible(position) for card in cards]
    shown = """[...document.querySelectorAll("main[aria-busy=false] [aria-label^=Column] button")]
        .map((button) => button.getAttribute("aria-label").split(",")[0])
        .filter((name) => !name.startsWith("Empty"))"""
    wait_until(driver, f"{shown}.join() === {','.join(names)!r}")


def play(driver, position, moves):
    for move in map(str, moves):
        pile = f"{SUITS[move[1]].title()} foundation" if move[3] == "F" else f"Column {move[3]}"
        card = driver.find_element(By.CSS_SELECTOR, f"#board [aria-label^='{card_name(move[:2])}']")
        target = driver.find_element(By.CSS_SELECTOR, f"[aria-label='{pile}'] button:last-child")
        webdriver.ActionChains(driver, duration=30).drag_and_drop(card, target).perform()
        expect_position(driver, position := position.after(move))


def press(driver, name):
    """Waits for the button, in the top dialog if one is open."""
    found = f"""[...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document)
        .querySelectorAll("button:not([hidden])")]
        .find((each) => (each.getAttribute("aria-label") ?? each.textContent) === {name!r})"""
    wait_until(driver, found).send_keys(Keys.ENTER)


def expect_text(driver, text):
    wait_until(driver, f"document.body.textContent.includes({text!r})")


def test_a_win_its_review_a_lesson_the_clipboard_and_an_export(driver, site, tmp_path):
    with SiteServer(site) as server:
        driver.get(server.url + "?game=russian&deal=16")
        expect_position(driver, start := deal("russian", 16))
        play(driver, start, winning_line("russian", 16))
        press(driver, "Share")
        wait_until(driver, "document.querySelector('.naming input')").send_keys(Keys.ENTER)
        expect_text(driver, "copied")
        press(driver, "Review")
        expect_text(driver, "Review · Russian #16")
        wait_until(driver, "/Won|won/.test(document.querySelector('#replay').textContent)")
        webdriver.ActionChains(driver).send_keys(Keys.ESCAPE).perform()
        wait_until(driver, "!document.querySelector('#replay')")

        # WebKit's driver saves no download, so the file is read from the link that offers it.
        driver.execute_script(
            """const offer = URL.createObjectURL;
            URL.createObjectURL = (file) => offer((window.exported = file));"""
        )
        for name in ("Menu", "Settings", "Export"):
            press(driver, name)
        (file := tmp_path / "export.json").write_text(wait_until(driver, "window.exported?.text()"))

    with SiteServer(site) as other_device:
        driver.get(other_device.url + "?lesson=first-game")
        expect_position(driver, start := lesson_of("first-game").position)
        play(driver, start, solve(start).moves)
        press(driver, "Next lesson")
        expect_position(driver, lesson_of("groups").position)
        for name in ("Menu", "Settings"):
            press(driver, name)
        wait_until(driver, "document.querySelector('input[type=file]')").send_keys(str(file))
        expect_text(driver, "Imported 1 game and 1 result")
        for name in ("Close", "Menu", "Choose a game"):
            press(driver, name)
        field = wait_until(driver, "document.querySelector('.number input')")
        field.send_keys(Keys.CONTROL, "v")
        wait_until(driver, "/deal=16#friend=/.test(document.querySelector('.number input').value)")


def test_a_start_a_move_and_an_offline_reload(driver, host):
    start = deal("alaska", 2)
    driver.get(host.url + "?game=alaska&deal=2")
    expect_position(driver, start)

    play(driver, start, ["QH-2"])

    image = wait_for_image(driver)
    host.stop()
    reload(driver)
    expect_position(driver, start.after("QH-2"))
    assert wait_for_image(driver) == image  # one that is refused is made anew
    webdriver.ActionChains(driver).send_keys("u").perform()
    expect_position(driver, start)


def test_later_starts_come_from_the_image_and_draw_their_own_numbers(driver, tmp_path):
    with SiteServer(probe_site(tmp_path)) as server:
        driver.get(server.url)
        starts = []
        for _ in range(3):
            wait_until(driver, "window.start !== undefined")
            starts.append(driver.execute_script("return start()"))
            wait_for_image(driver)
            reload(driver)
    plain, first, second = starts
    assert plain["born"] != first["born"] == second["born"]
    assert first["random"] != second["random"]
