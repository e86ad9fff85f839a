"""Firefox and WebKit, through Selenium. Run by `python3 build.py browsers`, not by `test`."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from alaska_core.deal import deal
from alaska_tools.benchmarks.visits import KEPT_IMAGE
from alaska_tools.site.server import SiteServer

from .probe import probe_site
from .table import card_name, visible


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH: see docs/development.md")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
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


def test_a_start_a_move_and_an_offline_reload(driver, host):
    start = deal("alaska", 2)
    driver.get(host.url + "?game=alaska&deal=2")
    expect_position(driver, start)

    card = driver.find_element(By.CSS_SELECTOR, "[aria-label^='Queen of hearts']")
    target = driver.find_element(By.CSS_SELECTOR, "[aria-label='Column 2'] button:last-child")
    webdriver.ActionChains(driver).drag_and_drop(card, target).perform()
    expect_position(driver, start.after("QH-2"))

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
