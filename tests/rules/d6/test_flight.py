"""Altitude, stunts and wrecks."""

import pytest

from tests.rules.d6.table import BIKE, X, Y, armed, duel, east

FLYER = armed(altitude="0-250", height=2)
WALL = {"points": [[X + 100, Y - 500], [X + 100, Y + 500]], "height": 20}


def flying(altitude=0, distance=400, actions=1, speed="cruising", type=FLYER, **rest):
    return duel(distance, {"type": type, "altitude": altitude, "speed": speed}, **rest).declare(actions)


def test_22_height_adds_half_the_smaller_part_to_the_range():
    assert "Medium, 165 m" in flying(30, 150, 2).rows("fire", "b")


def test_a_climb_is_charged_to_the_path_and_stops_at_the_ceiling():
    t = flying()
    assert t.preview("move", path=east(180), altitude=50).title == "Move 205 m · high speed · up to 50 m"
    assert t.refusal("move", path=east(180), altitude=251) == "its altitude must be from 0 to 250 m"
    fitted = t.rules.fit(t.state, t.action("move", path=east(900), altitude=100, speed="cruising"))
    assert fitted.path[-1] == pytest.approx((X + 150, Y))
    assert t.rows("move", path=east(90), altitude=100)["Extreme climb"] == "+10"
    assert t.do("move", path=east(150), altitude=50)["a"].altitude == 50


def test_a_low_wall_is_flown_over_and_seen_over():
    assert flying(0, actions=2, walls=[WALL]).refusal("fire", "b") == "no line of sight"
    assert flying(50, actions=2, walls=[WALL]).refusal("fire", "b") is None
    assert flying(walls=[WALL]).refusal("move", path=east(180), altitude=0) == "an obstacle is in the way"
    assert flying(walls=[WALL]).do("move", path=east(160))["a"].altitude == 50


def test_it_may_stop_over_a_walker_and_must_dive_to_ram_one():
    walker = {"type": "at-at"}
    assert flying(10, 150, b=walker).refusal("move", path=east(150)) == "cannot stop on b"
    assert flying(20, 150, b=walker).refusal("move", path=east(150)) is None
    assert flying(50, 150, 2, b=walker).do("ram", "b", dice=[25, 4, 20, 3, 15])["a"].altitude == 0
    high = {"type": FLYER, "altitude": 100}
    assert flying(0, 150, 2, type=armed(), b=high).refusal("ram", "b") == "outside its altitude range"


def test_rough_ground_with_a_height_does_not_reach_above_it():
    rough = {"at": [X + 100, Y], "radius": 50, "height": 10, "terrain": "difficult"}
    assert [flying(height, zones=[rough]).preview("move", path=east(180)).chance == 1 for height in (5, 10)] == [
        False,
        True,
    ]


def test_a_bootlegger_turn_covers_half_and_ends_facing_back():
    t = flying(type=armed())
    assert t.rows("move", path=east(100), stunt="bootlegger")["To reach"] == "18"
    assert "too far" in t.refusal("move", path=east(120), stunt="bootlegger", speed="cruising")
    assert t.do("move", path=east(100), stunt="bootlegger", dice=[18])["a"].pose.heading == pytest.approx(270)


def test_a_jump_clears_a_fence():
    t = flying(type=armed(), walls=[WALL | {"height": 2}])
    assert t.refusal("move", path=east(180)) == "an obstacle is in the way"
    assert t.do("move", path=east(180), stunt="jump", dice=[18])["a"].at == (X + 180, Y)


def test_a_loop_takes_the_whole_move_and_keeps_the_speed():
    t = flying(50).do("move", stunt="loop", speed="cruising", dice=[28])
    assert (t["a"].at, t["a"].speed.key, t["a"].altitude) == ((X, Y), "cruising", 50)
    assert "loop +20" in t.story


def test_rotating_brings_the_guns_round_at_cruising_or_slower():
    t = flying(0, -100, 2)
    assert "cruising or slower" in t.refusal("move", path=east(300), stunt="rotate", speed="high")
    assert t.do("move", path=east(150), stunt="rotate", dice=[18]).refusal("fire", "b") is None


def test_a_wreck_blocks_a_path_unless_it_is_flown_over():
    def past_the_wreck(type):
        other = [{"id": "c", "type": BIKE, "at": [X, Y + 900]}]
        return flying(0, 100, type=type, enemies=other).set("b", out="destroyed").refusal("move", path=east(180))

    assert (past_the_wreck(armed()), past_the_wreck(FLYER)) == ("the wreck of b is in the way", None)


@pytest.mark.parametrize(("roll", "rolls"), [(12, []), (11, ["7D", "3D"])])
def test_a_flyer_without_power_lands_or_falls(roll, rolls):
    t = duel(b={"type": FLYER, "altitude": 40}).declare(1).do("fire", "b", dice=[12, 20, 7, 1, roll])
    assert (t.rolls[5:7], t["b"].altitude) == (rolls, 0)


def test_a_doomed_vehicle_can_be_set_down():
    t = duel(enemies=[{"id": "c", "type": BIKE, "at": [X, Y + 900]}]).declare(1)
    assert t.offer("set-down") is None
    t.do("fire", "b", dice=[12, 20, 7, 3, 2]).until("b").declare(1).do("set-down", dice=[12])
    assert (t["b"].out, t["b"].pilot.wound.key) == ("abandoned", "healthy")


@pytest.mark.parametrize(
    ("move", "lost", "top"),
    [
        (200, 0, "all-out · 576"),
        (350, 0, "all-out · 1,000"),
        (350, 1, "high speed · 500"),
        (350, 2, "cruising · 250"),
        (350, 3, "cautious · 125"),
    ],
)
def test_44_45_the_card_gives_the_top_speed_in_kmh(move, lost, top):
    t = duel(a={"type": armed(move=move)}).set("a", lost_moves=lost)
    assert ("Top speed", f"{top} km/h") in [row[:2] for row in t.rules.card(t.state, "a").rows]


def test_range_bands_are_shadowed_only_by_what_is_taller_than_the_vehicle():
    t = duel(a={"type": "snowspeeder", "altitude": 50})
    assert t.rules.guides(t.state, t.action("fire"))[0].height == 51.4


def test_a_steep_climb_needs_a_roll_and_an_action_even_when_cautious():
    t = duel(a={"type": "snowspeeder", "speed": "cautious"}).declare(0, 0)
    assert t.refusal("move", path=east(20), altitude=100) == "extreme climb takes an action"
    t = duel(a={"type": "snowspeeder", "speed": "cautious"}).declare(1, 0)
    assert t.rows("move", path=east(20), altitude=100)["To reach"] == "18"
