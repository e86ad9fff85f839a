"""The verdicts of a study, written as they come so that a stopped study loses none."""

from pathlib import Path
from typing import NamedTuple

from alaska_core.errors import ParseError
from alaska_core.solver import Verdict

_HEADER = "deal,verdict,nodes\n"


class Entry(NamedTuple):
    deal: int
    verdict: Verdict
    nodes: int


class Ledger:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._entries: dict[int, Entry] = {}
        text = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
        if not (text.startswith(_HEADER) or _HEADER.startswith(text)):
            raise ParseError(f"{path} is not a study's file: choose another --folder")
        *lines, unfinished = text.split("\n")
        for row, line in enumerate(lines[1:], 2):
            try:
                number, verdict, nodes = line.split(",")
                self._keep(Entry(int(number), Verdict(verdict), int(nodes)))
            except ValueError:
                raise ParseError(f"line {row} of {path} is damaged: delete that line") from None
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            if unfinished:  # the last run was killed as it wrote
                file.truncate(path.read_bytes().rfind(b"\n") + 1)
            if not lines:
                file.write(_HEADER.encode())

    def verdict(self, number: int, nodes: int) -> Verdict | None:
        """What a search of this many nodes says of a deal, or None if it has to be run."""
        entry = self._entries.get(number)
        if entry is None or (entry.verdict is Verdict.UNKNOWN and entry.nodes < nodes):
            return None
        return entry.verdict if entry.nodes <= nodes else Verdict.UNKNOWN

    def add(self, entry: Entry) -> None:
        with self._path.open("ab") as file:
            file.write(f"{entry.deal},{entry.verdict},{entry.nodes}\n".encode())
        self._keep(entry)

    def _keep(self, entry: Entry) -> None:
        self._entries[entry.deal] = entry
