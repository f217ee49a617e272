"""Initiative, declared actions and their order."""

import pytest

from tests.rules.d6.table import RHEN, SCOUT, X, Y, armed, duel, east

ACE = {"crew": [RHEN | {"operation": "4D", "gunnery": "6D"}], "type": armed({"fire_control": "0D"})}


@pytest.mark.parametrize(
    ("skill", "faces", "total"),
    [("5D", [1, 2, 5, 6, 2], 16), ("5D", [2, 4, 5, 2, 6, 6, 3], 28), ("6D", [3, 4, 2, 5, 3, 1], 12)],
)
def test_the_wild_die_explodes_on_6_and_removes_the_best_die_on_1(skill, faces, total):
    t = duel(a=ACE | {"crew": [RHEN | {"gunnery": skill}]}).declare(1).do("fire", "b", dice=[faces])
    assert f"{total} against 12" in t.story


def test_a_house_rule_lets_a_wild_1_just_add():
    t = duel(a=ACE, house={"wild_one": "adds"}).declare(1).do("fire", "b", dice=[[3, 4, 2, 5, 3, 1]])
    assert "18 against 12" in t.story


def test_pips_do_not_carry_in_a_roll():
    a = {"crew": [RHEN | {"gunnery": "4D+1"}], "type": armed({"fire_control": "2D+2"})}
    assert duel(a=a).declare(1).do("fire", "b").rolls[0] == "6D+3"


def test_the_best_perception_of_each_side_rolls_initiative_and_ties_roll_again():
    t = duel(b={"crew": [SCOUT | {"perception": "3D+1"}]}, dice=(7, 7, 5, 9))
    assert "Rebels 7 (2D), Empire 7 (3D+1); tied, then Rebels 5 (2D), Empire 9 (3D+1)" in t.story
    assert "Initiative: Empire, going last" in t.story
    assert t.acting == "a"


def test_a_side_acts_in_order_of_perception():
    keen = {"id": "c", "type": armed(), "at": [X, Y + 50], "crew": [RHEN | {"perception": "4D"}]}
    assert duel(allies=[keen]).state.play.order == ("c", "a", "b")


def test_four_actions_cost_3d_each():
    assert duel(a=ACE).declare(4).do("fire", "b", dice=[3]).rolls == ["3D"]


def test_nobody_declares_away_their_last_die():
    assert "number of actions" in duel().refusal("declare", Rhen=5)


def test_a_skill_brought_under_1d_cannot_be_used():
    assert duel().declare(4).refusal("fire", "b") == "no dice left"


def test_every_first_action_comes_before_any_second():
    t = duel(b={"type": armed(), "heading": 270}).declare(2).do("fire", "b", dice=[5])
    assert t.acting == "b"
    t.declare(1).do("fire", "a", dice=[5]).do("pass")
    assert (t.acting, t.state.round, t.state.play.this_pass) == ("a", 1, 2)


def test_a_passed_action_is_lost():
    t = duel().declare(2).do("pass").until("a")
    assert t["a"].pilot.left == 1


def test_a_gunner_pays_nothing_for_the_pilots_move():
    t = duel(300, {"type": armed({"crew": 1}), "speed": "cruising"}).declare(2, 1).do("move", path=east(150))
    assert t.do("fire", "b").rolls[0] == "7D"


@pytest.mark.parametrize(("metres", "actions", "roll"), [(100, 1, "3D"), (200, 2, "2D")])
def test_a_cautious_move_is_free_and_cruising_is_an_action(metres, actions, roll):
    t = duel(300, {"type": armed({"fire_control": "0D"}), "speed": "cruising"}).declare(actions)
    assert t.do("move", path=east(metres)).do("fire", "b").rolls[0] == roll


def test_the_larger_share_wins_at_the_round_limit():
    t = duel(scenario={"round_limit": 1}, enemies=[{"id": "c", "type": armed(), "at": [X, Y + 900]}])
    t.declare(1).do("fire", "b", dice=[20, 25, 5]).do("pass").declare(1).do("pass")
    assert t.state.result.winner == "Rebels"
