"""The highest that each count has ever been, where a later loss or an import could lower it."""

from dataclasses import dataclass, field

from ..fields import Fields, Json

VERSION = 1


@dataclass
class Earned:
    counts: dict[str, int] = field(default_factory=dict)

    @classmethod
    def read(cls, raw: object) -> "Earned":
        fields = Fields(raw, "earned")
        fields.require_version(VERSION)
        counts = fields.child("counts")
        return cls({name: counts.count(name) for name in counts.raw})

    def write(self) -> Json:
        return {"version": VERSION, "counts": dict(sorted(self.counts.items()))}

    def merged(self, other: "Earned") -> "Earned":
        higher = {name: count for name, count in other.counts.items() if count > self[name]}
        return Earned(self.counts | higher)

    def __getitem__(self, name: str) -> int:
        return self.counts.get(name, 0)
