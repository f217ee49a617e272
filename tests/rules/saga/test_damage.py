"""Shields, armor, the threshold and the condition track."""

import pytest

from battlemap.rules.saga import figures
from tests.rules.saga.table import FIRE, d20, duel, fighter


def struck(target, total, natural=19, weapon=None, **more):
    return duel(fighter(weapon or {"damage": "10d20"}), target, **more).do(FIRE, "b", dice=[[natural], total])


def test_a_tie_survives_66():
    t = struck("tie-fighter", 66, weapon={"damage": "6d10x2"})
    assert (t["b"].hp, t["b"].step, t.reflex("b"), figures.threshold(t["b"])) == (4, 1, 14, 31)


def test_a_tie_is_destroyed_by_70():
    t = struck("tie-fighter", 70, weapon={"damage": "6d10x2"})
    assert (t["b"].hp, t["b"].out) == (0, "destroyed")
    assert "Pilot of b takes 14" in t.story


@pytest.mark.parametrize(("damage", "hp", "sr"), [(44, 101, 10), (15, 120, 15), (16, 120, 10)])
def test_an_x_wings_shields(damage, hp, sr):
    t = duel(fighter({"damage": "10d20"}), "x-wing").do(FIRE, "b", dice=[[19], damage])
    assert (t["b"].hp, t["b"].sr, t["b"].step) == (hp, sr, 0)


def test_80_ion_on_an_x_wing():
    t = struck("x-wing", 80, weapon={"family": "ion"})
    assert (t["b"].step, t["b"].hp, t["b"].sr) == (2, 93, 10)


def test_ion_never_destroys():
    assert struck("tie-fighter", 200, weapon={"family": "ion", "damage": "10d20"})["b"].out == "disabled"


def test_a_critical_doubles_after_half_the_level_and_the_multiplier():
    t = duel({"type": "x-wing", "crew": [{"level": 5}]}, "corvette").do(FIRE, "b", dice=[[20], [5] * 6])
    assert t.rolls[1] == "(6d10+2)x2"
    assert "doubled to 128" in t.story


@pytest.mark.parametrize(("result", "dice"), [(19, "6d10x5"), (23, "7d10x5"), (36, "10d10x5")])
def test_a_battery_adds_a_die_for_each_three_over(result, dice):
    t = duel("star-destroyer", "corvette", 3)
    t.do(FIRE, "b", "Turbolasers", guns="one", dice=[result])
    assert t.rolls[1] == dice


def test_no_hit_points_under_the_threshold_disables():
    t = duel(fighter({"damage": "10d20"})).set("b", hp=5).do(FIRE, "b", dice=[[19], 20])
    assert (t["b"].out, t["b"].step) == ("disabled", 5)


def test_the_fifth_step_disables():
    t = duel(fighter({"damage": "10d20"})).set("b", step=4).do(FIRE, "b", dice=[[19], 32])
    assert (t["b"].out, t["b"].hp) == ("disabled", 38)


def test_the_fourth_step_halves_speed_and_weighs_on_attacks():
    t = duel().set("a", step=4)
    assert (t.offer("Move").reach, t.preview(FIRE, "b").roll) == (2, "1d20-3")


def test_penetration_ignores_armor_only():
    assert struck("x-wing", 40, weapon={"damage": "10d20", "penetration": 30})["b"].hp == 95


def test_a_force_point_saves_the_pilot_not_the_ship():
    t = struck({"type": "tie-fighter", "crew": [{"name": "Baron", "level": 1}]}, 200)
    assert t["b"].out == "destroyed"
    assert "Baron of b takes 79 and spends a Force Point to live" in t.story


def test_lowered_shields_stop_nothing_and_keep_their_rating():
    t = duel(b=fighter({"damage": "10d20"})).do("raise-or-lower-shields").until("b").do(FIRE, "a", dice=[[19], 30])
    assert (t["a"].hp, t["a"].sr) == (100, 15)


@pytest.mark.parametrize(("natural", "sr"), [(7, 10), (6, 5)])
def test_recharging_is_three_swifts_and_a_mechanics_check(natural, sr):
    t = duel().set("a", sr=5).do("recharge-shields", dice=d20(natural))
    assert (t["a"].sr, any(t["a"].crew[1].left)) == (sr, False)


def test_swifts_add_up_over_consecutive_turns_only():
    t = duel(east=30).set("a", sr=5, routine=False).do("recharge-shields", swifts=2).until("a", 2)
    assert t.rows("recharge-shields", swifts=1)["Swift actions"] == "3 of 3"
    assert t.until("a", 3).rows("recharge-shields", swifts=1)["Swift actions"] == "1 of 3"


def test_rerouting_mends_a_step_under_its_own_penalty():
    t = duel().set("a", step=3, hp=50).do("reroute-power", dice=d20(12))
    assert (t.rolls, t["a"].step, t["a"].hp) == (["1d20+8"], 2, 50)


@pytest.mark.parametrize(("routine", "sr"), [(True, 10), (False, 5)])
def test_generic_crew_recharge_unless_told_otherwise(routine, sr):
    t = duel(east=30).set("a", sr=5)
    assert (t if routine else t.do("crew-routine")).do("end-turn", dice=d20(15)[:routine])["a"].sr == sr
