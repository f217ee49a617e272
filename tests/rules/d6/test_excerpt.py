"""The rulebook's own examples of vehicle combat."""

import pytest

from battlemap.rules.d6.tables import Damage, Speed
from tests.rules.d6.table import X, duel, east


@pytest.mark.parametrize(("roll", "hit"), [(11, False), (12, True)])
def test_rhen_rolls_6d_against_12_at_150_metres(roll, hit):
    t = duel(150).declare(1).do("fire", "b", dice=[roll])
    assert (t.rolls[0], t.hit) == ("6D", hit)


@pytest.mark.parametrize(("roll", "hit"), [(20, False), (21, True)])
def test_a_dodge_of_21_is_the_new_difficulty(roll, hit):
    t = duel(150).declare(1).do("fire", "b", answers=["dodge-light"], dice=[21, roll])
    assert (t.rolls[:2], t.hit) == (["6D+2", "6D"], hit)


@pytest.mark.parametrize(("roll", "hit"), [(36, False), (37, True)])
def test_a_full_dodge_of_25_makes_the_difficulty_37(roll, hit):
    t = duel(150).declare(1).do("fire", "b", answers=["full-dodge"], dice=[25, roll])
    assert (t.rolls[:2], t.hit) == (["6D+2", "6D"], hit)


def test_a_full_dodge_leaves_no_move():
    t = duel(150, b={"speed": "cruising"}).declare(1).do("fire", "b", answers=["full-dodge"], dice=[25, 12]).do("pass")
    assert (t.state.round, t["b"].at, t["b"].speed) == (2, *east(150), Speed.CRUISING)


@pytest.mark.parametrize(
    ("distance", "band", "number"),
    [(9, "too-close", 24), (10, "point-blank", 5), (50, "point-blank", 5), (51, "short", 8), (500, "long", 17)],
)
def test_four_ranges_begin_with_point_blank(distance, band, number):
    t = duel(distance).declare(1)
    assert t.preview("fire", "b").band == band
    assert f"against {number}:" in t.do("fire", "b").story


def chase():
    """The bike has pulled ahead to 325 m, and Rhen declares two actions."""
    t = duel(150, {"speed": "cruising"}, {"speed": "cruising"}, first="Empire", ground="moderate")
    assert t.declare(1).do("move", path=east(325)).rolls == []
    return t.declare(2)


def test_rhen_must_go_at_high_speed_and_needs_22_to_ram():
    shown = chase().preview("ram", "b")
    assert (shown.roll, shown.target) == ("5D", 22)


def test_a_ram_roll_under_12_is_a_movement_failure():
    assert "fails its move: slight slip" in chase().do("ram", "b", dice=[11]).story


@pytest.mark.parametrize("roll", [12, 21])
def test_a_ram_roll_of_12_to_21_completes_the_move_and_misses(roll):
    t = chase().do("ram", "b", dice=[roll])
    assert "ram misses" in t.story
    assert (t.rolls, t["a"].speed, t["a"].at[0] > X + 325) == (["5D"], Speed.HIGH, True)


@pytest.mark.parametrize("roll", [22, 24])
def test_a_ram_at_high_speed_deals_6d_and_takes_3d(roll):
    t = chase().do("ram", "b", dice=[roll, 24, 7, 9, 10])
    assert t.rolls[:5] == ["5D", "6D", "2D", "3D", "3D"]
    assert (t["b"].out, t["a"].damage) == ("destroyed", Damage.NONE)
