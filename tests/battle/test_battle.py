import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.dice import DiceCup, ImpossibleRollError
from battlemap.battle.moment import Reply
from battlemap.bots import play_out
from battlemap.dice import parse_dice
from battlemap.files.scenarios import load_scenario
from battlemap.rules.actions import Action, IllegalActionError
from tests.support import bot_decision


def against_the_computer(decisions):
    battle = Battle(load_scenario("hoth-walkers"), 2)
    list(play_out(battle))
    stops = []
    for _ in range(decisions):
        stops.append(battle.now)
        battle.decide(bot_decision(battle, "rookie"))
        list(play_out(battle))
    return battle, stops


def test_undo_goes_back_over_the_computer_to_each_decision_of_the_person():
    battle, stops = against_the_computer(25)
    end = battle.now
    for stop in reversed(stops):
        battle.undo()
        assert battle.now is stop
    assert not battle.can_undo
    for _ in stops:
        battle.redo()
    assert battle.now is end


def test_a_new_decision_drops_what_was_undone():
    battle, _ = against_the_computer(3)
    battle.undo()
    battle.decide(bot_decision(battle, "rookie"))
    assert not battle.can_redo


@pytest.mark.parametrize("decision", [Action("fly", "rogue-1"), Action("pass", "nobody"), Reply("maybe")])
def test_a_refused_decision_changes_nothing(decision):
    battle, _ = against_the_computer(1)
    before = list(battle.history)
    with pytest.raises(IllegalActionError):
        battle.decide(decision)
    assert battle.history == before


@pytest.mark.parametrize("given", [1, 13, (1,), (1, 7), (1, 2, 3)])
def test_given_dice_must_be_possible(given):
    with pytest.raises(ImpossibleRollError):
        DiceCup(0, (given,)).roll(parse_dice("2d6"), 0)
