"""The rookie plays as a sensible beginner."""

import math

import pytest

from battlemap.rules.d6.tables import Speed
from tests.rules.d6.table import X, Y, armed, duel, east
from tests.rules.saga import table as saga
from tests.support import bot_decision


def play(t, rounds=1):
    """The rookie plays `a`, and everybody else passes."""
    last = t.state.round + rounds
    while t.state.round < last and not t.state.result:
        action = bot_decision(t.battle, "rookie") if t.acting == "a" else t.rules.offers(t.state)[-1].action
        t.do(action.name, action.target, action.weapon, action.path, action.spot, **action.options)
    return t


def test_it_closes_on_the_nearest_enemy():
    t = play(duel(1500, {"speed": "cruising"}, enemies=[{"id": "c", "type": armed(), "at": [X - 1900, Y]}]))
    assert math.dist(t["a"].at, t["b"].at) <= 1300


def test_it_fires_its_best_weapon():
    t = play(duel(a={"type": armed({"name": "Popgun", "damage": "1D"}, {"name": "Cannon", "damage": "6D"})}))
    assert "Cannon:" in t.story
    assert "Popgun" not in t.story


def test_it_does_not_go_all_out_under_the_enemys_guns():
    assert play(duel(1400, {"type": "at-at", "speed": "high"}, {"type": "snowspeeder"}))["a"].speed < Speed.ALL_OUT


@pytest.mark.parametrize("distance", [150, 250])
def test_it_goes_round_an_obstacle(distance):
    t = play(duel(1500, {"speed": "high"}, obstacles=[{"at": east(distance)[0], "radius": 50}]), 3)
    assert "hits an obstacle" not in t.story
    assert t["a"].at[0] > X + distance


def test_it_turns_away_from_the_edge():
    t = play(duel(a={"speed": "high", "at": [250, Y], "heading": 270}), 2)
    assert "edge" not in t.story
    assert t["a"].at[0] > 250


@pytest.mark.parametrize(("rule", "told"), [("weak_point", "weak point +2D"), ("tow_cable", "topples b")])
def test_it_uses_what_can_hurt_a_walker(rule, told):
    a = {"type": "snowspeeder", "speed": "cruising", "crew": [{"operation": "8D"}]}
    assert told in play(duel(500, a, {"type": "at-at"}, house={rule: "on"}), 8).story


def saga_turn(t):
    """What the rookie orders in one turn."""
    names = []
    while t.acting == "a" and not t.state.result:
        decision = bot_decision(t.battle, "rookie")
        names += [] if t.battle.now.choice else [decision.name]
        t.battle.decide(decision)
    return names


def test_in_saga_it_closes_from_afar_and_shoots_from_near():
    far = saga.duel(east=45)
    saga_turn(far)
    assert far["a"].at[0] >= saga.X + 8
    assert {"attack-run", saga.FIRE} & set(saga_turn(saga.duel(east=4)))


def test_in_saga_it_raises_its_shields():
    t = saga.duel(b="tie-interceptor", east=4).set("a", shields_up=False)
    assert "raise-or-lower-shields" in saga_turn(t)
    assert t["a"].shields_up
