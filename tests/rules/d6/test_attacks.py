"""Ranges, arcs, skills, scale, crew, fire rate and sight."""

import pytest

from battlemap.rules.actions import IllegalActionError
from tests.rules.d6.table import RHEN, X, Y, armed, duel, east


@pytest.mark.parametrize(
    ("distance", "band", "number"),
    [
        (2, "point-blank", 5),
        (3, "short", 8),
        (10, "short", 8),
        (11, "medium", 12),
        (30, "medium", 12),
        (31, "long", 17),
        (120, "long", 17),
    ],
)
def test_three_ranges_begin_with_short(distance, band, number):
    small = armed({"range": "3-10/30/120"}, length=1)
    shown = duel(distance, {"type": small}, {"type": small}).what_if()
    assert (shown.band, shown.target) == (band, number)


def test_nothing_hits_beyond_long_range():
    with pytest.raises(IllegalActionError, match="out of range"):
        duel(121, {"type": armed({"range": "3-10/30/120"})}).what_if()


@pytest.mark.parametrize(
    ("listing", "metres"),
    [
        ("50-500/1.5/3 Km", "50-500/1500/3000"),
        ("200-1/3/5 Km", "200-1000/3000/5000"),
        ("6-30/70/150 km", "6000-30000/70000/150000"),
        ("100-300/700/3.6 km", "100-300/700/3600"),
        ("25/50/100/200", "25/50/100/200"),
    ],
)
def test_kilometres_are_read_from_the_right(listing, metres):
    assert str(duel(a={"type": armed({"range": listing})})["a"].weapons[0].ranges) == metres


@pytest.mark.parametrize(
    ("heading", "arcs"),
    [(90, {"front"}), (0, {"right"}), (270, {"back"}), (180, {"left"}), (45, {"front", "right"}), (44, {"right"})],
)
def test_each_arc_is_a_quarter_and_a_turret_is_all_round(heading, arcs):
    names = ["front", "right", "back", "left", "turret"]
    t = duel(a={"type": armed(*({"name": arc, "arcs": [arc]} for arc in names)), "heading": heading}).declare(1)
    assert {arc for arc in names if not t.refusal("fire", "b", arc)} == arcs | {"turret"}


def test_the_untrained_shoot_with_dexterity():
    a = {"crew": [{"name": "Rhen", "dexterity": "4D"}], "type": armed({"fire_control": "2D"})}
    t = duel(a=a).declare(1).do("fire", "b")
    assert "dexterity (untrained) 4D, fire control +2D = 6D" in t.story


def test_a_named_person_keeps_the_typical_skills_not_given():
    assert duel(a={"type": "snowspeeder", "crew": [{"name": "Wedge"}]}).what_if().roll == "6D+2"


def test_each_weapon_uses_its_own_skill():
    a = {"crew": [RHEN | {"missiles": "5D"}], "type": armed({"skill": "Missile Weapons"})}
    assert duel(a=a).what_if().roll == "8D"


def test_a_smaller_weapon_hits_more_easily_and_meets_a_stronger_body():
    t = duel(a={"type": armed({"fire_control": "2D", "damage": "3D+1"})}, b={"type": "at-at"})
    assert t.declare(1).do("fire", "b", dice=[20, 10, 30]).rolls == ["7D", "3D+1", "8D"]


def test_snowspeeder_against_walker_at_400_metres():
    a = {"type": "snowspeeder", "speed": "cruising", "crew": [{"gunnery": "4D"}]}
    t = duel(600, a, {"type": "at-at"}).declare(2).do("move", path=east(200))
    assert t.preview("fire", "b").band == "medium"
    assert t.do("fire", "b", dice=[12, 10, 30]).rolls == ["7D", "4D+2", "8D"]


def test_walker_against_a_dodging_snowspeeder_at_400_metres():
    t = duel(400, {"type": "at-at"}, {"type": "snowspeeder", "speed": "cruising"}).declare(0, 1, 0)
    assert t.preview("fire", "b").band == "short"
    t.do("fire", "b", answers=["dodge"], dice=[18, 7, 25, 10, 12])
    assert (t.rolls, t.hit) == (["6D", "2d6", "7D", "8D", "3D"], True)


def test_a_small_target_that_does_not_dodge_gains_nothing():
    assert duel(400, {"type": "at-at"}).what_if().target == 8


def test_a_weapon_needs_its_whole_crew():
    short_handed = armed({"crew": 2}, typical_crew={"posts": ["gunner"]})
    assert duel(a={"type": short_handed}).declare(1).refusal("fire", "b") == "needs a crew of 2"


def test_only_one_of_a_crew_of_two_rolls():
    t = duel(a={"type": armed({"crew": 2})}).declare(0, 1).do("fire", "b", dice=[5])
    assert t.rolls == ["7D"]


def test_a_whole_fire_rate_limits_the_shots_in_a_round():
    t = duel(a={"type": armed({"fire_rate": 3}), "crew": [RHEN | {"gunnery": "6D"}]}).declare(4)
    for _ in range(3):
        t.until("a").do("fire", "b", dice=[6])
    assert t.until("a").refusal("fire", "b") == "fire rate 3 reached"


@pytest.mark.parametrize("rounds", [2, 5])
def test_a_fractional_fire_rate_waits_that_many_rounds(rounds):
    t = duel(a={"type": armed({"fire_rate": f"1/{rounds}"})}).declare(1).do("fire", "b", dice=[6])
    assert t.until("a", rounds).declare(1).refusal("fire", "b") == f"ready in round {rounds + 1}"
    assert not t.until("a", rounds + 1).declare(1).refusal("fire", "b")


def test_a_wall_blocks_the_shot():
    t = duel(walls=[[[X + 70, Y - 20], [X + 70, Y + 20]]]).declare(1)
    assert t.refusal("fire", "b") == "no line of sight"


def test_friends_are_not_targets():
    t = duel(allies=[{"id": "c", "type": armed(), "at": [X + 90, Y]}]).declare(1)
    assert t.refusal("fire", "c") == "not an enemy"


def strafing():
    t = duel(a={"speed": "cruising"}, b={"at": [X + 100, Y + 20]})
    return t.declare(2).do("move", path=east(200))


def test_a_shot_on_the_way_is_taken_from_the_best_point_and_the_move_goes_on():
    t = strafing()
    assert t.preview("fire", "b").band == "point-blank"
    assert t.do("fire", "b", dice=[4])["a"].at == east(200)[0]


def test_a_shot_on_the_way_may_be_taken_from_a_chosen_point():
    t = strafing()
    assert t.preview("fire", "b", spot=east(20)[0]).band == "short"
    assert t.refusal("fire", "b", spot=east(150)[0]) == "not in the front arc"
