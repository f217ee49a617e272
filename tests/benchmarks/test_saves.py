"""Saving, undoing and opening cost the same for each action however long the battle is."""

import gc
import time
import tracemalloc
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Moment
from battlemap.files.saves.autosave import Autosave
from battlemap.files.saves.reading import load_save
from battlemap.files.saves.shelf import named_save, shelf
from battlemap.files.saves.writing import save_as
from battlemap.rules import RULESETS
from tests.battle.duels import duel, step
from tests.files.saves.killing import killed_and_reopened
from tests.ui.player import Player

FRAME = 1 / 60
LONG = 2000


def lengthen(battle, length):
    """Random play, but whenever a vehicle is lost both begin again."""
    while len(battle.history) < length:
        step(battle, "random")
        if any(each.out for each in battle.state.vehicles.values()) or battle.state.result:
            battle.history[-1] = Moment(battle.history[0].state, battle.now.entries[:1], rolls=battle.now.rolls)
    return battle


@cache
def long_battle(rules):
    scenario = duel(rules, round_limit=1000)
    battle = Battle(scenario, 1, dict.fromkeys(scenario.players, "human"))
    while battle.now.choice:
        step(battle)
    return lengthen(Battle(scenario, 1, battle.players, history=[battle.now]), LONG + 50)


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(note, what, early, late):
    note(f"{what}: {early * 1000:.3f} ms at action 20, {late * 1000:.3f} ms at {LONG:,} ({late / early:.2f}x)")
    assert late < min(2 * early, FRAME)


@pytest.mark.parametrize("rules", RULESETS)
def test_autosave(rules, note):
    """The same forty steps are saved after a short and after a long history."""
    whole = long_battle(rules)

    def cost(length):
        battle = whole.branch(length)
        Autosave(battle).sync()
        return median(seconds(lambda m=moment: battle.push(replace(m))) for moment in whole.history[20:60])

    compare(note, f"autosave, {rules}", cost(20), cost(LONG))


@pytest.mark.parametrize("rules", RULESETS)
def test_undo(rules, note):
    """From the key to the finished 1080p frame, with its autosave. The last steps are the same in both."""
    whole = long_battle(rules)

    def cost(length):
        battle = whole.branch(length - 10)
        battle.history += map(replace, whole.history[10:20])
        player = Player(size=(1920, 1080))
        player.app.open_battle(battle)
        player.send()
        times = []
        for _ in range(30):
            times.append(seconds(lambda: player.press("z")))
            assert battle.can_redo
            player.press("y")
        return median(times)

    compare(note, f"undo and its frame, {rules}", cost(20), cost(LONG))


@pytest.mark.parametrize("rules", RULESETS)
def test_can_undo_with_no_stop_to_find(rules, note):
    def cost(length):
        battle = long_battle(rules).branch(length)
        battle.players = {"Red": "rookie", "Blue": "rookie", "Onlookers": "human"}
        assert not battle.can_undo
        return min(seconds(lambda: [battle.can_undo for _ in range(1000)]) for _ in range(5))

    compare(note, f"1,000 can_undo, {rules}", cost(20), cost(LONG))


@pytest.mark.parametrize("rules", RULESETS)
def test_opening(rules, note):
    paths = [save_as(long_battle(rules).branch(n), named_save(str(n))).path for n in (LONG // 10, LONG)]
    gc.collect()
    short, long = (min(seconds(lambda p=path: load_save(p)) for _ in range(5)) for path in paths)
    sizes, listing = [path.stat().st_size for path in paths], seconds(shelf)
    note(
        f"opening, {rules}: {short * 1000:.0f} ms for {sizes[0] // 1000} kB, {long * 1000:.0f} ms for "
        f"{sizes[1] // 1000} kB ({long / short:.1f}x); listing both {listing * 1000:.1f} ms"
    )
    assert long / short < 1.2 * sizes[1] / sizes[0]


@pytest.mark.parametrize("rules", RULESETS)
def test_memory(rules, note):
    """Undo keeps every step, so what stays flat is the cost of each."""
    battle, kept = long_battle(rules).branch(1), []
    Autosave(battle)
    tracemalloc.start()
    for length in 200, 1100, LONG:
        lengthen(battle, length)
        gc.collect()
        kept.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    first, second = ((after - before) / 900 for before, after in pairwise(kept))
    note(f"memory, {rules}: {first / 1000:.1f} then {second / 1000:.1f} kB an action; {kept[-1] / 1e6:.1f} MB in all")
    assert second < 1.25 * first


def test_killed_at_a_hundred_random_moments(note):
    behind = [killed_and_reopened(seed) for seed in range(100)]
    note(f"killed 100 times: {behind.count(1)} reopened one action behind, {sum(n < 1 for n in behind)} none")
    assert max(behind) <= 1
