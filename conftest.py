"""What tests/ and e2e/ share."""

import sqlite3
from contextlib import closing

import pytest

_BUILD_PATIENCE_SECONDS = 600


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The built site, as bytes by path. One worker builds it, and the others wait for that."""
    from alaska_tools.site.builder import build_site  # most runs of a few tests need no site

    if worker_id == "master":
        return build_site()
    # SQLite has a lock that works on every system, and is released if its holder dies.
    shared = tmp_path_factory.getbasetemp().parent / "site.db"
    with closing(sqlite3.connect(shared, timeout=_BUILD_PATIENCE_SECONDS)) as store, store:
        store.execute("begin exclusive")
        store.execute("create table if not exists files (name, data)")
        if not store.execute("select 1 from files").fetchone():
            store.executemany("insert into files values (?, ?)", build_site().items())
        return dict(store.execute("select name, data from files"))
