"""What no test in a new browser would notice."""

import re

import pytest

from alaska_tools.site.sources import WEB, read_tree

SHEETS = {
    name: re.sub(r"/\*.*?\*/", "", data.decode(), flags=re.S)
    for name, data in read_tree(WEB).items()
    if name.endswith(".css")
}
# Each is missing from Safari 16.4, Chrome 112 or Firefox 114.
TOO_NEW = r":has\(|&|light-dark\(|@starting-style|@scope|@property|subgrid|\bsafe\s|\drlh\b|\dlh\b"


@pytest.mark.parametrize(
    "pattern", [TOO_NEW, r"font-size: [\d.]+px"], ids=["too new", "ignores the browser's font size"]
)
def test_no_style_sheet_uses(pattern):
    assert len(SHEETS) > 5
    assert [(name, found) for name in SHEETS for found in re.findall(pattern, SHEETS[name])] == []
