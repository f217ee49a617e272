from collections.abc import Mapping, Sequence
from dataclasses import dataclass, is_dataclass, replace
from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import pytest
from PIL import Image

from battlemap.battle.battle import Battle
from battlemap.battle.game_master import Draw, overrule
from battlemap.battle.moment import Moment, Reply, Stroke
from battlemap.files.saves.codec import Decoder, encode
from battlemap.files.saves.reading import load_save
from battlemap.files.saves.writing import save_as
from battlemap.files.scenarios import bundled, load_scenario
from battlemap.rules import RULESETS, ruleset
from tests.battle.duels import duel, played, step
from tests.files.saves.samples import FOLDER
from tests.support import story


def everything(battle):
    return battle.scenario, battle.history, battle.undone, battle.players, battle.stand_ins, battle.cup


@pytest.mark.parametrize("name", bundled())
def test_every_state_and_event_of_a_random_battle_comes_back(name, tmp_path):
    battle = Battle(load_scenario(name), 1)
    save_as(battle, tmp_path / "a").follow()
    played(battle, 12, "random")
    saved = load_save(tmp_path / "a")
    assert not saved.damage
    assert everything(saved.battle) == everything(battle)


@pytest.mark.parametrize("real_dice", [(), ("Red",)])
@pytest.mark.parametrize("rules", RULESETS)
def test_a_battle_reopened_at_every_step_goes_on_as_one_that_never_was(rules, real_dice, tmp_path):
    battle = Battle(duel(rules), 4, real_dice=real_dice)
    save_as(battle, tmp_path / "a").follow()
    while not battle.state.result and len(battle.history) < 22:
        reopened = load_save(tmp_path / "a").battle
        assert step(reopened, "random") == step(battle, "random")
        assert reopened.now == battle.now
    assert len(battle.history) > 10


def test_a_save_holds_undo_redo_seats_habits_and_the_picture(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "map.png")
    scenario = replace(duel("d6", notes="Secret", guide={"move": "Go"}), picture=(tmp_path / "map.png").read_bytes())
    battle = Battle(scenario, 2, {"Blue": "human"})
    save_as(battle, tmp_path / "a").follow()
    while not battle.now.habits:
        choice = battle.now.choice
        battle.decide(Reply(choice.options[-1].key, remember=True)) if choice else step(battle)
    changes = [
        lambda: overrule(battle, Draw(Stroke(((0, 0), (3.5, 4))))),
        lambda: overrule(battle, Draw(Stroke(((9, 9),)))),
        lambda: battle.hand_over("random", "Red", "red"),
        lambda: battle.use_real_dice(["Blue"]),
        *[battle.undo] * 3,
        battle.redo,
        lambda: step(battle),
        battle.undo,
    ]
    for change in changes:
        before = (tmp_path / "a").read_bytes()
        change()
        assert (tmp_path / "a").read_bytes().startswith(before)
        assert everything(load_save(tmp_path / "a").battle) == everything(battle)
    save_as(battle, tmp_path / "b")
    assert everything(load_save(tmp_path / "b").battle) == everything(battle)


def test_opening_a_save_plays_no_rule(tmp_path, monkeypatch):
    battle = played(Battle(duel("d6"), 1))
    save_as(battle, tmp_path / "a")
    for rule in ("plan", "proceed"):
        monkeypatch.setattr(type(battle.rules), rule, None)
    assert load_save(tmp_path / "a").battle.history == battle.history


def test_a_question_whose_rule_has_changed_is_asked_afresh():
    battle = Battle(duel("d6"), 1, real_dice=["Red", "Blue"])
    first = battle.now
    battle.history[-1] = replace(first, unfinished=replace(first.unfinished, answers=("no longer asked",)))
    step(battle)
    assert battle.now.roll == first.roll


def test_reopened_states_share_what_has_not_changed(tmp_path):
    save_as(played(Battle(duel("d6"), 1)), tmp_path / "a")
    states = [entry.state for entry in load_save(tmp_path / "a").battle.log()]
    assert len({id(state.board) for state in states}) == len({id(state.vehicles["red"].hull) for state in states}) == 1


@pytest.mark.parametrize("rules", RULESETS)
def test_every_field_that_a_battle_could_hold_is_of_a_type_that_saves_read(rules):
    """Also those that no bundled scenario happens to fill."""
    vehicle, play = get_args(get_type_hints(ruleset(rules).set_up)["return"])
    waiting, seen, leaves = [Moment, vehicle, play], set(), set()
    while waiting:
        hint = waiting.pop()
        kind = get_origin(hint) or hint
        if hint in seen or kind is Literal or isinstance(hint, TypeVar) or hint is ...:
            continue
        seen.add(hint)
        if is_dataclass(kind) or hasattr(kind, "_fields"):
            waiting += [*get_type_hints(kind).values(), *kind.__subclasses__()]
        elif kind in (tuple, frozenset, dict, Mapping, Sequence, Union, UnionType):
            waiting += get_args(hint)
        elif not (isinstance(kind, type) and issubclass(kind, Enum)):
            leaves.add(kind)
    assert {int, str} <= leaves <= {int, str, float, bool, bytes, Fraction, NoneType}


def test_what_a_save_cannot_hold_is_reported_and_the_battle_goes_on(tmp_path):
    battle = Battle(duel("d6"), 1)
    journal = save_as(battle, tmp_path / "a")
    journal.follow()
    battle.push(replace(battle.now, rolls=1j))
    assert "cannot hold a complex" in str(journal.problem)
    assert load_save(tmp_path / "a").battle.history == battle.history[:1]


def test_a_class_may_move_and_gain_and_lose_fields():
    def version(module, **fields):
        body = {"__annotations__": dict.fromkeys(fields, int), "__module__": module, **fields}
        return dataclass(frozen=True)(type("Gauge", (), body))

    old, new = version("battlemap.rules", kept=1, dropped=1), version("battlemap.board", kept=1, gained=7)
    assert Decoder({}).decode(new, encode(old(kept=5))) == new(kept=5, gained=7)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.battle")), ids=lambda path: path.stem)
def test_a_kept_save_opens_as_it_was_and_plays_on(path):
    saved = load_save(path)
    battle = saved.battle
    assert not saved.damage
    assert story(battle) + "\n" == path.with_suffix(".txt").read_text(encoding="utf-8")
    assert all((battle.now.roll, battle.now.drawings, battle.can_redo, battle.can_undo))
    assert played(battle).state.result
