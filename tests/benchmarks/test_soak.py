"""Long runs of what the ordinary tests do a slice of: random battles, and random input."""

import multiprocessing
import os
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random

from battlemap.battle.battle import Battle
from battlemap.files.vehicles.library import bundled_vehicles
from battlemap.rules import RULESETS
from tests.support import bot_decision
from tests.test_conformance import MOST_DECISIONS, ask_everything, bots, mixed
from tests.ui.test_random_input import monkey_about

KINDS = list(product(RULESETS, ("bands", "squares")))
UNFIT = {"corvette", "star-destroyer", "yt-1300", "generator"}  # too large for the map, or no vehicle


def battle_of(seed):
    """One or two library vehicles a side."""
    rng, (rules, kind) = Random(seed), KINDS[seed % len(KINDS)]
    names = rng.sample(sorted(bundled_vehicles(rules).keys() - UNFIT), rng.choice([2, 2, 2, 3, 4]))
    scenario = mixed(rules, kind, names[::2], names[1::2])
    battle = Battle(scenario, seed, bots(scenario, "random"))
    while battle.deciding_side:
        assert len(battle.history) < MOST_DECISIONS
        if not battle.now.choice and rng.random() < 0.03:
            ask_everything(battle.rules, battle.state)
        battle.decide(bot_decision(battle, "random"))
    return len(battle.history)


def input_run(seed):
    with tempfile.TemporaryDirectory() as os.environ["BATTLEMAP_HOME"]:
        return monkey_about(seed, 200)


def attempt(job):
    work, seed = job
    try:
        return seed, work(seed), None
    except Exception:
        return seed, 0, traceback.format_exc(-3)


def soak(work, seeds):
    """The sum of what the work counts. Each fault is reported once, with a seed that shows it."""
    total, faults = 0, {}
    # A stray click may start the simulator, and these workers, unlike a Pool's, may have workers of their own.
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as pool:
        for seed, count, fault in pool.map(attempt, ((work, seed) for seed in seeds), chunksize=4):
            total += count
            faults.setdefault(fault, seed)
    assert not (faults.keys() - {None}), "\n".join(f"seed {seed}: {fault}" for fault, seed in faults.items() if fault)
    return total


def test_random_battles(note):
    note(f"10,000 random battles ended, after {soak(battle_of, range(10_000)):,} decisions")


def test_random_input(note):
    note(f"{soak(input_run, range(330)):,} random input events raised nothing")
