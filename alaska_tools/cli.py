"""The `alaska` command."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

from alaska_core.errors import AlaskaError

from . import commands
from .site.sources import version

# Every other command rewrites data that ships with the game.
_FOR_USERS = ("serve", "build", "deal", "solve", "hint", "review", "study")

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
        prog="alaska",
        usage="alaska [--version] COMMAND ...",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="`alaska COMMAND --help` says more.",
    )
    parser.add_argument("--version", action="version", version=f"alaska {version()}")
    subparsers = parser.add_subparsers(
        prog="alaska", metavar="COMMAND", required=True, help=argparse.SUPPRESS
    )
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    parser.description = _describe(subparsers.choices)
    arguments, left = parser.parse_known_args(argv)
    # argparse ends a list of words at the first option, as in `solve yukon --json 16`.
    if "words" in arguments and not any(word.startswith("-") for word in left):
        arguments.words += left
    elif left:
        parser.error(f"unrecognized arguments: {' '.join(left)}")
    return arguments


def _describe(parsers: dict[str, argparse.ArgumentParser]) -> str:
    """argparse can list commands only under one heading."""

    def listed(names: Iterable[str]) -> str:
        return "\n".join(
            textwrap.fill(
                f"  {name:<11}{parsers[name].description}", 79, subsequent_indent=" " * 13
            )
            for name in names
        )

    return (
        "Play, solve and study Alaska, Russian and Yukon solitaire.\n\n"
        f"commands:\n{listed(_FOR_USERS)}\n\n"
        "commands that rewrite the game's own data, for those who change it:\n"
        + listed(name for name in parsers if name not in _FOR_USERS)
    )


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open until exit)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _drop_output() -> None:
    """Or Python would try to write it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
