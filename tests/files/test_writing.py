import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from battlemap.data import ASSETS, MAPS
from battlemap.files.document import FileError, read
from battlemap.files.writing import fresh_path, to_yaml, write_atomically


def read_back(folder, data):
    write_atomically(folder / "file.yaml", to_yaml(data))
    return read(folder / "file.yaml").data


def test_every_bundled_file_reads_back_the_same(tmp_path):
    for path in (*MAPS.glob("*.yaml"), *ASSETS.glob("vehicles/*/*.yaml")):
        assert read_back(tmp_path, read(path).data) == read(path).data, path


@given(st.text() | st.text(" \n\t:#-,[]{}'\"?&*!|>%@~a0\x85\u2028\xa0"), st.sampled_from([1, 40]))
@example("null", 1)
@example("No: #1 ", 40)
@example("word ", 40)
def test_any_text_reads_back_the_same(tmp_path_factory, text, times):
    text *= times
    data = {
        "name": text,
        "notes": f"{text}.",
        "sides": [{"id": text, "arcs": [text, text]}],
        "guide": {f"a{text}": "b"},
    }
    assert read_back(tmp_path_factory.getbasetemp(), data) == data


def test_it_is_laid_out_as_people_write_it():
    data = {
        "map": {"size": (30.0, 12), "walls": [[(0, 0.1 + 0.2), (9, 3)]], "obstacles": [{"at": (1, 2), "tall": True}]}
    }
    assert to_yaml(data).splitlines() == [
        "map:",
        "  size: [30, 12]",
        "  walls:",
        "    - [[0, 0.3], [9, 3]]",
        "  obstacles:",
        "    - {at: [1, 2], tall: true}",
    ]


def test_a_fresh_path_stays_in_its_folder_and_takes_nothing(tmp_path):
    (tmp_path / "etc-hoth.yaml").touch()
    assert fresh_path(tmp_path, "../etc/Hoth", ".yaml", taken=["etc-hoth-2"]) == tmp_path / "etc-hoth-3.yaml"


def test_a_failed_write_names_the_cause_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(FileError, match="folder: cannot be written"):
        write_atomically(tmp_path / "folder", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


def test_a_long_wall_wraps_between_its_points(tmp_path):
    data = {"walls": [[[f"{x}.25", "-17.5"] for x in range(60)]]}
    assert read_back(tmp_path, data) == data
    assert all(line.endswith(("],", "]]")) for line in to_yaml(data).splitlines()[1:])
