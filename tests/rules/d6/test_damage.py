"""The damage chart and its tables."""

import pytest

from battlemap.rules.d6.tables import Damage, Speed
from tests.rules.d6.table import BIKE, RHEN, X, Y, armed, duel, east

IONIZED, LIGHT, HEAVY, SEVERE = 0, 4, 9, 13


def target(b=None, **figures):
    a = {"type": armed({"arcs": "turret"}), "crew": [RHEN | {"gunnery": "6D"}]}
    return duel(a=a, b={"type": armed(**figures), "heading": 270} | (b or {})).declare(3)


def shoot(t, margin, *dice):
    return t.until("a").do("fire", "b", dice=[30, 10 + margin, 10, *dice])


@pytest.mark.parametrize(
    ("margins", "told"),
    [
        ((-1,), "unharmed"),
        ((0, 3), "ionized"),
        ((4, 8), "lightly damaged"),
        ((9, 12), "heavily damaged"),
        ((13, 15), "severely damaged"),
        ((16,), "destroyed"),
    ],
)
def test_the_margin_picks_the_result(margins, told):
    for margin in margins:
        assert f"b is {told}" in shoot(target(), margin, *[4] * (4 <= margin < 16)).story


@pytest.mark.parametrize(
    ("margin", "face", "maneuverability", "top"),
    [
        (LIGHT, 1, "2D", Speed.ALL_OUT),
        (LIGHT, 5, "3D", Speed.HIGH),
        (HEAVY, 3, "1D", Speed.ALL_OUT),
        (HEAVY, 4, "3D", Speed.CRUISING),
    ],
)
def test_light_and_heavy_damage_cost_maneuverability_or_moves(margin, face, maneuverability, top):
    b = shoot(target(maneuverability="3D"), margin, face)["b"]
    assert (str(b.maneuverability), b.top_speed) == (maneuverability, top)


def test_with_no_maneuverability_it_loses_a_move_instead():
    assert shoot(target(maneuverability="0D"), LIGHT, 1)["b"].top_speed is Speed.HIGH


def test_light_damage_can_destroy_a_weapon():
    assert shoot(target(), LIGHT, 4)["b"].weapons[0].broken == "destroyed"


def test_lost_moves_add_up():
    assert shoot(shoot(target(), LIGHT, 5), HEAVY, 5)["b"].top_speed is Speed.CAUTIOUS


def test_five_lost_moves_destroy_it():
    assert shoot(target().set("b", lost_moves=4), LIGHT, 5)["b"].out == "destroyed"


def test_a_vehicle_over_its_new_top_speed_drops_to_it():
    t = shoot(target({"speed": "all-out"}), HEAVY, 5).declare(1)
    assert t.do("move", path=east(-50))["b"].speed is Speed.CRUISING


@pytest.mark.parametrize(
    ("first", "second", "level"),
    [
        (LIGHT, LIGHT, Damage.LIGHT),
        (HEAVY, IONIZED, Damage.HEAVY),
        (HEAVY, LIGHT, Damage.SEVERE),
        (HEAVY, SEVERE, Damage.SEVERE),
        (SEVERE, LIGHT, Damage.DESTROYED),
    ],
)
def test_damage_builds_on_damage(first, second, level):
    t = shoot(target(), first, 4)
    assert shoot(t, second, *[4] * (second > 0 and first < SEVERE))["b"].damage is level


def test_a_destroyed_powerplant_at_high_speed_is_a_crash():
    t = shoot(target({"speed": "high"}), SEVERE, 1, 10, 11)
    assert (t.rolls[4:6], t["b"].top_speed) == (["6D", "3D"], Speed.STOPPED)


def test_a_vehicle_that_can_neither_move_nor_fire_is_out():
    assert shoot(target({"type": BIKE}), SEVERE, 2)["b"].out == "disabled"


@pytest.mark.parametrize("face", [3, 5])
def test_an_overload_or_a_failing_hull_destroys_it_after_1d_rounds(face):
    t = shoot(target(), SEVERE, face, 2)
    assert not t.until("a", 3)["b"].out
    while not t.state.result:
        t.do(t.rules.offers(t.state)[-1].action.name)
    assert (t.state.round, t["b"].out) == (3, "destroyed")


def test_severe_damage_can_shut_down_the_weapons():
    assert shoot(target(), SEVERE, 4).declare(1).refusal("fire", "a") == "shut down"


def test_severe_damage_can_destroy_it_outright():
    assert shoot(target(), SEVERE, 6)["b"].out == "destroyed"


def test_ionized_controls_cost_1d_this_round_and_next():
    t = shoot(target(), IONIZED).until("b", 2).declare(1)
    assert t.do("fire", "a", dice=[20, 5, 10]).rolls == ["6D", "3D+2", "3D"]
    assert t.until("b", 3).declare(1).preview("fire", "a").roll == "7D"


def frozen():
    """Two results against maneuverability 2D+1, at a cruise of at least 100 m a round."""
    b = {"type": armed(maneuverability="2D+1"), "speed": "cruising", "at": [X + 150, Y + 30], "heading": 0}
    a = {"type": armed({"arcs": "turret"}), "crew": [RHEN | {"gunnery": "6D"}]}
    t = duel(a=a, b=b, house={"difficulties": {"easy": 13}}, first="Empire").declare(1)
    t.do("move", path=[(X + 150, Y - 120)]).declare(2)
    return shoot(t, IONIZED).do("fire", "b", dice=[30, 10, 10]).do("pass", dice=[9, 5, 13])


def test_frozen_controls_hold_course_and_speed_for_two_rounds():
    t = frozen()
    assert (t.state.round, t.acting, t["b"].at[1]) == (2, "a", pytest.approx(Y - 220))
    assert "rolls 13 against 13" in t.story
    t.declare(0).do("pass", dice=[9, 5, 13])
    assert (t["b"].at[1], t.until("b").state.round) == (pytest.approx(Y - 320), 4)


def test_a_failed_roll_with_frozen_controls_is_a_crash():
    assert "b crashes" in frozen().declare(0).do("pass", dice=[9, 5, 12]).story
