"""The `alaska` command."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from alaska_core.errors import AlaskaError

from . import commands

# As a shell reports these signals.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            arguments = _parse(argv)
            return int(arguments.run(arguments) or 0)
        finally:
            sys.stdout.flush()  # here, where a failure can still be handled
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except (AlaskaError, OSError) as error:
        print(f"alaska: {error}", file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:  # a full disk, say
            _drop_output()
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="alaska", description="Play, solve and study Alaska, Russian and Yukon solitaire."
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    arguments, left = parser.parse_known_args(argv)
    # argparse ends a list of words at the first option, as in `solve yukon --json 16`.
    if "words" in arguments and not any(word.startswith("-") for word in left):
        arguments.words += left
    elif left:
        parser.error(f"unrecognized arguments: {' '.join(left)}")
    return arguments


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open until exit)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _drop_output() -> None:
    """Or Python would try to write it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
