"""People as targets, their wounds, their posts and their points. Numbers in names are the book's worked examples."""

import pytest

from battlemap.rules.d6.people import Aiming, Wound
from tests.rules.d6.table import BIKE, RHEN, SCOUT, armed, duel, east

GUNNER = {"name": "Oddo", "post": "gunner", "operation": "3D"}


def rider(cover="none", weapon=None, crew=(SCOUT,), **rest):
    shooter = {"type": armed({"scale": "character", "damage": "5D"} | (weapon or {}))}
    return duel(a=shooter, b={"type": BIKE | {"cover": cover}, "crew": list(crew)}, **rest).declare(3)


def hurt(table, damage, strength, *more):
    return table.until("a").do("fire", "b", aim="pilot", dice=[12, damage, strength, *more])


@pytest.mark.parametrize(
    ("damage", "strength", "wound"),
    [
        (9, 11, "healthy"),
        (11, 11, "healthy"),
        (16, 12, "wounded"),
        (15, 11, "wounded"),
        (19, 9, "incapacitated"),
        (22, 9, "mortally wounded"),
        (25, 9, "killed"),
    ],
)
def test_55_damage_against_strength(damage, strength, wound):
    assert str(hurt(rider(), damage, strength)["b"].pilot.wound) == wound


@pytest.mark.parametrize(
    ("before", "fresh", "after"),
    [
        ("wounded", "wounded", "wounded-twice"),
        ("wounded-twice", "wounded", "incapacitated"),
        ("incapacitated", "wounded", "mortally-wounded"),
        ("incapacitated", "incapacitated", "mortally-wounded"),
        ("mortally-wounded", "wounded", "mortally-wounded"),
        ("mortally-wounded", "incapacitated", "killed"),
    ],
)
def test_wounds_add_up(before, fresh, after):
    assert Wound.read(fresh).on_top_of(Wound.read(before)).key == after


def test_56_a_stun_bolt_knocks_out_for_2d_minutes():
    t = hurt(rider(weapon={"stun": True}), 22, 11, 7)
    assert (t["b"].pilot.wound, t["b"].pilot.wakes_after, t["b"].out) == (Wound.UNCONSCIOUS, 85, "without crew")


def test_a_stun_costs_1d_for_two_rounds_and_as_many_as_strength_dice_knock_out():
    t = hurt(rider(), 12, 10)
    assert "stunned −1D" in t.until("a").do("fire", "b", answers=["dodge"]).story
    assert hurt(hurt(rider(), 12, 10), 12, 10, 7)["b"].pilot.wound is Wound.UNCONSCIOUS


def test_the_wounded_do_nothing_more_that_round_and_lose_1d_after():
    t = hurt(rider(), 16, 12)
    assert not t.until("a").do("fire", "b", dice=[4]).asked
    t.until("a", round=2).declare(1).do("fire", "b", answers=["dodge"])
    assert "wounded −1D" in t.story


@pytest.mark.parametrize(
    ("cover", "difficulty"), [("none", "12"), ("1/4", "12 + 1d6"), ("1/2", "12 + 2d6"), ("3/4", "12 + 4d6")]
)
def test_cover_adds_its_dice(cover, difficulty):
    assert rider(cover).rows("fire", "b", aim="pilot")["To reach"] == difficulty


def test_a_near_miss_strikes_the_vehicle_and_some_gets_through():
    t = rider("1/2").do("fire", "b", aim="pilot", dice=[7, 18, 20, 10, 1, 12, 3])
    assert t.rolls[2:] == ["5D", "4D", "1d6", "3D", "2D"]
    assert (t["b"].damage.key, t["b"].pilot.wound) == ("heavy", Wound.INCAPACITATED)


def test_full_cover_must_be_shot_through():
    t = rider("full").do("fire", "b", aim="pilot", dice=[12, 9, 10])
    assert (t.hit, t.rolls[1:], t["b"].pilot.wound) == (True, ["5D", "4D"], Wound.HEALTHY)


def test_best_aim_picks_an_exposed_rider_only_when_that_promises_more():
    exposed = {"type": BIKE | {"cover": "none", "body": "6D"}}
    assert duel(b=exposed).declare(1).preview("fire", "b", aim="best").title.endswith("Scout")
    armored = exposed | {"type": BIKE | {"cover": "3/4", "body": "1D"}, "crew": [SCOUT | {"armor": "9D"}]}
    assert duel(b=armored).declare(1).preview("fire", "b", aim="best").title.endswith("→ b")


def test_a_gunner_takes_over_from_a_fallen_pilot():
    t = hurt(rider(crew=[SCOUT, GUNNER]), 19, 9).until("b").declare(2)
    assert t.offer("move").refusal == "pilot incapacitated"
    t.do("take-over").until("b")
    assert t["b"].pilot.name == "Oddo"
    assert t.preview("move", path=east(220)).chance == 1


def test_the_mortally_wounded_die_when_2d_falls_under_the_rounds_gone():
    t = hurt(rider(crew=[SCOUT, GUNNER]), 22, 9).until("a", round=14)
    assert "Scout dies" in t.story


def test_a_two_person_weapon_needs_both():
    t = duel(a={"type": armed({"crew": 2})})
    t.set("a", crew=t["a"].with_person(2, wound=Wound.KILLED).crew).declare(1)
    assert t.offer("fire").refusal == "needs a crew of 2"


@pytest.mark.parametrize(("aboard", "outcome"), [(5, None), (3, "+10")])
def test_a_skeleton_crew_adds_to_piloting_but_not_to_gunnery(aboard, outcome):
    t = duel(400, {"type": "at-at", "speed": "cruising", "crew_aboard": aboard}).declare(1, 1, 1)
    assert t.rows("move", path=east(40)).get("Skeleton crew") == outcome
    assert "Skeleton crew" not in t.rows("fire", "b")


def test_under_a_skeleton_crew_it_cannot_move():
    assert duel(400, {"type": "at-at", "crew_aboard": 2}).declare(1, 1).offer("move").refusal == "too few crew"


def test_occupants_are_hurt_only_by_the_house_rule():
    light = [12, 14, 10, 1]
    assert duel().declare(1).do("fire", "b", dice=light).rolls[4:] == []
    assert duel(house={"occupant_damage": "on"}).declare(1).do("fire", "b", dice=light).rolls[4:6] == ["1D", "2D"]


def test_named_characters_take_12d_when_their_vehicle_is_destroyed():
    t = duel().declare(1).do("fire", "b", dice=[12, 24, 4, 40, 7])
    assert (t.rolls[3:], t["b"].pilot.wound) == (["12D", "2D"], Wound.KILLED)


def hero(weapon=None, **figures):
    return duel(a={"type": armed({"fire_control": "0D", "damage": "4D"} | (weapon or {})), "crew": [RHEN | figures]})


def test_5_a_character_point_adds_a_die_that_explodes():
    t = hero(character_points=1).declare(1).do("fire", "b", dice=[[1, 2, 2], [6, 4]], answers=["none", "spend"])
    assert "rolls 15 against 12" in t.story
    assert t["a"].pilot.character_points == 0


def test_two_character_points_at_most_go_on_an_attack():
    t = hero(character_points=5).declare(1).do("fire", "b", dice=[8, 1, 1], answers=["none", "spend", "spend"])
    assert (t.hit, t["a"].pilot.character_points, len(t.asked)) == (False, 3, 3)


def test_no_point_is_offered_when_it_could_not_change_the_result():
    t = hero({"damage": "0D"}, character_points=2).declare(1).do("fire", "b", dice=[13])
    assert [choice.topic for choice in t.asked] == ["dodge"]


def test_6_a_force_point_doubles_the_skill_but_not_the_weapon():
    t = hero({"range": "1/2/200"}, gunnery="6D", force_points=1, character_points=2)
    t = t.declare(1).do("fire", "b", dice=[25, 12], answers=["dodge", "spend"])
    assert t.rolls[1] == "12D"
    assert "character-point" not in [choice.topic for choice in t.asked]
    t = hero(gunnery="3D", force_points=1).declare(1).do("fire", "b", dice=[20], answers=["none", "spend"])
    assert t.rolls[:2] == ["6D", "4D"]


def test_7_a_force_point_doubles_strength_without_carrying_pips():
    t = rider(crew=[SCOUT | {"strength": "3D+2", "force_points": 1}])
    assert t.do("fire", "b", aim="pilot", dice=[12, 25], answers=["none", "spend"]).rolls[2] == "6D+4"


def test_aiming_adds_1d_to_the_next_shot_only():
    t = duel().declare(1).do("aim", "b").until("a", round=2).declare(2)
    assert t.rows("fire", "b")["Aiming"] == "+1D"
    assert "Aiming" not in t.do("fire", "b", dice=[5]).until("a").rows("fire", "b")
    assert [Aiming("b", rounds).dice for rounds in (1, 2, 3, 6, 7, 30)] == [1, 1, 2, 2, 3, 3]
    assert duel().declare(2).refusal("aim", "b") == "must be the only action"


def test_an_ambushers_first_action_cannot_be_dodged():
    t = duel(scenario={"ambush": "rebels"}, first="Empire").declare(2)
    assert not t.do("fire", "b", dice=[5]).asked
    assert t.until("a").do("fire", "b", dice=[5]).asked


@pytest.mark.parametrize(("roll", "pool"), [(27, "6D+2"), (11, "5D+2"), (10, "4D+2"), (9, "4D")])
def test_9_eight_gunners_combine(roll, pool):
    battery = armed({"crew": 1, "count": 8, "fire_control": "0D"})
    t = duel(a={"type": battery, "crew": [{"post": "commander", "command": "8D"}]}).declare(0, *[1] * 8)
    assert t.do("combined-fire", "b", dice=[roll]).rolls[:2] == ["8D", pool]
    assert not any(person.left for person in t["a"].crew)


def test_a_gunner_is_advised_to_fire_again_only_while_that_pays():
    def advice(skill):
        return duel(a={"type": armed({"crew": 1}), "crew": [GUNNER | {"gunnery": skill}]}).offer("declare").action

    assert (advice("1D").options["Oddo"], advice("9D").options["Oddo"]) == ("1", "3")


def test_an_aim_lapses_after_an_idle_round():
    t = duel().declare(1).do("aim", "b").until("a", round=2).declare(0).until("a", round=3).declare(1)
    assert "Aiming" not in t.rows("fire", "b")


def stunning(**person):
    gunner = {"type": armed({"scale": "character", "stun": True})}
    t = duel(a=gunner, b={"type": BIKE | {"cover": "none", "crew": 2}}).declare(1)
    return t.set("b", crew=t["b"].with_person(0, **person).crew)


def test_the_preview_counts_a_stun_that_would_knock_out():
    shares = {
        share.label: share.chance for share in stunning(stuns=(0,)).preview("fire", "b", aim="pilot").spreads[0].shares
    }
    assert shares["stunned"] == 0
    assert shares["out"] == pytest.approx(1 - shares["unhurt"])


def test_someone_wounded_is_still_wounded_on_coming_round():
    t = stunning(wound=Wound.WOUNDED).do("fire", "b", aim="pilot", dice=[20, 20, 5, 2])
    t.set("b", crew=t["b"].with_person(0, wakes_after=1).crew)
    assert [p.wound for p in t.until("a", round=2)["b"].crew if p.is_named] == [Wound.WOUNDED]


def test_gunners_of_another_vehicle_may_join_in_and_lose_their_own_shots():
    second = {"id": "two", "type": "at-at", "at": [2000, 2100]}
    t = duel(400, {"type": "at-at"}, allies=[second]).declare(0, 1, 1)
    assert t.rows("combined-fire", "b")["Combined fire"] == "+2"
    assert t.rows("combined-fire", "b", guns="all")["Combined fire"] == "+1D+1"
    t.do("combined-fire", "b", guns="all", dice=[12, 7]).until("two")
    assert [setting.key for setting in t.offer("declare").settings] == ["Pilot"]


@pytest.mark.parametrize(("weapon", "aim"), [({}, "hull"), ({"ion": True}, "hull"), ({"scale": "character"}, "pilot")])
def test_a_character_point_may_go_on_any_weapons_damage(weapon, aim):
    gunner = {"type": armed(weapon), "crew": [{"name": "Rhen", "character_points": 1}]}
    t = duel(a=gunner, b={"type": BIKE | {"cover": "none"}}).declare(1).do("fire", "b", aim=aim, dice=[20, 12])
    assert "(damage)" in t.asked[-1].prompt
