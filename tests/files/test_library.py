from pathlib import Path

import pytest

from battlemap.files.document import FileError
from battlemap.files.vehicles.library import index, own_folder, search
from battlemap.files.vehicles.loading import find_vehicle, save_vehicle
from battlemap.files.writing import write_atomically
from battlemap.rules import ruleset

SKIFF = {"name": "Harbour skiff: Mk/2", "rules": "d6", "scale": "speeder", "move": 55, "body": "2D"}


def found(key):
    return find_vehicle(key, ruleset("d6"), Path())


def test_a_saved_vehicle_is_found_by_its_key_and_by_search():
    assert found(save_vehicle(SKIFF).stem).name == SKIFF["name"]
    [entry] = search(index("d6"), "speeder MK2 harb")
    assert (entry.key, entry.name, entry.kind, entry.own) == ("harbour-skiff-mk-2", SKIFF["name"], "Speeder", True)


def test_saving_never_replaces_or_hides_another_vehicle():
    assert [save_vehicle({**SKIFF, "name": "AT-AT"}).stem for _ in range(2)] == ["at-at-2", "at-at-3"]
    save_vehicle(SKIFF, own_folder("d6") / "at-at.yaml")
    assert (found("at-at").name, found("my-at-at").name) == ("AT-AT", SKIFF["name"])


def test_a_vehicle_that_is_not_valid_is_not_saved():
    with pytest.raises(FileError, match="'body' is missing"):
        save_vehicle({**SKIFF, "body": None})
    assert not own_folder("d6").exists()


def test_a_broken_file_is_listed_and_says_what_is_wrong_when_picked():
    write_atomically(own_folder("d6") / "old-barge.yaml", b"name: [\xff")
    assert [entry.name for entry in search(index("d6"), "old barge")] == ["Old barge"]
    with pytest.raises(FileError, match=r"old-barge\.yaml:1"):
        found("old-barge")
