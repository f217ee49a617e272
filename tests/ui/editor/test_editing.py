import pytest

from battlemap.files.vehicles.library import own_folder
from battlemap.rules import RULESETS
from battlemap.ui.screens.battle import BattleScreen
from tests.ui.editor.author import Author, duel
from tests.ui.tools.bench import choose, fill


@pytest.mark.parametrize("kind", ["Open map", "Squares"])
@pytest.mark.parametrize("rules", RULESETS)
def test_a_newcomer_is_led_to_a_battle_and_back(rules, kind):
    author = Author(rules=rules)
    author.click(kind)
    assert "Rebels: no vehicle yet." in author.reads()
    assert not author.can_click("Test play")
    for name in ["library: at-st"] * 3 + ["Add one", "library: at-st"]:
        author.click(name)
    editor = author.screen
    author.click("Test play")
    assert isinstance(author.screen, BattleScreen)
    assert [each.side for each in author.battle.state.vehicles.values()] == ["Rebels", "Rebels", "Empire"]
    author.press("escape", "m")
    assert author.screen is editor


def test_a_vehicle_is_placed_moved_turned_and_each_step_undone():
    author = duel()
    placed = {
        "id": "snowspeeder-1",
        "name": "Snowspeeder 1",
        "type": "snowspeeder",
        "at": ["500", "700"],
        "heading": "90",
    }
    assert author.vehicles(0) == [placed]
    author.drag_map((500, 700), (810, 390))
    author.drag(author.spot("turn").rect.center, author.on_screen((800, 900)))
    assert author.vehicles(0) == [{**placed, "at": ["800", "400"], "heading": "180"}]
    author.press("z", "z")
    assert author.vehicles(0) == [placed]
    author.press("z", "z")
    assert not author.can_click("Undo")
    author.press("y")
    assert author.vehicles(0) == [placed]


def test_a_vehicle_is_crewed_duplicated_and_held_back():
    author = duel()
    author.click_map((500, 700))
    choose(author, "sides 0 vehicles 0 crew add")
    fill(author, "sides 0 vehicles 0 crew 0 name", "Rhen")
    choose(author, "selected: Duplicate · D", "side: Empire", "sides 1 vehicles 1 hidden: Yes")
    fill(author, "sides 1 vehicles 1 round", "3")
    (reserve,) = author.bench.sketch.scenario.state.reserves
    late = reserve.vehicle
    assert (reserve.round, late.id, late.side, late.hidden, late.crew[0].name) == (
        3,
        "snowspeeder-2",
        "Empire",
        True,
        "Rhen",
    )


@pytest.mark.parametrize("rules", RULESETS)
def test_each_tool_draws_what_the_rules_then_play(rules):
    author = Author(rules=rules)
    for name in "Squares", "library: at-st", "library: at-st", "Add one", "library: at-st":
        author.click(name)
    for row, tool in enumerate(["Terrain", "Smoke", "Obstacle", "Place"], 1):
        author.click(tool)
        author.drag_map((20, 5 * row), (24, 5 * row + 3))
    author.click("Wall")
    for corner in (28, 5), (30, 9), (28, 12), (28, 12):
        author.click_map(corner)
    area, board = author.data["map"], author.bench.sketch.scenario.state.board
    assert area["walls"] == [[["28", "5"], ["30", "9"], ["28", "12"]]]
    assert area["obstacles"] == [{"outline": [["20", "15"], ["24", "15"], ["24", "18"], ["20", "18"]]}]
    assert board.terrain_at((22 * board.file_unit, 6 * board.file_unit)) == "difficult"
    assert ([zone["look"] for zone in area["zones"][1:]], area["places"][0]["name"]) == (["smoke"], "Place 1")


def test_a_figure_is_selected_moved_reshaped_and_deleted():
    author = duel()
    author.press("w")
    author.drag_map((1000, 200), (1000, 800))
    author.press("o")
    author.drag_map((1400, 1000), (1500, 1000))
    author.press("v")
    author.drag_map((1400, 1000), (1500, 1200))
    author.drag_map((1600, 1200), (1700, 1200))
    assert author.data["map"]["obstacles"] == [{"at": ["1500", "1200"], "radius": "200"}]
    author.click_map((1000, 300))
    author.drag_map((1000, 500), (1200, 500))
    author.drag_map((1000, 800), (1200, 500))
    fill(author, "map walls 0 height", "5")
    assert author.data["map"]["walls"] == [{"points": [["1000", "200"], ["1200", "500"]], "height": "5"}]
    author.press("return", "delete")
    assert "walls" not in author.data["map"]


def test_a_problem_is_named_and_leads_to_its_vehicle():
    author = duel()
    author.press("o")
    author.drag_map((1900, 700), (2100, 700))
    assert "AT-ST 1: 'at-st-1' starts inside a wall or an obstacle" in " ".join(author.reads())
    author.click("Show me")
    assert author.bench.vehicle.name == "AT-ST 1"
    author.drag_map((1900, 700), (1900, 200))
    assert author.can_click("Test play")


def test_an_objective_follows_its_vehicle_to_a_new_id_and_goes_with_it():
    author = duel()
    author.click("tab: Sides")
    choose(author, "sides 0 objectives: + Destroy", "sides 1: AT-ST 1")
    fill(author, "sides 1 vehicles 0 id", "snowspeeder-10")
    assert author.bench.sketch.scenario.state.objectives[0].vehicles == ("snowspeeder-10",)
    choose(author, "selected: Delete · Del")
    assert author.data["sides"][0]["objectives"] == []


def test_notes_and_house_rules_reach_the_battle():
    author = duel()
    author.click("tab: Scenario")
    fill(author, "notes", "An ambush: say nothing.")
    choose(author, "house_rules tow_cable: On")
    scenario = author.bench.sketch.scenario
    assert scenario.notes == "An ambush: say nothing."
    assert scenario.state.play.house.tow_cable


def test_the_ruler_follows_a_change_of_rules():
    author = Author()
    author.click("Saga Edition")
    author.click("Ruler")
    author.click_map((10.5, 10.5))
    author.click_map((17.5, 10.5))
    assert "7 squares" in author.reads()


def test_the_other_kind_of_map_keeps_everything_in_its_place():
    author = Author("hoth-walkers")
    before = author.bench.sketch.scenario.state
    author.click("Squares")
    after = author.bench.sketch.scenario.state
    for each in before.vehicles.values():
        assert after.vehicles[each.id].at == pytest.approx(each.at, abs=after.board.grid)
    assert after.board.zones[0].outline[0] == pytest.approx(before.board.zones[0].outline[0], abs=0.1)


def test_other_rules_keep_the_vehicles():
    author = Author("hoth-walkers")
    before = author.bench.sketch.scenario.state.roster
    author.click("Saga Edition")
    sketch = author.bench.sketch
    assert "tow cable" in " ".join(author.reads())
    assert sketch.rules.name == "saga"
    assert {each.name for each in sketch.state.roster.values()} == {each.name for each in before.values()}
    # A Saga walker fills six squares by six, and these are large ones.
    assert all("inside a wall" in problem for problem in sketch.problems.values())


def test_a_large_scenario_is_checked_when_typing_pauses():
    author = duel()
    author.bench.set(("map", "walls"), [[[str(x), "0"], [str(x), "9"]] for x in range(400)])
    author.click("tab: Scenario")
    fill(author, "round_limit", "x")
    assert not author.bench.sketch.problems
    author.wait()
    assert list(author.bench.sketch.problems) == [("round_limit",)]


def test_a_new_map_in_space_shrinks_to_space_units_and_grows_back():
    author = duel()
    author.click("tab: Map")
    choose(author, "map look choices", "map look: Space")
    assert (author.data["map"]["size"], author.vehicles(0)[0]["at"]) == (["48", "30"], ["10", "14"])
    choose(author, "map space: No")
    assert (author.data["map"]["size"], author.vehicles(0)[0]["at"]) == (["2400", "1500"], ["500", "700"])


def test_a_stat_block_pasted_into_the_search_box_is_imported(monkeypatch):
    block = "Skiff\nScale: Speeder\nManeuverability: 1D\nMove: 70; 200 kmh\nBody Strength: 2D"
    monkeypatch.setattr("pygame.scrap.get_text", lambda: block)
    author = Author()
    author.press("ctrl+v", "return")
    author.click_map((500, 700))
    assert author.vehicles(0)[0]["type"] == "skiff"


def test_tab_enters_the_form():
    author = Author("hoth-walkers")
    author.press("tab")
    author.type("Friday")
    assert author.data["name"] == "Friday"


def test_one_vehicles_stats_are_changed_in_place():
    author = duel()
    author.click_map((1900, 700))
    author.press("f")
    fill(author, "body", "9X")
    assert not author.can_click("Use for this one")
    fill(author, "body", "9D")
    author.click("Use for this one")
    assert str(author.bench.sketch.scenario.state.vehicles["at-st-1"].design.body) == "9D"


def test_a_new_vehicle_goes_to_the_library_ready_to_place():
    author = Author()
    author.click("vehicles: New vehicle")
    for key, text in ("name", "Skiff"), ("body", "2D"), ("move", "70"):
        fill(author, key, text)
    author.click("Add to my library")
    author.click_map((500, 700))
    assert author.vehicles(0)[0]["type"] == "skiff"
    assert (own_folder("d6") / "skiff.yaml").read_text() == "name: Skiff\nrules: d6\nbody: 2D\nmove: 70\n"
