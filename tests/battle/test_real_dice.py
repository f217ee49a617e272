from itertools import product

import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.dice import DiceCup
from battlemap.battle.moment import ROLL_FOR_ME, Reply, Thrown
from battlemap.battle.real_dice import read_dice
from battlemap.dice import Rolled, Wild, parse_dice
from battlemap.files.scenarios import load_scenario
from battlemap.rules import RULESETS
from battlemap.rules.actions import IllegalActionError
from battlemap.rules.events import DiceRolled
from tests.battle.duels import duel, played, typed
from tests.support import bot_decision, story


@pytest.mark.parametrize("code", ["1D", "2D+1", "4D+2", "1d20-3", "3d6", "(2d10+1)x2"])
@pytest.mark.parametrize("wild", Wild)
def test_typing_what_the_dice_show_gives_their_total(code, wild):
    dice = parse_dice(code)
    dice = dice._replace(wild=dice.wild and wild)
    for seed in range(150):
        rolled = DiceCup(seed).roll(dice, 0)
        assert read_dice(dice, typed(rolled)).decision.rolled.total == rolled.total


def test_a_wild_one_takes_exactly_the_highest_dice_that_the_sum_allows():
    possible = {(sum(faces), max(faces)) for faces in product(range(1, 7), repeat=3)}
    tried = product(range(21), range(8))
    assert {(s, top) for s, top in tried if read_dice(parse_dice("4D"), f"{s} 1 {top}").decision} == possible


@pytest.mark.parametrize(
    ("code", "text", "is_wrong", "words"),
    [
        ("4D+2", "", False, "Leave out the +2"),
        ("4D+2", "11", False, "wild die"),
        ("4D+2", "11 6 6", False, "roll it again"),
        ("4D+2", "11 1", False, "highest"),
        ("4D+2", "19 3", True, "3 to 18"),
        ("4D+2", "11 7", True, "1 to 6"),
        ("4D+2", "11 3 2", True, "too many"),
        ("4D+2", "11+2", True, "Only numbers"),
        ("1d20+5", "23", True, "Leave out the +5"),
        ("1d20+5", "-3", True, "Only numbers"),
        ("1d20+5", "9" * 5000, True, "Only numbers"),
        ("6d10x2", "70", True, "6 to 60"),
        ("6d10x2", "3 4", False, "2 of the 6"),
    ],
)
def test_what_is_wrong_or_missing_is_said(code, text, is_wrong, words):
    reading = read_dice(parse_dice(code), text)
    assert (reading.decision, reading.is_wrong) == (None, is_wrong)
    assert words in reading.message


@pytest.mark.parametrize(
    ("code", "text", "total"), [("4D", " 11,  4 ", 15), ("4D", "18 1", 12), ("2d10", "0 3", 13), ("1d20+5", "２０", 25)]
)
def test_dice_as_people_type_them(code, text, total):
    assert read_dice(parse_dice(code), text).decision.rolled.total == total


@pytest.mark.parametrize("rules", RULESETS)
def test_a_whole_battle_on_typed_dice_is_the_battle_that_those_dice_give(rules):
    seeded = played(Battle(duel(rules), 5))
    battle = Battle(duel(rules), 99, real_dice=seeded.state.sides)
    rolls = [event.rolled for event, _ in seeded.log() if isinstance(event, DiceRolled)]
    decisions = iter(seeded.decisions)
    while not battle.state.result:
        waiting = battle.now.roll
        battle.decide(read_dice(waiting.dice, typed(rolls.pop(0))).decision if waiting else next(decisions))
    assert not rolls
    assert battle.now.rolls > 10
    assert (battle.state, story(battle)) == (seeded.state, story(seeded))


def test_a_bots_roll_waits_for_a_person_and_undo_stops_there():
    battle = Battle(load_scenario("hoth-walkers"), 1, real_dice=["Empire"])
    waiting = battle.now
    assert (waiting.roll.side, battle.waits_for_human) == ("Empire", True)
    battle.decide(ROLL_FOR_ME)
    assert battle.state == Battle(battle.scenario, 1).state
    while not battle.waits_for_human:
        battle.decide(bot_decision(battle, "rookie"))
    battle.undo()
    assert battle.now is waiting


def test_only_possible_dice_answer_a_roll():
    battle = Battle(duel("d6"), 1, real_dice=["Red"])
    dice = battle.now.roll.dice
    for decision in (Reply("yes"), Thrown(Rolled(dice, -1)), Thrown(DiceCup(1).roll(parse_dice("9D"), 0))):
        with pytest.raises(IllegalActionError):
            battle.decide(decision)
    assert len(battle.history) == 1
