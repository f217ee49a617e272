"""Attack rolls, and each special kind of attack."""

import pytest

from tests.rules.saga.table import FIRE, MELEE, RANGED, X, Y, d20, duel, fighter, ground, square

PISTOL = {"name": "Pistol", "kind": "pistol", "damage": "3d6"}
SABER = {"name": "Saber", "kind": "lightsaber", "damage": "2d8", "two_handed": True}
ROCK = {"outline": [[X + 1.1, Y + 1.1], [X + 1.9, Y + 1.1], [X + 1.9, Y + 1.9], [X + 1.1, Y + 1.9]]}


def crewed(name, **person):
    return {"type": name, "crew": [person]}


def zone(terrain, left, right):
    return [{"terrain": terrain, "outline": [[X + left, 0], [X + right, 0], [X + right, 60], [X + left, 60]]}]


@pytest.mark.parametrize(
    ("east", "south", "band", "roll"),
    [(1, 0, "point-blank", "1d20+7"), (1, 1, "short", "1d20+5"), (5, 0, "medium", "1d20+2"), (5, 5, "long", "1d20-3")],
)
def test_range_bands(east, south, band, roll):
    shown = duel(east=east, south=south).preview(FIRE, "b")
    assert (shown.band, shown.roll, shown.target) == (band, roll, 15)


def test_nothing_beyond_long_range():
    assert duel(east=11).refusal(FIRE, "b") == "out of range: 11 squares, at most 10"


def test_range_is_between_the_nearest_squares():
    assert "Short range, 5 squares" in duel("star-destroyer", "corvette", 6, 1).rows(
        FIRE, "b", "Turbolasers", guns="one"
    )


def test_the_open_map_rounds_straight_lines_up():
    assert "Medium range, 4 squares" in duel(east=3, south=1, kind="bands", square=1).rows(FIRE, "b")


def test_a_natural_20_always_hits_and_a_natural_1_never_does():
    assert duel(b=fighter(reflex=60)).preview(FIRE, "b").chance == 0.05
    assert duel(b=fighter(reflex=0)).preview(FIRE, "b").chance == 0.95


def test_a_force_point_can_make_a_hit_but_not_a_critical():
    t = duel(crewed("x-wing", level=8), fighter(reflex=27)).do(FIRE, "b", dice=[[18], 1, 2, 40], answers=["yes"])
    assert "a hits b" in t.story
    assert "doubled" not in t.story
    assert t["a"].pilot.force_points == 8


def test_without_proficiency():
    assert duel(crewed("x-wing", proficient=False)).preview(FIRE, "b").roll == "1d20+2"


def test_a_wall_hides_a_target_and_a_window_does_not():
    wall = [[X + 2, 0], [X + 2, 60]]
    assert duel(east=4, walls=[wall]).refusal(FIRE, "b") == "no line of sight"
    assert duel(east=4, walls=[{"points": wall, "window": True}]).preview(FIRE, "b").target == 15


def test_an_obstacle_fills_its_square():
    assert duel(east=4, obstacles=[{"at": list(square(2)), "radius": 0.3}]).refusal(FIRE, "b") == "no line of sight"


def test_fliers_see_over_obstacles_and_low_walls():
    walls = [{"points": [[X + 8, 0], [X + 8, 60]], "height": 3}]
    assert ground("snowspeeder", "aat", 12, walls=walls).refusal(FIRE, "b") is None
    assert ground("at-st", "aat", 12, walls=walls).refusal(FIRE, "b") == "no line of sight"


def test_a_vehicle_in_the_way_gives_cover_and_aiming_ignores_it():
    t = duel({"type": "y-wing"}, east=3, south=3, allies=[{"type": "star-destroyer", "at": (1, 1)}])
    assert t.preview(FIRE, "b", "Ion cannons").target == 20
    assert t.do("aim", "b", "Ion cannons").preview(FIRE, "b", "Ion cannons").target == 15


def test_a_corner_gives_cover_but_not_to_a_neighbour():
    assert duel(east=3, south=1, obstacles=[ROCK]).preview(FIRE, "b").target == 15
    assert duel(east=2, south=1, walls=[[[X + 2, Y + 1.4], [X + 2, Y + 4]]]).preview(FIRE, "b").target == 20
    assert duel(east=1, south=1, walls=[[[X + 1, Y + 1.4], [X + 1, Y + 4]]]).preview(FIRE, "b").target == 15


@pytest.mark.parametrize(("terrain", "penalty"), [("concealment", "−2"), ("total-concealment", "−5")])
def test_concealment(terrain, penalty):
    assert duel(east=5, zones=zone(terrain, 2, 4)).rows(FIRE, "b")["Concealment"] == penalty


@pytest.mark.parametrize(("terrain", "reflex"), [("low-objects", 19), ("improved-cover", 24)])
def test_cover_from_the_ground(terrain, reflex):
    assert ground("aat", "x-34", 10, zones=zone(terrain, 9, 14)).preview(FIRE, "b").target == reflex


def test_shooting_into_melee_counts_on_the_ground_only():
    assert ground("aat", "x-34", 10, allies=[{"type": "x-34", "at": (12, 0)}]).rows(FIRE, "b")["Into melee"] == "−5"
    assert "Into melee" not in duel(east=3, allies=[{"type": "x-wing", "at": (4, 0)}]).rows(FIRE, "b")


def test_fire_arcs_are_a_house_rule():
    assert duel(east=-2).refusal(FIRE, "b") is None
    assert duel(east=-2, house={"fire_arcs": True}).refusal(FIRE, "b") == "outside the front arc"


@pytest.mark.parametrize(("cover", "reflex"), [("none", 10), ("+5", 15), ("+10", 20)])
def test_crew_as_targets(cover, reflex):
    assert ground("aat", crewed("x-34", cover=cover), 9).preview(FIRE, "b", at="crew").target == reflex


def test_total_cover_works_both_ways():
    t = ground(crewed("aat", weapons=[PISTOL]), "at-st", 9)
    assert t.refusal(FIRE, "b", at="crew") == "the crew have total cover"
    assert t.refusal(RANGED, "b") == "in total cover"


def test_a_ranged_weapon_uses_its_owners_dexterity_and_can_empty_a_saddle():
    t = ground(crewed("speeder-bike", dexterity=16, level=4, force_points=0), "speeder-bike", 25)
    t.set("b", crew=(t["b"].pilot.but(hp=5),)).do(RANGED, "b", at="crew", dice=[[10], 9])
    assert t.rolls == ["1d20+6", "3d6+2"]
    assert t["b"].out == "without crew"


def test_a_lightsaber_needs_reach_and_ignores_armor():
    rider = crewed("speeder-bike", strength=14, weapons=[SABER])
    assert ground(rider, "aat", 3).refusal(MELEE, "b") == "not adjacent"
    t = ground(rider, "aat", 2).do(MELEE, "b", dice=[[15], 12])
    assert (t.rolls, t["b"].hp) == (["1d20+7", "2d8+4"], 168)


def test_hand_weapons_have_no_use_in_space():
    assert duel("speeder-bike").refusal(RANGED, "b") == "character scale only"


def test_the_copilot_takes_over():
    t = duel()
    t.put(t["a"].with_person(0, down=True)).until("a", 2)
    assert (t["a"].pilot.name, t.refusal(FIRE, "b")) == ("Astromech", None)


def test_fire_all_is_one_action_for_every_gun_that_bears():
    t = duel("star-destroyer", "corvette", 12).set("b", hp=9999, sr=0)
    assert t.offer("Fire all").targets == ("b",)
    t.set("b", design=duel("star-destroyer", east=5)["a"].design).do(FIRE, "b", "all")
    assert sum(hasattr(event, "hit") for event in t.events) == 10
    assert not t.asked


def test_torpedoes_run_out():
    t = duel(fighter({"family": "missile", "ammunition": 3, "linked": 2})).do(FIRE, "b", dice=d20(1)).until("a", 2)
    assert (t["a"].weapons[0].ammunition, t.refusal(FIRE, "b")) == (1, "no ammunition")


def locked_on():
    return (
        duel({"type": "x-wing", "speed": "stopped"}).do("aim", "b", "Torpedoes").do(FIRE, "b", "Torpedoes", dice=d20(2))
    )


def test_an_aimed_missile_tries_once_more():
    t = locked_on().until("b")
    t.put(t["b"].doing(moved=True)).do("end-turn", dice=d20(2))
    assert (t.rolls[0], t["a-missile-2"].on_map) == ("1d20+2", False)
    assert "a's missile misses b" in t.story


def test_a_missile_can_be_shot_down():
    t = locked_on().until("b")
    assert t.preview(FIRE, "a-missile-2").target == 30
    assert "a's missile" not in t.do(FIRE, "a-missile-2", dice=[[20], 20]).until("a").story


def test_an_unaimed_missile_just_misses():
    assert list(duel().do(FIRE, "b", "Torpedoes", dice=d20(2)).state.vehicles) == ["a", "b"]


@pytest.mark.parametrize(("natural", "main", "near"), [(20, 60, 20), (4, 20, 0), (2, 0, 0)])
def test_splash(natural, main, near):
    t = ground("x-wing", "at-at", 20, enemies=[{"type": "at-at", "at": (20, 8)}])
    t.do(FIRE, "b", "Torpedoes", dice=[[natural], 80][: 1 + bool(main)])
    assert (300 - t["b"].hp, 300 - t["c"].hp) == (main, near)


def test_autofire_costs_a_swift_to_switch_on_and_does_half_on_a_miss():
    t = ground("x-wing", "at-at", 20).do(FIRE, "b", mode="autofire", dice=[[8], 80])
    assert (t.rolls[0], t["b"].hp, t["a"].pilot.left) == ("1d20+2", 280, (0, 1, 0))


def test_burst_fire_adds_two_dice():
    t = duel(crewed("x-wing", feats="burst fire"))
    assert t.rows(FIRE, "b", mode="burst-fire")["Damage"] == "8d10x2"
    assert "cannot" in t.refusal(FIRE, "b", mode="autofire")


def test_a_proximity_spread_adds_no_dice():
    t = duel("corvette", "yt-1300", 3).do(FIRE, "b", mode="spread", guns="one", dice=d20(19))
    assert t.rolls[:2] == ["1d20+7", "5d10x5"]


def test_a_strafe_covers_a_line():
    t = ground("x-wing", "x-34", 6, 1, enemies=[{"type": "x-34", "at": (9, 1)}])
    rows = t.rows("attack-run", "b", strafe=6)
    assert (rows["Strafing"], rows["Also in the area"], rows["Roll"]) == ("−6", "c", "1d20+3")


def test_a_tractor_beam_holds_pulls_and_lets_go():
    t = duel("star-destroyer", "x-wing", 5).do(FIRE, "b", "Tractor beams", guns="one", dice=d20(20, 1, 20)).until("b")
    assert (t.offer("Move").refusal, t.reflex("b")) == ("held by a tractor", 12)
    assert t.until("a").do(FIRE, "b", "Tractor beams", beam="pull")["b"].at == square(4)
    assert not t.until("a", 3).set("a", routine=False).until("b")["b"].grips


def test_a_harpooned_walker_trips():
    t = ground("snowspeeder", "at-at", 8).do(FIRE, "b", "Harpoon", dice=d20(19, 15, 5)).until("b")
    t.do("move", path=[(X + 13, Y + 3)], dice=[[20], 94])
    assert (t.rolls[1], t["b"].hp, t["b"].at) == ("(8d6+19)x2", 226, (X + 11, Y + 3))


def test_a_harpoon_is_for_walkers():
    assert ground("snowspeeder", "aat", 8).refusal(FIRE, "b", "Harpoon") == "only against a walker"


def test_vehicular_combat_cancels_one_hit_a_round_even_a_critical():
    t = duel("y-wing", crewed("tie-fighter", pilot=20, feats="vehicular combat"))
    assert t.do(FIRE, "b", dice=d20(20, 5), answers=["yes"])["b"].hp == 60
    assert not t.do(FIRE, "b", "Ion cannons", dice=d20(19)).asked


@pytest.mark.parametrize(
    ("feats", "attacks", "rolls"),
    [
        ("double attack", "double", ["1d20+2"] * 2),
        ("double attack, triple attack", "triple", ["1d20-3"] * 3),
        ("evasion", "two-weapons", ["1d20-3"] * 2),
        ("dual weapon mastery II", "two-weapons", ["1d20+5"] * 2),
    ],
)
def test_full_attack(feats, attacks, rolls):
    t = duel(crewed("x-wing", feats=feats) | {"speed": "stopped"}).set("a", routine=False)
    assert t.do("full-attack", "b", attacks=attacks, dice=d20(1) * len(rolls)).rolls == rolls


def test_a_pilots_full_attack_needs_a_full_stop():
    assert duel().refusal("full-attack", "b") == "needs a full stop"


def test_aids_from_different_people_stack_and_are_used_up():
    t = (
        duel("y-wing")
        .do("aid-another", "b", by="Astromech", dice=d20(1))
        .do("aid-another", "b", by="Gunner", dice=d20(5))
    )
    assert t.preview(FIRE, "b").roll == "1d20+11"
    assert not t.do(FIRE, "b", dice=d20(1))["a"].aids


def test_a_battery_aids_with_two_for_each_gun():
    t = duel("corvette", "yt-1300", 3).do("aid-another", "b", by="Gunner 3", dice=d20(10))
    assert t.preview(FIRE, "b", guns="one").roll == "1d20+20"


def test_suppression_by_different_people_adds_up_and_lasts_one_attack():
    t = duel("y-wing")
    for name in "Gunner", "Pilot":
        t.do("aid-another", "b", kind="suppress", by=name, dice=d20(10))
    assert t.until("b").preview(FIRE, "a").roll == "1d20+2"
    assert not t.do(FIRE, "a", dice=d20(1))["b"].aids


def test_only_a_copilot_aids_the_pilot():
    assert duel().do("aid-another", kind="pilot", dice=d20(10)).preview("increase-vehicle-speed").roll == "1d20+9"
    assert duel("corvette", east=3).refusal("aid-another", kind="pilot") == "nobody free to help"


def test_a_gunner_with_two_weapons_fires_the_better_with_the_aid():
    t = duel(fighter({"damage": "1d4"}, {"name": "Big"}, crew=[{"post": "commander"}]))
    t.do("aid-another", "b", dice=d20(10))
    assert t.do(FIRE, "b", "all", dice=d20(1)).rolls[0] == "1d20+9"


def test_aid_waits_for_the_first_shot_by_someone_else():
    t = duel("corvette", "yt-1300", 3).do("aid-another", "b", by="Gunner 1", dice=d20(10))
    assert t.do(FIRE, "b", dice=d20(1, 1)).rolls[:2] == ["1d20+20", "1d20+12"]


def test_a_missile_that_comes_round_again_has_not_gone_off():
    t = ground({"type": "x-wing", "speed": "stopped"}, "at-at", 20).do("aim", "b", "Torpedoes")
    assert "half" not in t.rows(FIRE, "b", "Torpedoes")["Damage"]
    assert (t.do(FIRE, "b", "Torpedoes", dice=d20(4))["b"].hp, t["a-missile-2"].on_map) == (300, True)


def test_a_gunner_keeps_an_aim_rather_than_do_routine_work():
    gunner = fighter({"post": "gunner"}, crew=[{"post": ["gunner", "commander"]}])
    assert duel(gunner).do("aim", "b").until("a", 2)["a"].crew[1].aim == "b"


def test_a_hero_who_could_aid_keeps_the_turn_open():
    t = duel(crewed("x-wing", post="copilot", level=3)).do(FIRE, "b", dice=d20(1))
    assert t.do("move", path=[square(-1)]).acting == "a"


@pytest.mark.parametrize(("terrain", "penalty"), [("fog", "−2"), ("total-concealment", "−5")])
def test_concealment_over_the_whole_map(terrain, penalty):
    assert duel(east=5, ground=terrain).rows(FIRE, "b")["Concealment"] == penalty


def test_someone_aboard_a_colossal_vehicle_is_a_small_target():
    t = duel("corvette", crewed("yt-1300", cover="none"), 3)
    assert "Small target" not in t.rows(FIRE, "b", guns="one")
    assert t.rows(FIRE, "b", guns="one", at="crew")["Small target"] == "−20"


def test_a_blade_cannot_reach_a_flier():
    assert ground(crewed("speeder-bike", weapons=[SABER]), "snowspeeder", 2).refusal(MELEE, "b") == "not adjacent"


def test_a_hazard_is_destroyed_and_never_disabled():
    t = duel(east=9, hazards=[{"at": [X + 1, Y], "hit_points": 5}]).do(FIRE, "hazard-1", dice=[[15], 16])
    assert t["hazard-1"].out == "destroyed"


def test_a_flat_footed_pilot_may_still_use_vehicular_combat():
    ace = crewed("tie-fighter", pilot=20, feats="vehicular combat") | {"flat_footed": True}
    assert duel(b=ace).do(FIRE, "b", dice=d20(15, 15), answers=["yes"])["b"].hp == 60


@pytest.mark.parametrize(("at", "caught"), [((13, 0), True), ((13, 3), False)])
def test_a_burst_counts_diagonals_as_two(at, caught):
    rider = crewed("speeder-bike", weapons=[{"name": "Grenade", "kind": "thrown", "damage": "4d6", "burst": 2}])
    t = ground(rider, "x-34", 10, enemies=[{"type": "x-34", "at": at}])
    assert ("Also in the area" in t.rows(RANGED, "b", spot=(X + 12, Y + 2))) == caught
