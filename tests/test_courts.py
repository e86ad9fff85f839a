import pytest

from alaska_tools.courts import _rounded


@pytest.mark.parametrize(
    ("path", "rounded"),
    [
        ("M10.2 20.7 30 20.7V5z", "m10 21l20 0v-16z"),
        ("m0 0l.4.4.4.4.4.4.4.4", "m0 0l0 0 1 1 0 0 1 1"),  # steps that alone would each be none
        ("m5 5h3zm1 1C7 7 8 8 9.4 6S11 4 12 6", "m5 5h3zm1 1c1 1 2 2 3 0s2-2 3 0"),
        ("M0 0a6.04 6.04 0 1 0 0-12.08L5 0", "m0 0a6 6 0 1 0 0-12.1l5 12"),
    ],
)
def test_a_path_is_rounded_without_drifting(path, rounded):
    assert _rounded(path) == rounded
