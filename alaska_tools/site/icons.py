"""Redraws the PNG icons from web/icons/icon.svg: `python -m alaska_tools.site.icons`."""

from playwright.sync_api import sync_playwright

from ..chromium import find_chromium
from .sources import WEB

_SQUARE = "#felt { rx: 0 }"  # the system cuts its own shape out of these
_SAFE_ZONE = "#cards { scale: 0.84; transform-origin: center }"
_ICONS = (
    ("icon-192.png", 192, ""),
    ("icon-512.png", 512, ""),
    ("maskable-512.png", 512, _SQUARE + _SAFE_ZONE),
    ("apple-touch-icon.png", 180, _SQUARE),
)


def main() -> None:
    folder = WEB / "icons"
    drawing = (folder / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium(playwright)).new_page()
        for name, size, style in _ICONS:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>svg {{ position: fixed; inset: 0 }} {style}</style>{drawing}")
            page.screenshot(path=folder / name, omit_background=True)


if __name__ == "__main__":
    main()
