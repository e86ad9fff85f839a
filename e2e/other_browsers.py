"""Firefox and WebKit, through Selenium. Run by `python3 build.py browsers`, not by `test`."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from alaska_core.deal import deal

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
        yield driver


def wait_until(driver, condition):
    WebDriverWait(driver, 60, 0.1).until(lambda _: driver.execute_script(f"return {condition}"))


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

    wait_until(driver, "navigator.serviceWorker.controller?.state === 'activated'")
    host.stop()
    # WebDriver's own refresh is a hard reload in Firefox, which goes round the service worker.
    driver.execute_script("window.stale = true; location.reload()")
    wait_until(driver, "!window.stale && navigator.serviceWorker.controller")
    expect_position(driver, start.after("QH-2"))
