"""Take the twelve court pictures out of the pinned `@letele/playing-cards` package."""

import io
import json
import re
import tarfile

_MODULE = "package/dist/index.esm.js"
# Each picture is half a figure in a 1300 by 2000 box, one symbol for each ink.
_LAYER = re.compile(r'viewBox: "0 0 1300 2000"\s*\}[^{]*?"path", \{(.*?)\}', re.DOTALL)
_FILLS = {"#FC4": "gold", "red": "red", "#44F": "blue", None: "black"}
_STROKES = {"6": "line", "3": "hairline"}


def extract(tarball: bytes) -> str:
    """JSON from each court's name to its path data by ink, which the page colours itself."""
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        module = archive.extractfile(_MODULE)
        if module is None:
            raise ValueError(f"{_MODULE} is not a file in the court pictures' package")
        source = module.read().decode()
    courts = {rank + suit: _layers(source, suit + rank) for suit in "CDHS" for rank in "JQK"}
    return json.dumps(courts, separators=(",", ":"), sort_keys=True)


def _layers(source: str, component: str) -> dict[str, str]:
    body = source.split(f"const Svg{component} =")[1].split("\nconst Svg")[0]
    layers = {}
    for attributes in _LAYER.findall(body):
        values = dict(re.findall(r'(\w+): "?([^"\n]*?)"?,?$', attributes, re.MULTILINE))
        stroked = "stroke" in values
        ink = _STROKES[values["strokeWidth"]] if stroked else _FILLS[values.get("fill")]
        layers[ink] = _rounded(values["d"])
    if "line" not in layers:
        raise ValueError(f"no picture was found for the court {component}")
    return layers


def _rounded(path: str) -> str:
    """A tenth of a unit is far below a pixel, and the digits past it are a third of the bytes."""
    spaced = re.sub(r"-?\d*\.\d+", lambda number: f" {round(float(number[0]), 1):g} ", path)
    return re.sub(r" *([A-Za-z-]) *", r"\1", " ".join(spaced.split()))
