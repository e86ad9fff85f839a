"""`alaska build DIR`"""

import argparse
import re
from pathlib import Path


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "write the game as a static site"
    parser = subparsers.add_parser("build", help=summary, description=summary)
    parser.add_argument(
        "folder", metavar="DIR", type=_folder, help="a new or empty folder, or an earlier build"
    )
    parser.add_argument(
        "--url",
        type=_url,
        help="the site's address, for search engines and previews",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    # Imported here so that the other commands start quickly.
    from ..site.builder import build_site
    from ..site.folder import check_folder, write_site

    check_folder(arguments.folder)
    write_site(build_site(url=arguments.url), arguments.folder)
    print(f"Wrote the site to {arguments.folder}")


def _url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text) or not text.isprintable():
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address like https://example.com/game/"
        )
    return text


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(text).expanduser()
