"""The real worker and package behind a bare page, with a Python that says where it came from."""

import shutil

from alaska_tools.site.builder import build_site
from alaska_tools.site.sources import CORE, WEB

_HANDLE = """
import json, os, random, sys, time

_BORN = os.urandom(8).hex()  # the same only in starts from one image
_heard = []

def handle(text):
    from pyodide_js import _module as wasm

    _heard.append(json.loads(text))
    offset = wasm.HEAP32[getattr(wasm, "__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET") // 4]
    return json.dumps({
        "born": _BORN,
        "heard": _heard,
        "random": random.random(),
        "urandom": os.urandom(8).hex(),
        "epoch": time.localtime(0).tm_hour,
        "now": time.time(),
        "modules": [name for name in sys.modules if name.startswith("alaska_core")],
        "wasm-gc": bool(wasm.HEAP32[(getattr(wasm, "__PyRuntime") + offset) // 4]),
        "busy": False,
    })
"""
_MAIN = """
import { takeWorker } from "./engine/spawn.js";

window.start = (request = {}) => new Promise((resolve, reject) => {
  const worker = takeWorker(({ data }) => {
    if (data?.type === "ready") worker.postMessage({ type: "ask", text: JSON.stringify(request) });
    else if (data?.type === "answer") resolve(data.answer);
    else if (data?.type !== "progress") reject(new Error(JSON.stringify(data)));
  });
}).finally(() => navigator.serviceWorker.register("sw.js"));
"""
_PAGE = '<link rel="icon" href="icons/icon.svg"><script type="module" src="app/main.js"></script>'


def probe_site(folder):
    web, core = folder / "web", folder / "core"
    shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copytree(CORE, core, ignore=shutil.ignore_patterns("__pycache__"))
    (web / "index.html").write_text(_PAGE)
    (web / "main.js").write_text(_MAIN)
    with (core / "protocol/__init__.py").open("a") as file:
        file.write(_HANDLE)
    return build_site(web, core)
