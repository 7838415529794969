import pytest

from tests.releases.manuals import write_example_files


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, holding the files that the manuals ask their reader to save."""
    write_example_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path
