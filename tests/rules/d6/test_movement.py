"""Speeds, terrain, turns, failures, collisions and ramming."""

import pytest

from battlemap.rules.d6.tables import Speed
from battlemap.rules.events import Contact
from tests.rules.d6.table import RHEN, X, Y, armed, duel, east
from tests.support import story

RACER = {"type": armed(maneuverability="1D+2", body="2D"), "crew": [{"operation": "5D", "gunnery": "5D"}]}
WALL = [[[X + 50, Y - 300], [X + 50, Y + 300]]]


def racing(speed, actions=1, b=None, **rest):
    return duel(a=RACER | {"speed": speed}, b={"at": [X, Y + 1500]} | (b or {}), **rest).declare(actions)


@pytest.mark.parametrize(
    ("speed", "metres", "ground", "number"),
    [
        ("cautious", 100, "moderate", None),
        ("cautious", 100, "difficult", 12),
        ("cautious", 100, "very difficult", 17),
        ("cautious", 100, "heroic", 24),
        ("cruising", 200, "easy", None),
        ("cruising", 200, "difficult", 17),
        ("high", 400, "very easy", 5),
        ("high", 400, "easy", 8),
        ("high", 400, "difficult", 24),
        ("high", 400, "heroic", 44),
        ("all-out", 800, "easy", 12),
        ("all-out", 800, "moderate", 17),
        ("all-out", 800, "difficult", 34),
        ("all-out", 800, "heroic", 54),
    ],
)
def test_speed_and_terrain_set_the_difficulty(speed, metres, ground, number):
    t = racing(speed, ground=ground).do("move", path=east(metres), dice=[max(number, 6)] if number else [])
    assert (t.rolls, t["a"].at) == (["6D+2"] if number else [], east(metres)[0])
    assert f"against {number}:" in t.story if number else "no roll" in t.story


def test_a_cautious_move_on_easy_ground_needs_no_action():
    assert racing("cautious", 0).do("move", path=east(100))["a"].at == east(100)[0]


@pytest.mark.parametrize(
    ("speed", "lengths"),
    [("stopped", [50, 100]), ("cruising", [50, 100, 101, 400]), ("all-out", [200, 400, 401, 800])],
)
def test_speed_changes_one_level_a_round(speed, lengths):
    t = racing(speed)
    tried = {lengths[0] - 1, *lengths, lengths[-1] + 1}
    assert sorted(metres for metres in tried if not t.refusal("move", path=east(metres))) == lengths


def test_a_move_covers_at_least_half_of_its_speed():
    assert racing("high").refusal("move", path=east(199), speed="high").startswith("too short")


def test_all_out_is_the_pilots_only_action():
    assert racing("high", 2).refusal("move", path=east(800), speed="all-out") == "all-out must be the only action"


def test_gunners_fire_at_all_out_speed():
    t = duel(900, {"type": armed({"crew": 1}), "speed": "high"}).declare(1, 1).do("move", path=east(800), dice=[20])
    assert not t.refusal("fire", "b")


def test_a_fast_vehicle_that_passes_brakes_and_goes_straight_on():
    t = racing("high").do("pass")
    assert (t["a"].at, t["a"].speed) == (pytest.approx(east(100)[0]), Speed.CRUISING)


def test_the_worst_ground_on_the_path_counts():
    zones = [{"at": [X + 100, Y], "radius": 20, "terrain": "difficult"}]
    assert racing("cruising", zones=zones).rows("move", path=east(200))["To reach"] == "17"


@pytest.mark.parametrize(
    ("steps", "number"),
    [
        ([(50, 50), (120, 50)], None),
        ([(40, 40), (80, 40), (120, 80)], "11"),
        ([(0, 150)], "14"),
        ([(-100, 100)], "18"),
        ([(-150, 10)], "23"),
    ],
)
def test_two_gentle_turns_are_free_and_others_add_difficulty(steps, number):
    rows = racing("cruising").rows("move", path=[(X + x, Y + y) for x, y in steps])
    assert rows.get("To reach") == number


def test_cautious_turns_are_free():
    assert racing("cautious").do("move", path=east(-80)).rolls == []


def failing(shortfall, *dice, ground="difficult", **rest):
    """400 m at high speed, against 30."""
    t = racing("high", 2, ground=ground, house={"difficulties": {"easy": 30, "very difficult": 30}}, **rest)
    return t.do("move", path=east(400), dice=[30 - shortfall, *dice])


def test_a_slight_slip_costs_1d_for_the_round():
    t = failing(3, b={"at": [X + 450, Y]})
    assert t.rows("fire", "b")["Slip"] == "−1D"
    assert t.do("pass")["a"].at == east(400)[0]


def test_a_slip_halves_the_move_and_costs_1d_next_round():
    t = failing(4).until("a", 2)
    assert t["a"].at == east(200)[0]
    assert t.declare(1).preview("move", path=east(400)).rows[1][:2] == ("Slip", "−1D")


def test_a_spin_stops_it_a_quarter_of_the_way_for_two_rounds():
    t = failing(7, 2)
    assert (t["a"].pose, t["a"].speed) == ((east(100)[0], 210), Speed.STOPPED)
    assert t.until("a", 2).state.round == 3


@pytest.mark.parametrize(("shortfall", "damage"), [(11, "3D"), (15, "3D"), (16, "6D"), (21, "10D")])
def test_worse_failures_are_collisions(shortfall, damage):
    assert failing(shortfall, 10, 11).rolls[1:] == [damage, "2D"]


def test_a_minor_collision_at_all_out_speed_is_7d():
    t = racing("all-out", ground="difficult", house={"difficulties": {"heroic": 38}})
    assert t.do("move", path=east(800), dice=[24, 10, 11]).rolls[1] == "7D"


def test_a_collision_with_nothing_to_hit_is_a_spin():
    assert "fails its move: spin" in failing(16, ground="easy").story


@pytest.mark.parametrize(("heading", "damage"), [(270, "13D"), (0, "10D"), (90, "7D")])
def test_the_angle_changes_a_collision_with_a_vehicle(heading, damage):
    t = failing(21, 14, 15, 14, 15, b={"at": [X + 300, Y], "heading": heading})
    assert t.rolls[1:] == [damage, "2D", damage, "2D"]


def test_a_path_cannot_cross_a_wall():
    assert racing("cruising", walls=WALL).refusal("move", path=east(200)) == "an obstacle is in the way"


def test_a_path_slips_past_a_vehicle_but_cannot_end_on_it():
    t = racing("cruising", b={"at": [X + 150, Y]})
    assert (t.refusal("move", path=east(200)), t.refusal("move", path=east(150))) == (None, "cannot stop on b")


def test_one_contact_is_one_collision():
    t = racing("high", walls=WALL).do("pass", dice=[8, 9]).until("a", 3)
    assert t.story.count("hits an obstacle") == 1
    assert not t.declare(1).refusal("move", path=east(-40))


def test_a_minor_collision_with_a_vehicle_happens_once():
    t = failing(11, 4, 9, 4, 9, b={"at": [X + 300, Y], "heading": 0})
    assert (sum(isinstance(event, Contact) for event in t.events), t["a"].at) == (1, east(400)[0])


def test_the_edge_stops_a_compulsory_move_unharmed():
    t = duel(a={"speed": "high", "at": [50, Y], "heading": 270}).declare(1).do("pass")
    assert (t["a"].at[0], t["a"].out, t["a"].speed) == (pytest.approx(0), None, Speed.STOPPED)


def test_leaving_the_map_takes_a_withdrawal():
    t = duel(a={"speed": "cruising", "at": [150, Y], "heading": 270}).declare(1)
    assert "leaves the map" in t.refusal("move", path=[(-20, Y)])
    assert (t.do("withdraw")["a"].out, t.state.result.winner) == ("withdrawn", "Empire")


def test_on_squares_a_move_ends_in_a_square_at_a_multiple_of_45_degrees():
    t = duel(a={"at": [4, 4], "speed": "cruising"}, b={"at": [20, 20]}, kind="squares", size=[30, 30], square=50)
    assert t.declare(1).do("move", path=[(385, 320)])["a"].pose == ((375, 325), 135)


def test_a_ram_is_an_action_on_top_of_the_move():
    assert duel(a={"speed": "cruising"}).declare(1).refusal("ram", "b") == "needs two actions"


def test_a_cautious_ram_deals_2d_and_takes_nothing():
    assert duel(80).declare(1).do("ram", "b", dice=[18, 5, 6]).rolls == ["6D", "2D", "2D"]


def test_each_side_of_a_ram_takes_damage_at_the_others_scale():
    t = duel(300, {"speed": "cruising"}, {"type": "at-at"}).declare(2).do("ram", "b", dice=[18, 10, 20, 10, 11])
    assert t.rolls == ["5D", "6D", "8D", "5D", "3D"]


def test_a_ram_finds_a_way_round_a_rock():
    t = duel(300, {"speed": "cruising"}, obstacles=[{"at": [X + 150, Y], "radius": 15}]).declare(2)
    assert "a rams b" in t.do("ram", "b", dice=[30]).story


def test_the_preview_counts_a_collision_with_nothing_to_hit_as_a_spin():
    def shares(ground):
        t = duel(-500, {"speed": "high"}, ground=ground, house={"difficulties": {"easy": 20, "moderate": 20}}).declare(
            1
        )
        return {share.label: share.chance for share in t.preview("move", path=east(300)).spreads[0].shares}

    rough, clear = shares("moderate"), shares("easy")
    assert (clear["collision"], clear["spin"]) == pytest.approx((0, rough["spin"] + rough["collision"]))


def test_a_yielding_obstacle_takes_its_dice_off_the_collision():
    bushes = {"at": [X + 150, Y], "radius": 100, "terrain": "moderate", "yielding": "2D"}
    t = duel(-500, {"speed": "high"}, zones=[bushes], house={"difficulties": {"moderate": 28}}).declare(1)
    assert t.do("move", path=east(300), dice=[10, 5, 20]).rolls[1] == "4D"
    assert "yielding obstacle −2D" in t.story


def test_running_on_to_the_edge_is_shown_and_counts_as_a_risk():
    t = duel(a={"at": [5990, Y], "speed": "high"}).declare(1)
    assert t.rows("pass")["It stops dead"] == "at the edge of the map"
    assert t.plan("pass").worth().risk >= 0.3


def test_the_log_says_when_a_pilot_cannot_steer():
    t = duel(a={"speed": "high"}, first="Empire")
    t.set("a", crew=(t["a"].pilot.but(wounded_in=1),)).until("b", 2)
    assert "a runs on unsteered" in story(t.battle)


def test_a_moves_volley_has_each_shot_that_the_actions_and_the_ammunition_allow():
    guns = armed({"name": "Bomb", "damage": "9D", "ammo": 1}, {})
    t = duel(a={"type": guns, "speed": "cautious", "crew": [RHEN | {"gunnery": "6D"}]}).declare(3)
    bomb, *lasers = (worth := t.plan("move", path=east(60)).worth()).volley
    assert worth.gain > bomb > lasers[0] > 0
    assert lasers == [lasers[0]] * 2
