"""Objectives and reinforcements, under both rulesets."""

import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.game_master import overrule
from battlemap.battle.moment import Reply
from battlemap.battle.overrides import Place, Remove, SkipTurn
from battlemap.board.geometry import Pose
from battlemap.files.document import FileError
from battlemap.rules import RULESETS
from tests.support import scenario_of, story

pytestmark = pytest.mark.parametrize("rules", RULESETS)


def side(name, *rows, objectives=(), **last):
    vehicles = [{"id": f"{name}{row}".lower(), "type": "at-st", "at": [20, row * 6]} for row in rows]
    vehicles[-1] |= last
    return {"name": name, "player": "human", "vehicles": vehicles, "objectives": list(objectives)}


def battle_of(rules, *sides):
    places = [{"name": "The pass", "outline": [[40, 0], [60, 0], [60, 60], [40, 60]]}]
    ground = {"kind": "squares", "size": [60, 60], "places": places}
    return answered(Battle(scenario_of({"name": "M", "rules": rules, "map": ground, "sides": list(sides)}), 1))


def answered(battle):
    while battle.now.choice:
        battle.decide(Reply(battle.now.choice.suggested))
    return battle


def into_the_pass(battle, vehicle, row=30):
    unit = battle.state.board.file_unit
    overrule(battle, Place(vehicle, Pose((50 * unit, row * unit))))


def wait_for(battle, round):
    while not battle.state.result and answered(battle).state.round < round:
        overrule(battle, SkipTurn())
    answered(battle)


def test_destroying_the_named_vehicle_wins(rules):
    battle = battle_of(rules, side("A", 1, objectives=[{"destroy": "B2"}]), side("B", 2, 3))
    overrule(battle, Remove("b2"))
    assert battle.state.result.winner == "A"


def test_losing_what_was_to_be_protected_loses(rules):
    battle = battle_of(rules, side("A", 1, 2, objectives=[{"protect": ["a1"]}]), side("B", 3))
    overrule(battle, Remove("a1"))
    assert battle.state.result.winner == "B"
    assert "failed to protect" in battle.state.result.reason


@pytest.mark.parametrize(("goal", "stays"), [("reach", True), ("escape", False)])
def test_so_many_must_get_there(rules, goal, stays):
    battle = battle_of(rules, side("A", 1, 2, objectives=[{goal: "the pass", "count": 2}]), side("B", 3))
    into_the_pass(battle, "a1")
    assert (battle.state.result, battle.state.vehicles["a1"].on_map) == (None, stays)
    into_the_pass(answered(battle), "a2", row=50)
    assert battle.state.result.winner == "A"


@pytest.mark.parametrize(("there", "winner"), [(["a1"], "A"), (["a1", "b2"], None), ([], None)])
def test_a_place_is_held_only_by_a_side_alone_in_it(rules, there, winner):
    battle = battle_of(rules, side("A", 1, objectives=[{"hold": 2, "place": "The pass"}]), side("B", 2))
    for index, vehicle in enumerate(there):
        into_the_pass(battle, vehicle, row=10 + 30 * index)
    wait_for(battle, 3)
    assert (battle.state.result and battle.state.result.winner) == winner


def test_reinforcements_arrive_take_turns_and_keep_their_side_in_the_fight(rules):
    battle = battle_of(rules, side("A", 1), side("B", 2, 3, round=3))
    overrule(battle, Remove("b2"))
    assert "b3" not in battle.state.vehicles
    wait_for(battle, 3)
    assert "b3 arrives" in story(battle)
    assert "b3" in dict(battle.rules.order(battle.state).vehicles)


def test_a_third_side_keeps_the_battle_going(rules):
    battle = battle_of(rules, side("A", 1), side("B", 2), side("C", 3))
    overrule(battle, Remove("a1"))
    assert not battle.state.result
    overrule(answered(battle), Remove("b2"))
    assert battle.state.result.winner == "C"


@pytest.mark.parametrize(
    ("objective", "cause"),
    [
        ({"destroy": "a1"}, "unknown enemy 'a1'"),
        ({"reach": "The past"}, "did you mean 'The pass'"),
        ({"hold": 31}, "more than the round limit"),
        ({"hold": 2, "destroy": "b2"}, "exactly one of"),
    ],
)
def test_an_impossible_objective_is_refused(rules, objective, cause):
    with pytest.raises(FileError, match=cause):
        battle_of(rules, side("A", 1, objectives=[objective]), side("B", 2))
