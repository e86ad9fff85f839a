"""`alaska serve`"""

import argparse
import errno
import sys
from typing import TYPE_CHECKING

from ..site.errors import SiteError

if TYPE_CHECKING:
    from ..site.server import SiteServer

# Browsers keep games by port, so it should stay the same, and not be one that other tools favour.
DEFAULT_PORT = 8617


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "build the game and serve it to a browser"
    parser = subparsers.add_parser("serve", help=summary, description=summary)
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 lets in a phone (default: this computer only)",
    )
    parser.add_argument(
        "--port", type=_port, help=f"0 picks a free one (default: {DEFAULT_PORT}, if it is free)"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    # Imported here so that the other commands start quickly.
    from ..site.builder import build_site

    server = _listen(arguments.host, arguments.port)
    try:
        server.site = build_site()
        print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
        if arguments.host in ("0.0.0.0", "::"):
            print("On another device, use this computer's network address instead.", flush=True)
        server.serve_forever()
    finally:
        server.server_close()


def _listen(host: str, port: int | None) -> "SiteServer":
    from ..site.server import SiteServer

    if not host.strip():  # to a socket, that would mean every address
        raise SiteError("--host is empty: give an address, such as 127.0.0.1")
    wanted = DEFAULT_PORT if port is None else port
    try:
        return SiteServer({}, host, wanted)
    except (OSError, TypeError) as error:  # a name that cannot be encoded is a TypeError
        if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
            print(f"Port {wanted} is in use. Games saved there stay there.", file=sys.stderr)
            return _listen(host, 0)
        raise SiteError(f"cannot listen on {host}, port {wanted}: {error}") from error


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
