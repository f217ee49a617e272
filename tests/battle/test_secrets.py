from dataclasses import replace

import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.secrets import Veil, Viewpoint
from battlemap.board.geometry import Pose
from battlemap.rules import RULESETS
from battlemap.rules.display import Ghost, Preview
from battlemap.rules.events import DiceRolled
from tests.battle.duels import duel, played

SPY = {"id": "spy", "name": "Blue", "type": "at-st", "at": [28, 37], "hidden": True}
CONCEALED = Viewpoint("Red", conceals=True)


def told(battle, viewpoint=None):
    return [entry for each in battle.log() if (entry := Veil(each.state, viewpoint).entry(each))]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_hidden_vehicle_that_fights_is_in_nothing_that_is_told(rules):
    battle = played(Battle(duel(rules, SPY | {"name": "Ghost"}), 1))
    assert any("Ghost" in event.text for event, _ in battle.log())
    entries = told(battle)
    assert entries
    for event, state in entries:
        assert "ghost" not in repr(event).lower()
        assert "'spy'" not in repr((event, state.vehicles.keys(), state.objectives))


def test_a_hidden_name_is_not_found_inside_a_longer_one():
    assert Veil(duel("d6", SPY).state).words("Blue hits Blue One") == "Something unseen hits Blue One"


@pytest.mark.parametrize("rules", RULESETS)
def test_concealing_keeps_an_enemys_dice_sums_and_odds_back(rules):
    battle = played(Battle(duel(rules), 1))
    events = [event for event, _ in told(battle, CONCEALED)]
    rolls = [event for event in events if isinstance(event, DiceRolled) and event.vehicle]
    assert {(roll.vehicle, bool(roll.rolled.dice.number)) for roll in rolls} == {("red", True), ("blue", False)}
    assert not any(event.detail for event in events)
    state = battle.history[0].state
    odds = battle.rules.what_if(state, "red", "blue", None, False).preview()
    shown = Veil(state, CONCEALED).preview(odds)
    assert (shown.chance, shown.target, shown.spreads, shown.rows[-1].value) == (None, None, (), odds.roll)
    assert Veil(state, Viewpoint("Red")).preview(odds) == odds


def test_a_concealed_enemys_plan_is_not_shown():
    state = duel("d6").state
    ours, theirs = (Preview(title="A", marks=(Ghost(each, Pose((9, 9))),)) for each in ("red", "blue"))
    assert [Veil(state, CONCEALED).preview(plan) for plan in (ours, theirs)] == [ours, None]


def test_an_enemys_hit_points_are_concealed():
    battle = Battle(duel("saga"), 1)
    state = battle.state.with_vehicle(replace(battle.state.vehicles["blue"], hp=7))
    assert Veil(state, CONCEALED).status("blue", battle.rules.status(state, "blue")).value == "damaged"


def test_fog_hides_what_no_vehicle_of_the_players_can_see():
    board = {"kind": "bands", "size": [3000, 3000], "walls": [[[1400, 1400], [1400, 1550]]]}
    state = duel("d6", SPY | {"hidden": False}, map=board).state
    assert Veil(state, Viewpoint("Red", fog=True)).unseen == {"blue"}
    assert Veil(state, Viewpoint("Red")).unseen == set()
