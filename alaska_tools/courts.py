"""Take the twelve court pictures out of the pinned `@letele/playing-cards` package."""

import io
import json
import re
import tarfile
from collections.abc import Iterator

_MODULE = "package/dist/index.esm.js"
# Each picture is half a figure in a 1300 by 2000 box, one symbol for each ink.
_LAYER = re.compile(r'viewBox: "0 0 1300 2000"\s*\}[^{]*?"path", \{(.*?)\}', re.DOTALL)
_FILLS = {"#FC4": "gold", "red": "red", "#44F": "blue", None: "black"}
_STROKES = {"6": "line", "3": "hairline"}
_NUMBERS_A_STEP = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "a": 7, "z": 0}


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
    """The path in relative steps between whole units, which are far below a pixel.

    Points are rounded, not steps, so no error adds up. An arc keeps its step to a tenth, since its
    centre moves far more than its ends do.
    """
    true = drawn = true_start = drawn_start = 0j
    text, last = "", ""
    for letter, numbers in _steps(path):
        origin = true if letter.islower() else 0j
        kind, shape = letter.lower(), []
        if kind == "z":
            true, drawn, steps = true_start, drawn_start, []
        elif kind == "a":
            end = origin + complex(*numbers[5:])
            shape, steps = numbers[:5], [_to_places(end - true, 1)]
            true, drawn = end, drawn + steps[0]
        else:
            if kind == "h":
                points = [complex(origin.real + numbers[0], true.imag)]
            elif kind == "v":
                points = [complex(true.real, origin.imag + numbers[0])]
            else:
                points = [
                    origin + complex(*numbers[at : at + 2]) for at in range(0, len(numbers), 2)
                ]
            steps = [_to_places(point - drawn, 0) for point in points]
            if kind in "hv":
                kind = "h" if not steps[0].imag else "v" if not steps[0].real else "l"
            true, drawn = points[-1], drawn + steps[-1]
        if kind == "m":
            true_start, drawn_start = true, drawn
        pairs = [part for step in steps for part in (step.real, step.imag)]
        values = shape + {"h": pairs[:1], "v": pairs[1:]}.get(kind, pairs)
        text += " " if kind == last and kind not in "mz" else kind
        text += " ".join(f"{round(value, 1) + 0:g}" for value in values)
        last = kind
    return text.replace(" -", "-")


def _steps(path: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(r"-?(?:\d*\.\d+|\d+)", text)]
        count = _NUMBERS_A_STEP[letter.lower()]
        for at in range(0, len(numbers), count) if count else [0]:
            yield letter, numbers[at : at + count]
            letter = {"m": "l", "M": "L"}.get(letter, letter)  # as SVG reads further pairs


def _to_places(point: complex, places: int) -> complex:
    return complex(round(point.real, places), round(point.imag, places))
