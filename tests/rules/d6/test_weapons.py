"""Special weapons, and what lies between a gun and its target."""

import pytest

from battlemap.dice import roll
from battlemap.rules.d6.tables import Difficulty
from tests.rules.d6.table import BIKE, X, Y, armed, duel, east

GRENADE = {"damage": "5D/4D/3D/2D", "blast_radius": "0-2/4/6/10", "range": "3-7/20/40"}
DOT = BIKE | {"length": 0.02, "width": 0.02}


def zone(x, **keys):
    return {"outline": [[X + x - 20, Y - 20], [X + x + 20, Y - 20], [X + x + 20, Y + 20], [X + x - 20, Y + 20]]} | keys


def firing(weapon, distance=150, b=None, **rest):
    return duel(distance, {"type": armed(weapon)}, b, **rest).declare(3)


@pytest.mark.parametrize(("metres", "damage"), [(2, "5D"), (3, "4D"), (5, "3D"), (7, "2D"), (11, None)])
def test_24_a_blast_weakens_by_steps(metres, damage):
    t = firing(GRENADE, 20, allies=[{"id": "c", "type": DOT, "at": [X + 20, Y + metres]}])
    assert t.rows("fire", "b").get("Also c") == (damage and f"{damage} against 2D")
    assert (t.plan("fire", "b").worth().risk > 0.03) == bool(damage)
    assert t.do("fire", "b", dice=[12, 5, 9]).rolls[3:4] == [damage] * bool(damage)


def test_25_a_miss_scatters():
    t = firing(GRENADE, 20, house={"difficulties": {"moderate": 14}}).do("fire", "b", dice=[11, 4, 7])
    assert next(event.at for event in t.events if hasattr(event, "radius")) == pytest.approx((X + 13, Y))
    assert t.rolls[:4] == ["4D", "1d6", "2d6", "2D"]
    assert firing(GRENADE, 20, house={"scatter": "off"}).do("fire", "b", dice=[11]).rolls == ["4D"]


def test_26_moonlight_adds_2d():
    t = firing({}, light="moonlit", house={"difficulties": {"moderate": 13}}).do("fire", "b", dice=[5, 15])
    assert not t.hit
    assert "rolls 15 against 18" in t.story


@pytest.mark.parametrize(
    ("roll", "text"), [(30, "a hits b"), (29, "the cover of"), (23, "the cover of"), (22, "misses")]
)
def test_27_darkness_and_cover_stack(roll, text):
    t = firing({}, light="moonlit", zones=[zone(150, cover="1/2")], house={"difficulties": {"moderate": 13}})
    assert text in t.do("fire", "b", dice=[10, 7, roll]).story


def test_28_what_wrecks_the_cover_gets_through():
    t = firing({"damage": "5D"}, zones=[zone(150, cover="1/2")]).do("fire", "b", dice=[7, 14, 20, 7])
    assert t.rolls[2:6] == ["5D", "2D", "4D", "2D"]


def test_29_a_called_shot_at_30_cm_adds_1d():
    assert "against 16" in firing({}).do("fire", "b", aim="small", dice=[4, 15]).story


def test_a_called_shot_picks_the_damage_but_not_from_a_larger_scale():
    t = firing({}).do("fire", "b", aim="drive", dice=[2, 14, 14, 10])
    assert (t["b"].lost_moves, len(t.rolls)) == (1, 4)
    assert "larger scale" in firing({"scale": "walker"}).refusal("fire", "b", aim="drive")


def test_only_the_thickest_smoke_on_the_line_counts():
    clouds = [zone(50, smoke="light"), zone(100, smoke="thick"), zone(300, smoke="very thick")]
    rows = firing({}, zones=clouds).rows("fire", "b")
    assert (rows["Thick smoke"], rows["To reach"]) == ("+2D", "12 + 2d6")


def test_smoke_does_not_hide_the_ground_under_it():
    t = duel(zones=[zone(0, terrain="difficult"), zone(0, smoke="light")])
    assert t.state.board.terrain_at((X, Y)) == "difficult"


def test_ammunition_runs_out_and_reloading_is_an_action():
    t = firing({"ammo": 1, "reloads": 1}).do("fire", "b", dice=[5]).until("a")
    assert t.offer("fire").refusal == "needs reloading"
    t.do("reload").until("a").do("fire", "b", dice=[5]).until("a", round=2)
    assert (t.offer("fire").refusal, t.offer("reload")) == ("no ammunition", None)


@pytest.mark.parametrize(
    ("move", "penalty"), [(99, None), (100, "+5"), (150, "+5"), (151, "+10"), (250, "+15"), (251, "+20")]
)
def test_missiles_against_fast_targets(move, penalty):
    t = firing({"missile": True}, b={"type": BIKE | {"move": move}, "speed": "cruising"})
    assert t.rows("fire", "b").get("Fast target") == penalty


@pytest.mark.parametrize(
    ("by", "results", "out"), [(-1, 0, None), (0, 1, None), (4, 2, None), (13, 4, None), (16, 0, "controls dead")]
)
def test_ion_weapons_only_ionize(by, results, out):
    t = firing({"ion": True}).do("fire", "b", dice=[12, 8 + by, 8])
    assert (len(t["b"].ionized), t["b"].out, t["b"].damage.key) == (results, out, "none")


def test_a_weapon_has_its_own_scale_and_a_turret_its_own_arcs():
    t = duel(a={"type": "repulsortank"}).declare(0, 1, 1)
    assert t.rows("fire", "b", "Repeater")["Damage"] == "8D against 4D"
    t = duel(-150, {"type": "repulsortank"}).declare(0, 1, 1)
    assert t.refusal("fire", "b", "Repeater") == "not in the front or left or right arc"


def test_the_aat_is_thin_behind():
    def damage(heading):
        return firing({}, b={"type": "aat", "heading": heading}).rows("fire", "b")["Damage"]

    assert (damage(270), damage(90)) == ("4D+2 against 8D", "4D+2 against 4D")


def test_a_walkers_head_turns_one_arc_a_round():
    left = {"id": "c", "type": BIKE, "at": [X, Y - 300]}
    t = duel(a={"type": "at-at"}, b={"at": [X, Y + 300]}, enemies=[left]).declare(0, 1, 1)
    t.do("fire", "b", "Heavy lasers", dice=[6])
    assert (t["a"].head, t.refusal("fire", "c", "Medium blasters")) == (90, "not in the right arc")
    assert t.until("a", round=2).declare(0, 1, 1).refusal("fire", "c") == "not in the front or right arc"


def test_the_last_shot_of_a_move_is_fired_from_the_nearest_of_equal_places():
    def fired_from(actions):
        t = duel(260, {"speed": "cruising"}).declare(actions).do("move", path=east(150))
        return t.preview("fire", "b").marks[-1].start[0] - X

    assert (fired_from(2), fired_from(3)) == (150, pytest.approx(61, abs=2))


@pytest.mark.parametrize(
    ("house", "board", "row", "value"),
    [
        ({"from_behind": "on"}, {}, "From behind", "−4D"),
        ({"scale_without_dodge": "on"}, {}, "Smaller scale", "+2D"),
        ({"untrained_penalty": "on"}, {}, "Untrained", "+5"),
        ({}, {"gravity": "low"}, "Gravity, low", "−1D"),
    ],
)
def test_optional_modifiers_are_named(house, board, row, value):
    weapon = {"scale": "walker", "skill": "artillery"}
    plain, changed = (duel(a={"type": armed(weapon)}, **keys).declare(1) for keys in ({}, board | {"house": house}))
    assert (plain.rows("fire", "b").get(row), changed.rows("fire", "b")[row]) == (None, value)
    assert (changed.preview("fire", "b").chance > plain.preview("fire", "b").chance) == value.startswith("−")


def test_eased_dice_come_off_the_difficulty():
    assert "against 2:" in firing({}, house={"from_behind": "on"}).do("fire", "b", dice=[10, 5]).story


def test_a_wild_1_may_be_a_complication():
    t = firing({}, house={"wild_one": "complication"}).do("fire", "b", dice=[[2, 2, 2, 1]])
    assert "A complication for Rhen" in t.story
    assert "rolls 7 against" in t.story


def test_every_value_of_every_house_rule_can_be_set_from_the_menu():
    t = duel()
    for setting, _ in t.rules.house_rules(t.state):
        for value in setting.values:
            changed = t.rules.with_house_rule(t.state, setting.key, value.key)
            assert dict(t.rules.house_rules(changed))[setting] == value.key


def test_4_a_rolled_moderate_difficulty_is_4d_with_a_wild_die():
    t = duel(house={"rolled difficulty": "on"}).declare(1)
    assert t.rows("fire", "b")["To reach"] == "4D"
    assert (t.do("fire", "b", dice=[15, 14]).rolls, t.hit) == (["4D", "6D"], False)
    faces = iter((3, 1, 6, 5))
    assert roll(t.state.play.house.rolled(Difficulty.MODERATE), lambda _: next(faces)).total == 15


def test_blindness_is_4d_either_way_and_does_not_stack_with_from_behind():
    assert duel(a={"blind": True}).declare(1).rows("fire", "b")["To reach"] == "12 + 4d6"
    rows = duel(b={"blind": True}, house={"from behind": "on"}).declare(1).rows("fire", "b")
    assert (rows["Blind target"], rows["To reach"]) == ("−4D", "12 − 4d6")


def test_the_preview_names_what_changes_the_damage_and_the_body():
    rows = duel(b={"type": "at-st"}).declare(1).set("a", ionized=(2,)).rows("fire", "b")
    assert (rows["Damage: controls ionized"], rows["Body: scale"], rows["Damage"]) == ("−1D", "+2D", "3D+2 against 5D")


def test_the_preview_gives_the_chance_that_a_scattered_blast_still_catches_the_target():
    t = duel(80, {"type": armed({"blast_radius": 2})}, {"type": BIKE | {"length": 1, "width": 1}}).declare(1)
    assert t.rows("fire", "b")["A miss still catches it"] == "33%"
