"""The image of Python's memory, which the device makes for its later starts."""

import time

import pytest

from alaska_tools.benchmarks.visits import IMAGE_URL, KEPT_IMAGE, wait_for, wait_for_image
from alaska_tools.site.runtime import module_names
from alaska_tools.site.sources import CORE, read_tree, under

from .probe import probe_site

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)
_SET_ASIDE = f"async () => (await caches.open('spare')).put('/spare', await {KEPT_IMAGE})"
_PUT_BACK = f"""async (fault) => {{
  const spare = await caches.match("/spare");
  const [bytes, headers] = [new Uint8Array(await spare.arrayBuffer()), new Headers(spare.headers)];
  if (fault === "damaged") bytes[bytes.length - 5000] ^= 1;
  if (fault === "from another browser") headers.set("Device", "other");
  if (fault === "refused") {{
    bytes[4 + Math.ceil(new DataView(bytes.buffer).getUint32(0) / 1024)] ^= 1; // Pyodide's mark
    headers.set("Digest", new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-"));
  }}
  const cache = await caches.open((await caches.keys()).find((name) => name.includes(" app-")));
  await cache.put({IMAGE_URL}, new Response(bytes, {{ headers }}));
}}"""
# Chromium reports the same room whatever is free. Firefox and Safari tell.
_REPORT_LITTLE_ROOM = f"""async () => {{
  const cache = await caches.open((await caches.keys()).find((name) => name.includes(" app-")));
  const script = new URL("engine/worker.js", {IMAGE_URL});
  const kept = await cache.match(script, {{ ignoreVary: true }});
  const text = "navigator.storage.estimate = async () => ({{ quota: 6e7, usage: 3e7 }});";
  const headers = {{ "Content-Type": "text/javascript" }};
  await cache.put(script, new Response(text + (await kept.text()), {{ headers }}));
}}"""
_HOLDS = f"""async (text) =>
  new TextDecoder("latin1").decode(await (await {KEPT_IMAGE}).arrayBuffer()).includes(text)"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return probe_site(tmp_path_factory.mktemp("probe"))


def first_visit(context, host):
    """The page once it has made its image, and what its own plain start said."""
    page = context.new_page()
    page.goto(host.url)
    plain = page.evaluate("start({ save: 'a private game' })")
    wait_for_image(page)
    return page, plain


def restart(page):
    page.reload()
    return page.evaluate("start()")


def test_starts_from_an_image_share_its_imports_and_nothing_else(new_context, host):
    page, plain = first_visit(new_context(timezone_id="UTC"), host)
    assert page.evaluate(_HOLDS, "alaska_core.protocol")
    assert not page.evaluate(_HOLDS, "a private game")
    host.stop()

    began = time.time()
    first, second = restart(page), restart(page)
    assert plain["born"] != first["born"] == second["born"]
    assert first["heard"] == second["heard"] == [{}]
    assert first["random"] != second["random"]
    assert first["urandom"] != second["urandom"]
    assert began - 0.1 < first["now"] < second["now"]
    assert set(first["modules"]) == set(module_names(under("alaska_core", read_tree(CORE))))
    assert first["wasm-gc"]


def test_an_iphone_makes_and_uses_an_image_without_wasm_gc_and_may_travel(new_context, host):
    context = new_context(user_agent=IPHONE, has_touch=True)
    page, plain = first_visit(context, host)
    first = restart(page)
    zone = "Asia/Tokyo" if first["epoch"] != 9 else "UTC"
    context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    second = restart(page)
    assert plain["born"] != first["born"] == second["born"]
    assert not plain["wasm-gc"] and not first["wasm-gc"]
    assert second["epoch"] == {"Asia/Tokyo": 9, "UTC": 0}[zone]


def test_a_doubtful_image_is_dropped_for_a_plain_start(new_context, host):
    page, _ = first_visit(new_context(), host)
    made = wait_for_image(page)
    page.evaluate(_SET_ASIDE)
    born = restart(page)["born"]
    stored = f"async () => (await {KEPT_IMAGE})?.headers.get('Digest')"

    # A second worker in one page takes the place of one that was lost.
    assert page.evaluate("start()")["born"] != born
    assert page.evaluate(stored) != made
    for fault in ("damaged", "from another browser", "refused"):
        page.evaluate(_PUT_BACK, fault)
        spoilt = page.evaluate(stored)
        assert restart(page)["born"] != born, fault
        assert page.evaluate(stored) != spoilt, fault
    assert wait_for_image(page) != made

    page.evaluate(_REPORT_LITTLE_ROOM)
    restart(page)
    wait_for(page, f"!(await {KEPT_IMAGE})")
