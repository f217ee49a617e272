from random import Random

import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.game_master import ClearDrawings, Draw, RestartTurn, overrule, refusal
from battlemap.battle.moment import Stroke
from battlemap.battle.overrides import Add, GiveTurn, Hide, Place, Remove, SetDial, SetRuling, SkipTurn
from battlemap.board.geometry import Pose
from battlemap.data import MAPS
from battlemap.files.saves.reading import load_save
from battlemap.files.saves.writing import save_as
from battlemap.files.vehicles.loading import find_vehicle
from battlemap.rules import RULESETS
from battlemap.rules.actions import IllegalActionError
from battlemap.rules.state import Ruling
from tests.battle.duels import duel, played, step
from tests.support import story

THIRD = {"id": "third", "name": "Blue Two", "type": "at-st", "at": [40, 50]}


@pytest.fixture(params=RULESETS)
def battle(request):
    battle = Battle(duel(request.param, THIRD), 1)
    while battle.now.question:
        step(battle)
    return battle


def acting(battle):
    return battle.rules.turn(battle.state).vehicle


def spot(battle, x, y, heading=0):
    return Pose((battle.state.board.size[0] * x, battle.state.board.size[1] * y), heading)


def any_override(battle, rng):
    vehicle = rng.choice(list(battle.state.vehicles))
    pose = spot(battle, rng.uniform(0.3, 0.7), rng.uniform(0.3, 0.7), rng.uniform(0, 360))
    dials = battle.rules.referee.dials(battle.state, vehicle)
    kind = find_vehicle(rng.choice(["snowspeeder", "at-st"]), battle.rules, MAPS)
    return rng.choice(
        [
            Place(vehicle, pose),
            Add(rng.choice(battle.state.sides), kind, pose, rng.random() < 0.5),
            Hide(vehicle, rng.random() < 0.5),
            Remove(vehicle),
            *(
                SetDial(vehicle, dial.key, rng.choice(dial.values).key)
                for dial, _ in rng.sample(dials, min(2, len(dials)))
            ),
            SetRuling(Ruling("Glare", rng.randint(-3, 3), rng.choice([None, 12]), rng.random() < 0.3)),
            GiveTurn(vehicle),
            SkipTurn(),
            RestartTurn(),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_any_override_at_any_time_is_refused_or_is_one_logged_step_that_saves_and_undoes(battle, seed, tmp_path):
    rng, made = Random(seed), set()
    battle.use_real_dice(battle.state.sides[:seed])
    save_as(battle, tmp_path / "a").follow()
    for _ in range(50):
        before, override = battle.now, any_override(battle, rng)
        try:
            entries = overrule(battle, override)
        except IllegalActionError:
            assert battle.now is before
        else:
            made.add(type(override))
            assert entries[0].event.text.startswith("The game master ")
            battle.undo()
            assert battle.now is before
            battle.redo()
        played(battle, 1, "random")
    assert len(made) >= 5
    assert load_save(tmp_path / "a").battle.history == battle.history


def test_a_vehicle_is_placed_on_the_map_and_on_squares_in_line_with_them(battle):
    overrule(battle, Place("red", spot(battle, 2, 0.2504, 100)))
    red, board = battle.state.vehicles["red"], battle.state.board
    if board.grid:
        width, height = red.footprint
        assert (red.at[0] + width / 2, (red.at[1] - height / 2) % 1, red.pose.heading) == (board.size[0], 0, 90)
    else:
        assert red.pose == spot(battle, 1, 0.2504, 100)


def test_an_added_vehicle_has_a_name_of_its_own_and_gets_turns(battle):
    kind = find_vehicle("snowspeeder", battle.rules, MAPS)
    for x in 0.2, 0.3:
        overrule(battle, Add("Red", kind, spot(battle, x, 0.2), hidden=True))
    *_, first, second = battle.state.vehicles.values()
    assert (second.name, second.side, second.hidden) == (f"{first.name} 2", "Red", True)
    assert any(getattr(decision, "vehicle", "") == second.id for decision in played(battle, 80).decisions)


def test_removing_the_last_enemy_ends_the_battle_and_bringing_it_back_reopens_it(battle):
    overrule(battle, Remove("red"))
    assert battle.state.result.winner == "Blue"
    assert refusal(battle, SkipTurn()) == "the battle is over"
    overrule(battle, Place("red", spot(battle, 0.2, 0.2)))
    assert not battle.state.result
    assert any(getattr(decision, "vehicle", "") == "red" for decision in played(battle, 40).decisions)


def test_the_turn_is_given_skipped_and_restarted(battle):
    other = next(each for each in battle.state.vehicles if each != acting(battle))
    overrule(battle, GiveTurn(other))
    start = battle.state
    assert acting(battle) == other
    assert "nothing has happened" in refusal(battle, RestartTurn())
    step(battle)
    overrule(battle, RestartTurn())
    assert battle.state == start
    overrule(battle, SkipTurn())
    assert acting(battle) != other


def test_a_modifier_given_while_the_table_holds_the_dice_counts_for_that_roll(battle):
    battle.use_real_dice(battle.state.sides)
    while not (battle.now.roll and ("cannons" in battle.now.roll.label or "blaster" in battle.now.roll.label)):
        step(battle)
    before = battle.now.roll
    assert "waiting" in refusal(battle, SkipTurn())
    overrule(battle, SetRuling(Ruling("Tailwind", 2)))
    assert battle.now.roll.label == before.label
    assert battle.now.roll.dice != before.dice
    step(battle)
    assert story(battle).lower().count("tailwind") == 2
    assert not battle.state.ruling


def test_drawings_outlast_play_and_clearing_them_is_undone(battle):
    overrule(battle, Draw(Stroke(tuple((x, 1) for x in range(5000)))))
    (stroke,) = played(battle, 3).now.drawings
    assert (len(stroke.points) <= 1001, stroke.points[-1]) == (True, (4999, 1))
    overrule(battle, ClearDrawings())
    assert not battle.now.drawings
    battle.undo()
    assert battle.now.drawings == (stroke,)
