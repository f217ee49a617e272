"""Stat blocks as they are printed, and after their line ends have been lost or moved."""

import textwrap
from pathlib import Path

import pytest

from battlemap.files.document import read
from battlemap.files.importers.statblock import read_block
from battlemap.files.importers.text import plain
from battlemap.rules import ruleset

pytestmark = pytest.mark.parametrize(
    "case", read(Path(__file__).with_name("printed.yaml")).data, ids=lambda case: case["want"]["name"]
)


def figures(data):
    own = {(key,): value for key, value in data.items() if key not in ("weapons", "art")}
    weapons = enumerate(data.get("weapons", ()))
    return own | {("weapons", index, key): value for index, each in weapons for key, value in each.items()}


def test_it_gives_the_right_figures(case):
    want, got = case["want"], read_block(case["text"]).data
    assert want["name"] in got["name"] and len(want["weapons"]) == len(got.get("weapons", ()))
    pairs = list(zip(want["weapons"], got.get("weapons", ())))
    assert all(ours["name"].lower() in theirs["name"].lower() for ours, theirs in pairs)
    corrected = got | want | {"name": got["name"]}
    corrected["weapons"] = [theirs | ours | {"name": theirs["name"]} for ours, theirs in pairs]
    spec = ruleset(want["rules"]).vehicle_spec
    assert spec.model_validate(got) == spec.model_validate(corrected)


def test_reflowed_it_reads_the_same_or_marks_what_differs(case):
    clean, text = read_block(case["text"]), plain(case["text"])
    for reflowed in text.replace("\n", ""), text.replace("\n", " "), *(textwrap.fill(text, n) for n in (29, 39, 59)):
        draft = read_block(reflowed)
        marked = {note.place for note in draft.notes if note not in clean.notes}
        before, after = figures(clean.data), figures(draft.data)
        assert {place for place in before | after if before.get(place) != after.get(place)} <= marked
