import pytest

from battlemap.files.document import read
from battlemap.files.editing.drafts import Draft, own_scenarios, unsaved
from battlemap.files.scenarios import bundled, load_scenario
from battlemap.files.vehicles.library import bundled_vehicles, own_folder
from battlemap.rules import RULESETS
from battlemap.ui.editor.screen import EditorScreen
from battlemap.ui.editor.sketch import Sketcher
from tests.ui.editor.author import Author, duel
from tests.ui.tools.bench import fill


def test_every_bundled_scenario_survives_load_and_save_unchanged():
    author = Author()
    for name, path in bundled().items():
        before = path.read_bytes()
        author.show(EditorScreen(author.app, draft := Draft.open(path)))
        author.press("ctrl+s")
        assert draft.path in own_scenarios()
        assert read(draft.path).data == read(path).data
        assert load_scenario(str(draft.path)) == load_scenario(name)
        assert path.read_bytes() == before


@pytest.mark.parametrize("rules", RULESETS)
def test_every_bundled_vehicle_survives_load_and_save_unchanged(rules):
    author = Author(rules=rules)
    for key, path in bundled_vehicles(rules).items():
        author.bench.arm(key)
        author.send()
        author.click("vehicles: Edit stats")
        author.click("Add to my library")
        assert read(own_folder(rules) / f"{author.bench.armed}.yaml").data == read(path).data


@pytest.mark.parametrize("name", bundled())
def test_the_map_shows_each_vehicle_where_it_will_start(name):
    sketch = Sketcher(Draft.open(bundled()[name])).sketch()

    def bodies(vehicles):
        return sorted((*(round(value, 4) for value in v.at), v.pose.heading, v.art, v.hull.length) for v in vehicles)

    assert bodies(sketch.state.vehicles.values()) == bodies(load_scenario(name).state.roster.values())


@pytest.mark.parametrize(("answer", "is_kept"), [("Cancel", True), ("Save a copy", True), ("Overwrite it", False)])
def test_comments_are_not_overwritten_unasked(tmp_path, answer, is_kept):
    path = tmp_path / "mine.yaml"
    path.write_text("# For Friday\n" + bundled()["hoth-walkers"].read_text())
    author = Author(path)
    fill(author, "name", "Friday")
    author.press("ctrl+s")
    author.click(answer)
    assert ("# For Friday" in path.read_text()) is is_kept
    assert [read(each).data["name"] for each in own_scenarios()] == ["Friday"] * (answer == "Save a copy")


def test_save_as_takes_a_typed_path(tmp_path):
    author = duel()
    author.click("Save as")
    author.press("ctrl+a")
    author.type(str(tmp_path / "duel"))
    author.press("return")
    assert len(load_scenario(str(tmp_path / "duel.yaml")).state.vehicles) == 2


def test_a_dropped_scenario_opens_once_this_one_is_dealt_with():
    author = duel()
    author.drop(bundled()["endor-chase"])
    author.click("Save")
    assert (author.data["name"], len(own_scenarios())) == (load_scenario("endor-chase").name, 1)


def test_a_dropped_file_that_is_no_scenario_is_refused():
    author = Author()
    author.drop(bundled_vehicles("d6")["at-st"])
    assert "this is not a scenario" in " ".join(author.reads())


def test_work_is_offered_back_after_a_crash():
    lost = duel().data
    author = Author()
    author.click("Restore it")
    assert author.data == lost


@pytest.mark.parametrize(("answer", "saved"), [("Save", 1), ("Discard changes", 0)])
def test_leaving_asks_first(answer, saved):
    author = duel()
    author.click("Menu")
    author.click(answer)
    assert not isinstance(author.screen, EditorScreen)
    assert (len(own_scenarios()), unsaved()) == (saved, [])


@pytest.mark.parametrize(
    "text",
    [
        "map: big\nsides: none",
        "map: {kind: bands, size: [9, 9], walls: [[1], x, {height: 2}], zones: 3, obstacles: [{at: [1, 1]}]}",
        "sides: [x, {vehicles: [7, {type: nothing, at: [1, 1]}, {type: {name: A}, at: [2, 2]}, {at: x}]}]",
        "Map: {Kind: squares, Size: [9, 9], picture: a}\nsides: [{}, {}, {}, {}, {}, {}, {vehicles: [{at: [1, 1]}]}]",
    ],
)
def test_a_broken_file_opens_and_says_what_is_wrong(tmp_path, text):
    (tmp_path / "broken.yaml").write_text(f"rules: d6\n{text}")
    author = Author(tmp_path / "broken.yaml")
    author.click("Show me")
    for tab in "Library", "Sides", "Map", "Scenario":
        author.click(f"tab: {tab}")
    author.press(*["n"] * 4)
    assert not author.can_click("Test play")
