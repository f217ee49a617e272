"""What the game master may overrule."""

import pickle
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.moment import opening
from battlemap.rules.actions import IllegalActionError
from battlemap.rules.saga.craft import NO_RULING
from battlemap.rules.scene import Scene
from battlemap.rules.state import Ruling
from tests.rules.saga.table import FIRE, X, Y, d20, duel, square
from tests.support import bot_decision
from tests.test_conformance import SCENARIOS, ask_everything


def settled(battle, state):
    scene = Scene(state)
    battle.rules.referee.settle(scene)
    battle.push(replace(opening(battle.rules, scene.state, battle.cup), rolls=battle.now.rolls))


def overrule(t, method, *parts):
    settled(t.battle, getattr(t.rules.referee, method)(t.state, *parts))
    return t


def test_a_modifier_shows_by_name_and_is_used_up_by_the_roll():
    t = duel("y-wing").rule(label="Sun in the eyes", modifier=-3)
    assert t.rows(FIRE, "b")["Sun in the eyes"] == "−3"
    assert t.do("raise-or-lower-shields").state.ruling
    assert "sun in the eyes −3" in t.do(FIRE, "b", dice=d20(1)).story
    assert (t.state.ruling, t.preview(FIRE, "b", "Ion cannons").roll) == (None, "1d20+5")


def test_a_set_difficulty_stands_in_for_reflex_a_dc_or_a_rivals_roll():
    t = duel().rule(difficulty=12)
    assert t.preview(FIRE, "b").target == t.preview("increase-vehicle-speed").target == 12
    assert t.do("dogfight", "b", dice=d20(10))["a"].dogfight
    assert "against 12, set by the game master" in t.story


def test_only_the_first_shot_of_a_volley_has_the_modifier():
    t = duel("corvette", "yt-1300", 3).rule(modifier=4).do(FIRE, "b", dice=d20(1, 1, 1))
    assert t.rolls[:3] == ["1d20+16", "1d20+12", "1d20+12"]


def test_a_waiver_lasts_for_one_action():
    t = duel(east=30, walls=[[[X + 9, 0], [X + 9, 60]]]).do("fight-defensively").rule(allows=True)
    assert t.offer("Laser cannons").targets == ("b",)
    assert t.refusal("move", path=[square(0, 20)]) is None
    assert t.do(FIRE, "b", dice=d20(1)).state.ruling is None
    assert t.refusal(FIRE, "b") == "no standard left"


def test_dials_can_wreck_a_vehicle_and_bring_it_back():
    t = duel(enemies=[{"type": "tie-fighter", "at": (9, 9)}])
    assert overrule(t, "with_dial", "b", "hit-points", "0")["b"].out == "disabled"
    assert (overrule(t, "with_dial", "b", "hit-points", "17")["b"].out, t["b"].step) == (None, 4)
    assert overrule(t, "with_dial", "b", "condition", "destroyed")["b"].out == "destroyed"
    assert overrule(t, "with_dial", "b", "condition", "normal")["b"].out is None
    assert overrule(t, "with_dial", "b", "crew-1", "down")["b"].out == "without crew"


def test_an_interrupted_turn_goes_on_where_it_stopped():
    t = overrule(duel(east=9).do("move", path=[square(1)]), "with_turn", "b")
    assert t.acting == "b"
    overrule(t, "without_turn")
    assert (t.acting, t["a"].pilot.left, t["b"].at, t.state.round) == ("a", (1, 0, 1), square(9), 1)


def test_no_waiver_opens_a_dogfight_with_a_rock():
    t = duel(hazards=[{"at": [X, Y - 1]}]).set("a", dogfight=("b",)).rule(allows=True)
    assert t.refusal("dogfight", "hazard-1", step="attack")
    assert t.refusal("dogfight", "hazard-1", step="start")


def meddle(battle, rng):
    state, referee = battle.state, battle.rules.referee
    craft = rng.choice(list(state.vehicles.values()))
    setting, now = rng.choice(referee.dials(state, craft.id))
    assert now in [value.key for value in setting.values]
    other = rng.choice(list(state.vehicles.values()))
    ruling = Ruling("Luck", rng.randint(-5, 5), rng.choice([None, 12]), rng.random() < 0.7)
    changes = [
        lambda: referee.with_dial(state, craft.id, setting.key, rng.choice(setting.values).key),
        lambda: referee.with_turn(state, craft.id),
        lambda: referee.without_turn(state),
        lambda: state.with_vehicle(replace(craft, out="withdrawn" if rng.random() < 0.2 else None)),
        lambda: state.with_vehicle(
            replace(craft, pose=other.pose if other.footprint == craft.footprint else craft.pose)
        ),
        *[lambda: replace(state, ruling=ruling)] * 3,
    ]
    with suppress(IllegalActionError):
        settled(battle, rng.choice(changes)())


@pytest.mark.parametrize("name", ["asteroid-dogfight", "destroyer-assault", "forest-riders", "saga-bands-ground"])
def test_random_play_with_random_overrides_ends(name, seed=0):
    scenario, rng = SCENARIOS[name](), Random(seed)
    battle = Battle(scenario, seed, dict.fromkeys(scenario.players, "random"))
    while battle.deciding_side:
        assert len(battle.history) < 5000
        if not battle.now.choice and rng.random() < 0.3:
            assert all(craft.ruling == NO_RULING for craft in battle.state.vehicles.values())
            ask_everything(battle.rules, battle.state)
            meddle(battle, rng)
        else:
            battle.decide(bot_decision(battle, "random"))
    assert pickle.loads(pickle.dumps(battle.state)) == battle.state
