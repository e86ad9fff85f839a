import pytest

from alaska_tools.cli import main
from alaska_tools.site.errors import SiteError
from alaska_tools.site.folder import write_site
from alaska_tools.site.sources import read_tree

OLD = {"index.html": b"old", "app-1/main.js": b"1", "app-1/board/draw.js": b"1"}
NEW = {"index.html": b"new", "app-2/main.js": b"2"}


def test_a_rebuild_leaves_nothing_of_the_earlier_one(tmp_path):
    folder = tmp_path / "not" / "yet there"
    write_site(OLD, folder)
    write_site(NEW, folder)
    assert read_tree(folder) == NEW
    assert not (folder / "app-1").exists()


def test_a_rebuild_keeps_what_its_owner_added(tmp_path):
    (tmp_path / ".nojekyll").touch()
    write_site(OLD, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "app-1" / "notes.txt").write_bytes(b"mine")
    write_site(NEW, tmp_path)
    assert read_tree(tmp_path) == NEW | {"CNAME": b"mine", "app-1/notes.txt": b"mine"}
    assert (tmp_path / ".nojekyll").exists()


def test_a_rebuild_does_not_overwrite_what_its_owner_added(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "robots.txt").write_bytes(b"mine")
    with pytest.raises(SiteError, match=r"robots\.txt is not from an earlier build"):
        write_site(NEW | {"robots.txt": b"built"}, tmp_path)
    assert read_tree(tmp_path) == OLD | {"robots.txt": b"mine"}


def test_a_damaged_record_cannot_remove_files_outside_the_folder(tmp_path):
    (tmp_path / "letter.txt").write_bytes(b"mine")
    write_site(OLD, tmp_path / "site")
    (tmp_path / "site" / ".alaska-site").write_text("index.html\n../letter.txt")
    with pytest.raises(SiteError, match="leads out of"):
        write_site(NEW, tmp_path / "site")
    assert (tmp_path / "letter.txt").exists()


@pytest.mark.parametrize(
    ("target", "message"), [(".", "is not a built site"), ("index.html", "is a file")]
)
def test_the_command_refuses_a_place_with_other_files(tmp_path, capsys, target, message):
    (tmp_path / "index.html").write_bytes(b"mine")
    assert main(["build", str(tmp_path / target)]) == 2
    assert message in capsys.readouterr().err
    assert read_tree(tmp_path) == {"index.html": b"mine"}
