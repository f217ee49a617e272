import io
import shutil

import pytest
from PIL import Image

from battlemap.files import pictures
from battlemap.files.document import read
from battlemap.files.editing.drafts import Draft, has_comments, own_scenarios, unsaved
from battlemap.files.plain import put
from battlemap.files.scenarios import bundled, load_scenario
from battlemap.files.vehicles.loading import save_vehicle

SKIFF = {"name": "Skiff", "rules": "d6", "move": "70", "body": "2D"}
FIRST_TYPE = ("sides", 0, "vehicles", 0, "type")


def png(colour="red"):
    Image.new("RGBA", (20, 30), colour).save(file := io.BytesIO(), "png")
    return file.getvalue()


def hoth():
    return Draft.open(bundled()["hoth-walkers"])


def setting(place, value):
    return lambda data: put(data, place, value)


def test_typing_is_one_step_to_undo():
    draft = hoth()
    for name in "A", "Am", "Amb":
        draft.change(setting(("name",), name), run="name")
    draft.undo()
    assert (draft.data["name"], draft.can_undo, draft.is_changed, unsaved()) == ("Hoth walkers", False, False, [])
    draft.redo()
    assert draft.data["name"] == "Amb"


def test_unsaved_work_comes_back_with_its_picture_until_it_is_saved():
    draft = Draft(put(hoth().data, ("map", "picture"), "map"), png())
    draft.change(setting(("name",), "Ambush"))
    (work,) = unsaved()
    back = Draft.recover(work)
    assert (work.name, back.data, back.picture, back.is_changed) == ("Ambush", draft.data, png(), True)
    back.save(back.fresh_path())
    assert (list(work.file.parent.iterdir()), own_scenarios()) == ([], [back.path])


def test_a_torn_draft_is_passed_over():
    hoth().change(setting(("name",), "Ambush"))
    unsaved()[0].file.write_text('{"data": {"na')
    assert unsaved() == []


def test_a_folder_that_cannot_be_written_is_reported_and_editing_goes_on(home):
    (home / "drafts").write_text("")
    draft = hoth()
    draft.change(setting(("name",), "Ambush"))
    assert draft.data["name"] == "Ambush"
    assert "cannot be written" in draft.trouble


@pytest.mark.parametrize(
    ("text", "expected"),
    [("a: b # c", True), ("# c\na: b", True), ("a: > # c\n  b", True), ("a: 'Rogue #1'", False), ("a: R#1", False)],
)
def test_comments_are_told_from_text(tmp_path, text, expected):
    (tmp_path / "a.yaml").write_text(text)
    assert has_comments(tmp_path / "a.yaml") is expected


def test_only_the_editors_own_unchanged_file_is_overwritten_unasked():
    draft = hoth()
    assert draft.path is None
    assert draft.loss_at(bundled()["hoth-walkers"])
    draft.save(path := draft.fresh_path())
    assert draft.loss_at(path) is None
    path.write_text(path.read_text() + "notes: By hand\n")
    assert "changed" in draft.loss_at(path)


@pytest.mark.parametrize("where", ["library", "file", "in place"])
def test_a_saved_folder_stands_alone(home, tmp_path, where):
    vehicle = {**SKIFF, "art": pictures.embedded(png("blue"))}
    kind = {
        "library": lambda: save_vehicle(vehicle).stem,
        "file": lambda: save_vehicle(vehicle, home / "skiff.yaml").name,
        "in place": lambda: vehicle,
    }[where]()
    draft = Draft(put(put(hoth().data, FIRST_TYPE, kind), ("map", "picture"), "map"), png(), home / "old.yaml")
    draft.save(path := tmp_path / "sent" / "ambush.yaml")
    files = set(path.parent.rglob("*"))
    draft.save(path)
    assert set(path.parent.rglob("*")) == files
    assert pictures.EMBEDDED not in path.read_text()
    shutil.rmtree(home)
    scenario = load_scenario(str(path))
    assert scenario.picture == png()
    assert next(iter(scenario.state.vehicles.values())).art.startswith(pictures.EMBEDDED)
    before = read(path).data
    Draft.open(path).save(path)
    assert (read(path).data, set(path.parent.rglob("*"))) == (before, files)
