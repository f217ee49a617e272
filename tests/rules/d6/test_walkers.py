"""The weak point and the tow cable."""

import pytest

from tests.rules.d6.table import X, Y, duel, east

HOTH = {"weak_point": "on", "tow_cable": "on"}


def hunting(distance=200, heading=90, house=HOTH, **a):
    return duel(distance, {"type": "snowspeeder"} | a, {"type": "at-at", "heading": heading}, house=house)


def test_the_weak_point_is_2d_harder_to_hit_and_has_a_body_of_3d():
    t = hunting().declare(1).do("fire", "b", aim="weak-point", dice=[7, 15, 10, 20])
    assert (t.rolls, t.hit) == (["2d6", "8D+2", "4D+2", "5D"], True)


@pytest.mark.parametrize("setting", [{"heading": 270}, {"distance": 301}, {"house": {}}])
def test_the_weak_point_needs_the_house_rule_and_a_flank_at_short_range(setting):
    assert "weak point needs" in hunting(**setting).declare(1).refusal("fire", "b", aim="weak-point")


def test_a_plain_preview_aims_at_the_hull():
    assert hunting().what_if().target == 8


def harpooned():
    t = duel(a={"type": "snowspeeder", "speed": "cruising"}, b={"type": "at-at", "at": [X + 150, Y + 20]}, house=HOTH)
    t.declare(1, 1).do("move", path=east(220)).do("fire", "b", "Harpoon", dice=[20])
    return t.until("a", 2).declare(1, 0)


def test_two_wins_in_a_row_topple_a_harpooned_walker():
    t = harpooned().do("circle", dice=[20, 20])
    assert (t.rolls, t["b"].out) == (["6D", "8D"], None)
    assert t.until("a", 3).declare(1, 0).do("circle", dice=[20, 21])["b"].out == "toppled"


def test_a_loss_parts_the_cable():
    assert harpooned().do("circle", dice=[20, 19])["a"].cable is None


def test_any_other_move_parts_the_cable():
    assert harpooned().do("move", path=east(420))["a"].cable is None
