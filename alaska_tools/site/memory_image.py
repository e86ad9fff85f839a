"""Ships beside alaska_core, and runs in the browser just before and just after a memory image."""

import gc
import importlib
import random
from collections.abc import Callable, Iterable


def prepare(modules: Iterable[str]) -> None:
    """Load all that a start, a new deal and a first hint would. The protocol is asked nothing."""
    for name in modules:
        importlib.import_module(name)
    from alaska_core import Game, View, advise, deals
    from alaska_core.rules import GAMES

    for variant in GAMES:
        advise(View.of(Game.deal(variant, deals(variant, "easy")[0]).position))
    gc.collect()
    gc.freeze()  # all that is left lives for ever, so no later collection need visit it


def resume() -> Callable[[str], str]:
    from alaska_core.protocol import handle

    random.seed()  # or every start from one image would draw the same deals
    return handle
