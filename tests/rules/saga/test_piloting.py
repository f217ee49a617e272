"""The action budget, moving, dogfights and collisions."""

import pytest

from battlemap.rules.saga import figures
from tests.rules.saga.table import FIRE, RANGED, X, Y, d20, duel, fighter, ground, square


def far(a="x-wing", **more):
    return duel(a, east=30, **more)


def engaged(**more):
    return duel(**more).set("a", dogfight=("b",), routine=False).set("b", dogfight=("a",))


def test_a_standard_action_buys_a_second_move_and_no_more():
    t = far().do("move", path=[square(4)]).do("move", path=[square(8)])
    assert (t["a"].at, t.acting) == (square(8), "b")


def test_each_person_has_a_budget():
    t = duel("y-wing").do(FIRE, "b", dice=d20(1))
    assert t.refusal(FIRE, "b", "Torpedoes") == "no standard left"
    assert t.refusal("ram", "b") == "needs a whole turn"
    assert t.refusal(FIRE, "b", "Ion cannons") is None
    card = {row.label: row.value for row in t.rules.card(t.state, "a").rows}
    assert (card["Pilot"], card["Gunner"]) == ("move, swift", "standard, move, swift")


def test_diagonals_cost_two():
    assert far().rows("move", path=[square(2, 2)])["Distance"] == "4 of 4 squares"
    assert far().refusal("move", path=[square(3, 2)])


def test_never_back_into_the_square_just_left():
    assert far().rows("move", path=[square(2), square(1, 1)])["Distance"] == "4 of 4 squares"
    assert far().refusal("move", path=[square(2), square(1)])


@pytest.mark.parametrize(("name", "cost"), [("at-st", 6), ("aat", 3), ("snowspeeder", 3)])
def test_difficult_terrain(name, cost):
    t = ground(name, "x-34", 30, ground="difficult")
    assert t.rows("move", path=[(X + 4.5, Y + 1.5)])["Distance"].startswith(f"{cost} of")


@pytest.mark.parametrize(
    ("name", "size", "passes"), [("at-at", 6, True), ("at-st", 3, False), ("snowspeeder", 3, True)]
)
def test_who_passes_over_a_small_obstacle(name, size, passes):
    t = ground(name, "x-34", 30, obstacles=[{"at": [X + size + 0.5, Y + 1.5], "radius": 0.9}])
    assert (t.refusal("move", path=[(X + 2 + size / 2, Y + size / 2)]) is None) == passes


def test_a_big_vehicle_cannot_squeeze_through_a_gap():
    walls = [[[X + 4, 0], [X + 4, Y]], [[X + 4, Y + 2], [X + 4, 60]]]
    assert ground("x-34", "x-34", 30, walls=walls).refusal("move", path=[(X + 6, Y + 1)]) is None
    assert ground("aat", "x-34", 30, walls=walls).refusal("move", path=[(X + 6.5, Y + 1.5)])


def test_ships_pass_through_allies_but_not_enemies_and_stop_on_neither():
    t = far(allies=[{"type": "yt-1300", "at": (1, 0)}], enemies=[{"type": "yt-1300", "at": (-1, 0)}])
    assert t.rows("move", path=[square(2)])["Distance"] == "2 of 4 squares"
    assert t.rows("move", path=[square(-2)])["Distance"] == "4 of 4 squares"
    assert t.refusal("move", path=[square(1)])


def test_an_unpiloted_vehicle_drifts_and_stops_at_the_edge():
    assert far().do("end-turn")["a"].at == square(4)
    assert duel({"type": "x-wing", "at": (58, 0)}).do("end-turn")["a"].at == square(59)


def test_full_stop():
    t = far().do("full-stop")
    assert (t.reflex("a"), t.do("end-turn")["a"].at) == (7, square(0))
    assert t.until("a").do("move", path=[square(1)]).reflex("a") == 18
    assert t.refusal("full-stop") == "it has moved"


def test_all_out_is_four_times_the_speed_without_dexterity_or_guns():
    t = far("y-wing")
    assert t.refusal("all-out-movement", path=[square(17)])
    t.do("all-out-movement", path=[square(16)])
    assert (t.reflex("a"), t.acting) == (12, "b")
    assert t.until("a").refusal("full-stop") == "all-out last turn"


def test_all_out_needs_a_running_start():
    assert far({"type": "x-wing", "speed": "stopped"}).offer("All-Out").refusal == "not moving last turn"


def test_maximum_velocity_follows_all_out_and_leaves_the_map():
    t = ground("x-wing", "x-34", 30, 20)
    assert t.refusal("all-out-movement", velocity="maximum") == "go all-out first"
    t.do("all-out-movement", path=[(X + 12, Y + 2)]).until("a", 2).do("all-out-movement", velocity="maximum")
    assert t["a"].out == "withdrawn"
    assert "1,166 squares a round" in t.story


@pytest.mark.parametrize(("natural", "speed", "step"), [(12, 4, 1), (13, 5, 0), (18, 6, 0)])
def test_increasing_speed(natural, speed, step):
    t = far().set("a", routine=False).do("increase-vehicle-speed", dice=d20(natural))
    assert (figures.speed(t["a"]), t["a"].step) == (speed, step)
    assert figures.speed(t.until("a", 2)["a"]) == speed
    assert figures.speed(t.until("a", 3)["a"]) == 4


def test_a_free_push_commits_to_going_all_out():
    t = far().do("increase-vehicle-speed", cost="all-out", dice=d20(13))
    assert (t.offer("Move").refusal, t.offer("All-Out").reach) == ("must go all-out", 20)


@pytest.mark.parametrize(
    ("trained", "tier", "reflex", "penalty"),
    [(False, "normal", 18, "−5"), (True, "normal", 21, "−5"), (False, "total", 21, "−10"), (True, "total", 26, "−10")],
)
def test_fighting_defensively(trained, tier, reflex, penalty):
    t = duel({"type": "y-wing", "crew": [{"trained_pilot": trained}]}).do("fight-defensively", tier=tier)
    assert t.rows(FIRE, "b", "Ion cannons")["Flying defensively"] == penalty
    assert (t.until("b").reflex("a"), t.until("a").reflex("a")) == (reflex, 16)


def test_an_attack_run():
    t = duel(east=6).do("attack-run", "b", dice=d20(1))
    assert (t["a"].at, t.rolls, t.reflex("a"), t["a"].pilot.left) == (square(4), ["1d20+7"], 16, (0, 1, 1))


def test_a_run_is_two_squares_at_least_and_enemies_block_it():
    assert "too close" in duel(east=2).refusal("attack-run", "b")
    assert duel(east=6, enemies=[{"type": "yt-1300", "at": (2, 0)}]).refusal("attack-run", "b") == "the line is blocked"
    assert duel(east=6, allies=[{"type": "yt-1300", "at": (2, 0)}]).refusal("attack-run", "b") is None


def test_dogfights_are_for_adjacent_fighters_in_space():
    assert duel(south=1).refusal("dogfight", "b") is None
    assert duel(east=2).refusal("dogfight", "b") == duel(b="yt-1300").refusal("dogfight", "b") == "no fighter adjacent"
    assert ground(east=4).refusal("dogfight", "b") == "starship scale only"


def test_a_dogfight_binds_the_whole_vehicle():
    t = engaged(a="y-wing", enemies=[{"type": "tie-fighter", "at": (3, 3)}])
    assert t.refusal("move", path=[square(-1)]) == t.refusal("fight-defensively") == "in a dogfight"
    assert t.refusal(FIRE, "c", "Ion cannons") == "outside the dogfight"
    assert t.until("c").rows(FIRE, "a")["Into a dogfight"] == "−5"


def test_winning_the_roll_gives_a_shot_and_a_kill_ends_the_dogfight():
    t = engaged().do("dogfight", "b", dice=[*d20(12, 10, 15), 100])
    assert (t["b"].out, t["a"].dogfight) == ("destroyed", ())


def test_a_tie_goes_to_the_better_pilot_and_the_losers_gunners_suffer():
    t = engaged(a="y-wing").do("dogfight", "b", dice=d20(13, 10))
    assert t.rows(FIRE, "b", "Ion cannons")["Pilot outflown"] == "−5"


def test_disengaging_gives_a_free_move_that_provokes_nothing():
    t = engaged().do("dogfight", step="disengage", dice=d20(20, 1)).do("move", path=[square(-4)])
    assert (t.asked, t["a"].pilot.left) == ([], (1, 0, 1))


def test_a_pilot_who_does_nothing_still_dogfights():
    assert "cannot get a shot" in engaged().do("end-turn", dice=d20(1, 20)).story


@pytest.mark.parametrize(("naturals", "end"), [((20, 1), 1), ((1, 20), 4)])
def test_a_dogfight_as_an_attack_of_opportunity(naturals, end):
    t = duel(east=2, south=1).do("move", path=[square(4)], dice=d20(*naturals), answers=["yes"])
    assert (t.rolls[0], t["a"].at, t["b"].now.used_opportunity or t.acting == "b") == ("1d20+3", square(end), True)


@pytest.mark.parametrize(("natural", "lost"), [(19, 40), (2, 20)])
def test_a_ram_hurts_both_with_the_movers_dice(natural, lost):
    t = duel(east=3).do("ram", "b", dice=[[natural], 40])
    assert t.rolls[:2] == ["1d20-3", "6d6+16"]
    assert (t["a"].hp, t["b"].hp, t["a"].at) == (120 - max(0, lost - 25), 60 - (lost - 10), square(2))


def test_an_all_out_ram_goes_farther_and_hits_twice_as_hard():
    t = duel(east=12)
    assert "out of reach" in t.refusal("ram", "b")
    assert t.rows("ram", "b", pace="all-out")["Damage to both"].startswith("(6d6+16)x2")


def test_avoiding_a_collision_in_space_escapes_it():
    t = duel(east=3).do("ram", "b", dice=d20(19, 7), answers=["no", "yes"])
    assert (t["b"].hp, t.asked[1].topic, t.asked[1].vehicle) == (60, "avoid-collision", "b")


def test_on_the_ground_it_halves_the_damage_and_a_rider_has_no_shelter():
    t = ground("aat", "speeder-bike", 6).do("ram", "b", dice=[*d20(20, 10), 20], answers=["yes"])
    assert (t["b"].hp, t["b"].pilot.hp, t["a"].pilot.hp) == (35, 10, 14)


def test_a_moving_hazard_attacks_what_it_meets():
    t = duel(east=30, hazards=[{"at": [X, Y - 1], "heading": 180}]).until("b")
    t.put(t["b"].doing(moved=True)).do("end-turn", dice=[[13], 40])
    assert (t.rolls, t["a"].hp) == (["1d20+5", "6d6+15"], 105)


def test_going_all_out_into_a_wall_cannot_be_avoided():
    t = far(walls=[[[X + 5, 0], [X + 5, 60]]]).do("all-out-movement", path=[square(9)], dice=[60])
    assert (t.asked, t["a"].at, t["a"].hp) == ([], square(4), 85)


def test_latecomers_roll_initiative_on_arrival():
    t = far(enemies=[{"type": "tie-fighter", "at": (9, 9), "round": 2}]).until("b")
    assert t.put(t["b"].doing(moved=True)).do("end-turn", dice=d20(20)).state.play.order == ("c", "a", "b")
    assert t.acting == "c"


def test_only_an_armed_structure_takes_a_turn():
    tower = fighter(structure=True, speed=0, starship_speed=0)
    shed = {"id": "shed", "type": tower | {"weapons": []}, "at": (3, 0)}
    t = far(enemies=[shed, {"type": tower, "at": (0, 3)}], initiative=d20(20, 10, 1))
    assert (t.state.play.order, t["shed"].out, t.refusal(FIRE, "shed")) == (("a", "b", "c"), None, None)
    assert not t.do("ram", "shed").asked


def test_a_gunner_who_fires_before_the_pilot_flies_defensively_pays_next_turn():
    t = duel("y-wing").do(FIRE, "b", "Ion cannons", dice=d20(1)).do("fight-defensively").until("a", 2)
    assert t.rows(FIRE, "b", "Ion cannons")["Flying defensively"] == "−5"
    assert "Flying defensively" not in t.rows(FIRE, "b") | t.until("a", 3).rows(FIRE, "b", "Ion cannons")


def test_a_gunner_who_fires_before_the_pilot_goes_all_out_sits_out_next_turn():
    t = duel("y-wing").do(FIRE, "b", "Ion cannons", dice=d20(1)).do("all-out-movement", path=[square(-2)]).until("a", 2)
    assert (t.refusal(FIRE, "b", "Ion cannons"), t.refusal(FIRE, "b")) == ("all-out last turn", None)
    assert t.until("a", 3).refusal(FIRE, "b", "Ion cannons") is None


def test_a_passenger_takes_no_penalty_for_defensive_flying():
    rider = {"post": "passenger", "weapons": [{"name": "Pistol", "damage": "3d6"}]}
    t = ground({"type": "x-34", "crew": [rider]}, "aat", 9).do("fight-defensively")
    assert "Flying defensively" not in t.rows(RANGED, "b", "Pistol")


@pytest.mark.parametrize(("tier", "asked"), [("normal", 1), ("total", 0)])
def test_giving_up_all_attacks_gives_up_those_of_opportunity(tier, asked):
    t = duel().do("fight-defensively", tier=tier).until("b")
    assert len(t.do("move", path=[square(3)]).asked) == asked


def test_a_smaller_push_outlasts_an_earlier_and_greater_one():
    t = far().do("increase-vehicle-speed", dice=d20(18)).until("a", 2).do("increase-vehicle-speed", dice=d20(13))
    assert [figures.speed(t.until("a", round)["a"]) for round in (2, 3, 4)] == [6, 5, 4]


def test_the_free_move_of_a_disengagement_is_taken_at_once():
    t = engaged().do("dogfight", step="disengage", dice=d20(20, 1)).do("increase-vehicle-speed", dice=d20(13))
    assert len(t.do("move", path=[square(-4)]).asked) == 1
    assert not any(t["a"].pilot.left)


def test_a_pilot_cannot_spend_the_turn_to_shirk_a_dogfight():
    t = engaged().do("increase-vehicle-speed", dice=d20(13)).do("increase-vehicle-speed", dice=d20(13))
    assert t.refusal("increase-vehicle-speed") == "must dogfight first"
    assert (t.refusal("dogfight", step="disengage"), engaged().refusal("aim", "b")) == (None, "in a dogfight")


def test_no_dogfight_through_a_wall():
    t = duel(walls=[[[X + 1, 0], [X + 1, 60]]])
    assert t.refusal("dogfight", "b") == "no line of sight"
    assert not t.do("move", path=[square(-2)]).asked


def test_ramming_a_fighter_and_withdrawing_past_one_provoke_a_dogfight():
    assert "b may dogfight it" in duel(east=3).rows("ram", "b")
    assert "b may dogfight it" in duel({"type": "x-wing", "at": (-18, 0)}, east=-17).rows("withdraw")


def test_one_square_of_difficult_ground_is_no_run():
    assert "too close" in duel(east=2, ground="difficult").refusal("attack-run", "b")


def test_no_force_point_once_the_turn_is_over():
    hero = {"type": "tie-fighter", "crew": [{"level": 3}]}
    t = duel(b=hero, east=30, hazards=[{"at": [X + 30, Y - 1], "heading": 180}]).until("b")
    t.put(t["b"].doing(moved=True)).do("end-turn", dice=[[13], [5], 21], answers=["yes"])
    assert [choice.topic for choice in t.asked] == ["avoid-collision"]


def test_the_condition_track_lowers_initiative():
    t = far({"type": "x-wing", "damage": {"condition": 3}})
    assert figures.total(figures.initiative(t["a"])) == 2


def test_the_pilot_of_an_open_vehicle_is_its_engineer():
    assert far(fighter(cover="none")).set("a", step=1).refusal("reroute-power") is None
    assert far(fighter({"post": "engineer"}, cover="none"))["a"].weapons[0].seat


def test_a_craft_with_no_room_to_move_on_the_open_map_does_not_drift():
    pen = [[X + dx * 0.7, Y + dy * 0.7] for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))]
    t = far(kind="bands", square=1, walls=[pen]).do("end-turn")
    assert (t["a"].at, t.asked) == ((X, Y), [])


def test_a_gunner_who_fires_before_the_pilot_is_outflown_pays_next_turn():
    t = engaged(a="y-wing").do(FIRE, "b", "Ion cannons", dice=d20(1)).do("dogfight", "b", dice=d20(1, 20))
    assert t.until("a", 2).rows(FIRE, "b", "Ion cannons")["Pilot outflown"] == "−5"


def test_a_pilots_aid_that_shakes_off_a_dogfight_is_not_used_for_the_ram_too():
    t = duel(fighter(crew=[{"post": "pilot"}, {"post": "copilot"}]), east=3)
    t.do("aid-another", kind="pilot", dice=d20(20)).do("ram", "b", dice=d20(1, 20), answers=["yes"])
    assert t.rolls[1:3] == ["1d20+9", "1d20-3"]


def test_an_all_out_ram_risks_what_going_all_out_does():
    t = duel(b="x-wing", east=3)
    t.set("b", now=t["b"].now.but(used_opportunity=True)).set("a", hp=1, sr=0)
    slow, fast = (t.plan("ram", "b", pace=pace).worth() for pace in ("normal", "all-out"))
    assert fast.risk > slow.risk + 0.1


def test_a_pilot_who_is_boxed_in_is_not_advised_to_aim():
    ring = [(east, south) for east in range(-2, 3) for south in range(-2, 3) if 0 < abs(east) + abs(south) <= 2]
    t = duel(east=5, allies=[{"type": "tie-fighter", "id": f"f{i}", "at": at} for i, at in enumerate(ring)])
    assert not t.plan("aim", "b", weapon="Torpedoes").worth().gain
    assert t.set("a", stopped=True).plan("aim", "b", weapon="Torpedoes").worth().gain
