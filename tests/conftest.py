from itertools import count

import pytest
from hypothesis import settings

from alaska_core.coach import prover

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """Turns the coach's limits in seconds into limits in nodes, the same on every machine."""
    monkeypatch.setattr(prover, "perf_counter", count(step=0.0005).__next__)
