"""The published figures come out of the formulas, and the common mistakes do not."""

import json

import pytest
import yaml

from battlemap.cli.preview import preview
from battlemap.rules.saga import figures
from battlemap.rules.saga.figures import total
from tests.rules.saga.table import FIGHTER, FIRE, d20, duel, fighter

# Reflex, flat-footed, Fortitude, hit points, DR, SR, threshold, Initiative, grapple, and the first weapon's attack.
# A pilot's own weapon has the +2 for training, which the first stat blocks leave out.
PUBLISHED = {
    "x-wing": (18, 12, 26, 120, 10, 15, 46, 7, 33, 5 + 2),
    "y-wing": (16, 12, 26, 120, 10, 25, 46, 5, 33, 5 + 2),
    "tie-fighter": (15, 11, 22, 60, 10, 0, 32, 8, 24, 4 + 2),
    "tie-interceptor": (18, 11, 24, 90, 10, 0, 34, 11, 26, 5 + 2),
    "yt-1300": (12, 12, 26, 120, 15, 0, 76, -5, 36, 2),
    "at-at": (16, 16, 29, 300, 20, 0, 79, -2, 42, 7),
    "at-st": (14, 12, 20, 120, 10, 0, 30, 8, 25, 6 + 2),
    "aat": (16, 13, 23, 180, 15, 0, 33, 7, 25, 4),
    "speeder-bike": (16, 9, 14, 40, 5, 0, 19, 14, 14, 7 + 2),  # the printed Reflex is 1 short, so both are
    "x-34": (14, 10, 14, 40, 5, 0, 19, 8, 15, None),
    "corvette": (16, 12, 38, 1200, 15, 100, 138, 0, 50, 12),
    "star-destroyer": (18, 16, 56, 2100, 20, 150, 256, -2, 68, 17),
}
MISPRINTS = {
    "speeder-bike": {"reflex": -1},
    "at-at": {"grapple": -2},
    "x-34": {"grapple": 6},
    "corvette": {"grapple": -5},
    "star-destroyer": {"grapple": -10},
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_published_figures(name):
    craft = duel(name, east=5)["a"]
    assert (
        total(figures.reflex(craft)),
        total(figures.reflex(craft.doing(flat_footed=True))),
        figures.fortitude(craft),
        craft.hp,
        craft.design.damage_reduction,
        craft.sr,
        figures.threshold(craft),
        total(figures.initiative(craft)),
        total(figures.grapple(craft)),
        total(figures.attack_bonus(craft, craft.weapons[0])) if craft.weapons else None,
    ) == PUBLISHED[name]
    assert {key: gap for key, gap in craft.design.quirks._asdict().items() if gap} == MISPRINTS.get(name, {})


def test_a_star_destroyers_thirty_weapons():
    craft = duel("star-destroyer", east=5)["a"]
    bonuses = [total(figures.attack_bonus(craft, weapon)) for weapon in craft.weapons]
    assert bonuses == [17] * 10 + [13] * 10 + [7] * 10


def test_an_x_wings_reflex():
    hero = {"type": "x-wing", "crew": [{"level": 9}]}
    cases = "x-wing", {"type": "x-wing", "flat_footed": True}, {"type": "x-wing", "speed": "stopped"}, hero
    assert [duel(b=each).reflex("b") for each in cases] == [18, 12, 7, 20]


def test_printed_totals_are_kept_and_still_move():
    t = duel(fighter({"attack": 9}, reflex=21, fortitude=30, threshold=55)).set("a", step=2)
    assert (t.reflex("a"), figures.fortitude(t["a"]), figures.threshold(t["a"])) == (19, 28, 53)
    assert t.preview(FIRE, "b").roll == "1d20+7"


@pytest.mark.parametrize(("crew", "bonus"), [([], 6), ([{"name": "Ace", "pilot": 15, "initiative": 4}], 15)])
def test_size_and_dexterity_count_in_pilot_and_initiative(crew, bonus):
    craft = duel({"type": "x-wing", "crew": crew})["a"]
    assert total(figures.piloting(craft)) == total(figures.initiative(craft)) == bonus + 6 - 5


def test_each_check_uses_the_person_at_that_post():
    crew = [{"name": "Gunner Joe", "post": "gunner", "base_attack": 9}, {"post": "engineer", "mechanics": 20}]
    t = duel({"type": "y-wing", "crew": crew}).set("a", step=1)
    assert t.preview(FIRE, "b", "Ion cannons").roll == "1d20+11"
    assert t.preview(FIRE, "b", "Laser cannons").roll == "1d20+6"
    assert t.preview("reroute-power").roll == "1d20+19"


def test_dexterity_is_minus_five_at_the_bottom_of_the_track():
    assert duel(b="x-wing").set("b", step=5, out="disabled").reflex("b") == 7


def test_an_empty_post_has_a_normal_crew():
    bare = {key: value for key, value in fighter({"post": "gunner"}).items() if key != "crew_quality"}
    assert duel(bare).preview(FIRE, "b").roll == "1d20+3"


def test_the_threshold_comes_from_strength():
    assert figures.threshold(duel(fighter(strength=52))["a"]) == 10 + 21 + 20


def test_initiative_ties_go_to_the_modifier_not_to_dexterity():
    slow = {"type": "x-wing"}  # +7, with Dexterity 22; the TIE has +8, with 18
    assert duel(slow, initiative=d20(11, 10)).state.play.order == ("b", "a")


def test_level_initiative_is_rolled_off():
    assert duel(b="x-wing", initiative=d20(10, 10, 4, 4, 3, 9)).state.play.order == ("b", "a")


def test_the_penalty_against_small_targets_is_taken_once():
    t = duel("star-destroyer", east=2, enemies=[{"type": "yt-1300", "at": (2, 1)}])
    assert t.preview(FIRE, "b", "Turbolasers", guns="one").roll == "1d20-3"
    assert t.preview(FIRE, "c", "Turbolasers", guns="one").roll == "1d20+17"
    assert t.preview(FIRE, "b", "Point defense", guns="one").roll == "1d20+13"


def test_the_threshold_is_tested_after_shields_and_armor():
    target = fighter(shield_rating=20, threshold=30)
    t = duel(fighter({"family": "ion", "damage": "5d10x2"}), target).do(FIRE, "b", dice=[[15], 50])
    assert (t["b"].hp, t["b"].sr, t["b"].step) == (110, 15, 0)


def test_starting_a_dogfight_grants_no_shot():
    t = duel().do("dogfight", "b", dice=d20(20, 1))
    assert t["a"].dogfight == ("b",)
    assert t.rolls[:2] == ["1d20+2", "1d20+8"]
    assert "misses" not in t.story
    assert t["b"].hp == 60


def test_the_shortest_vehicle_file_previews_from_the_command_line(tmp_path, capsys):
    (tmp_path / "escort.yaml").write_text(yaml.dump(FIGHTER | {"rules": "saga"}))
    sides = [
        {"name": "A", "vehicles": [{"id": "a", "type": "escort.yaml", "at": [1, 1]}]},
        {"name": "B", "vehicles": [{"id": "b", "type": "tie-fighter", "at": [3, 2]}]},
    ]
    path = tmp_path / "duel.yaml"
    path.write_text(
        yaml.dump({"name": "D", "rules": "saga", "map": {"kind": "squares", "size": [9, 9]}, "sides": sides})
    )
    preview(str(path), "a", "b", as_json=True)
    answer = {"legal": True, "reason": None, "band": "medium", "roll": "1d20+2", "target": 15, "hit": 0.4}
    assert json.loads(capsys.readouterr().out) == answer
