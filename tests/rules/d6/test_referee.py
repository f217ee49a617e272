"""The game master's rulings and overrides, and random play with and without them."""

from dataclasses import replace
from random import Random

import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.moment import opening
from battlemap.files.scenarios import load_scenario
from battlemap.rules.scene import Scene
from battlemap.rules.state import WITHDRAWN, Ruling
from tests.rules.d6.table import BIKE, X, Y, duel, east
from tests.support import bot_decision
from tests.test_conformance import ask_everything


def put(battle, state):
    battle.history[-1] = replace(battle.now, state=state)


def ruled(table, **ruling):
    put(table.battle, replace(table.state, ruling=Ruling(**ruling)))
    return table


def test_a_named_modifier_is_shown_rolled_and_used_up_but_not_by_the_dodge():
    t = ruled(duel().declare(2), label="Sun behind", modifier=3)
    assert t.rows("fire", "b")["Sun behind"] == "+3"
    t.do("fire", "b", answers=["dodge"])
    assert (t.rolls[:2], t.state.ruling) == (["5D+2", "5D+3"], None)
    assert "sun behind +3" in t.story


def test_a_set_difficulty_waits_for_a_roll():
    t = ruled(duel().declare(2), difficulty=20).do("move", path=east(50))
    assert not t.do("fire", "b", dice=[19]).hit
    assert "set by the game master 20" in t.story


def test_leave_waives_range_arc_and_sight_for_one_action():
    t = duel(-900, walls=[[[X - 50, Y - 99], [X - 50, Y + 99]]]).declare(1)
    assert t.offer("fire").refusal
    assert ruled(t, allows=True).offer("fire").targets == ("b",)
    assert t.do("fire", "b", dice=[17]).hit
    assert t.state.ruling is None


def test_leave_waives_speed_and_actions_left():
    t = ruled(duel(900).declare(0), allows=True)
    assert t.do("move", path=east(700), dice=[20])["a"].speed.key == "all-out"


def test_a_vehicle_given_the_turn_displaces_nobody():
    t = duel(enemies=[{"id": "c", "type": BIKE, "at": [X, Y + 900]}])
    put(t.battle, t.rules.referee.with_turn(t.state, "c"))
    assert t.acting == "c"
    assert t.declare(1).do("pass").acting == "a"


def test_every_dial_reads_back_what_it_is_set_to():
    t = duel(a={"type": "y-wing"})
    referee = t.rules.referee
    for setting, _ in referee.dials(t.state, "a"):
        for value in setting.values:
            dials = referee.dials(referee.with_dial(t.state, "a", setting.key, value.key), "a")
            assert {each.key: present for each, present in dials}[setting.key] == value.key


def test_settling_before_the_first_round_gives_nobody_a_turn():
    scenario = load_scenario("pattern-delta")
    scene = Scene(scenario.state)
    scenario.rules.referee.settle(scene)
    assert scene.state == scenario.state


def overridden(rules, state, rng):
    referee, vehicle = rules.referee, rng.choice(list(state.vehicles.values()))
    somewhere = vehicle.pose._replace(at=tuple(rng.uniform(0, side) for side in state.board.size))
    setting, _ = rng.choice(referee.dials(state, vehicle.id))
    changes = [
        lambda: referee.with_dial(state, vehicle.id, setting.key, rng.choice(setting.values).key),
        lambda: referee.with_dial(state, vehicle.id, setting.key, rng.choice(setting.values).key),
        lambda: referee.with_turn(state, vehicle.id),
        lambda: referee.without_turn(state),
        lambda: state.with_vehicle(replace(vehicle, pose=somewhere)),
        lambda: state.with_vehicle(replace(vehicle, id=f"new {len(state.vehicles)}", pose=somewhere)),
        lambda: state.with_vehicle(replace(vehicle, out=WITHDRAWN)),
        lambda: replace(state, ruling=Ruling("Luck", rng.randint(-9, 9), rng.choice([None, 10]), rng.random() < 0.7)),
        lambda: replace(state, ruling=Ruling(allows=True)),
    ]
    scene = Scene(rng.choice(changes)())
    referee.settle(scene)
    return scene.state


def play_with_overrides(name, seed):
    scenario, rng = load_scenario(name), Random(seed)
    battle = Battle(scenario, seed, dict.fromkeys(scenario.players, "random"))
    for step in range(3000):
        if not battle.deciding_side:
            return
        if not battle.now.choice and step < 100 and rng.random() < 0.25:
            battle.history.append(opening(battle.rules, overridden(battle.rules, battle.state, rng), battle.cup))
            if battle.deciding_side and not battle.now.choice:
                ask_everything(battle.rules, battle.state)
        else:
            battle.decide(bot_decision(battle, "random"))
    pytest.fail("the battle does not end")


@pytest.mark.parametrize("name", ["pattern-delta", "bantha-decoy", "canyon-race", "blockade-run"])
def test_random_play_with_random_overrides_ends(name):
    play_with_overrides(name, 1)
