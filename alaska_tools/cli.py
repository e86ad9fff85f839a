"""The `alaska` command."""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Sequence

from alaska_core.errors import AlaskaError

from . import commands


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="alaska", description="Play, solve and study Alaska, Russian and Yukon solitaire."
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    arguments = parser.parse_args(argv)
    try:
        return int(arguments.run(arguments) or 0)
    except (AlaskaError, OSError) as error:
        print(f"alaska: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
