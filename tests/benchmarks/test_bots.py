"""How well and how fast the bots play. BATTLES sets the length of a match."""

import os
import time
from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from battlemap.battle.battle import Battle
from battlemap.bots import concluded, think
from battlemap.bots.simulator import Simulation
from battlemap.files.skirmish import SIDES, fair_forces, skirmish, terrains
from battlemap.rules import RULESETS
from battlemap.rules.events import Contact, Declared
from battlemap.rules.state import WITHDRAWN

BATTLES = int(os.environ.get("BATTLES", "240"))
LONGER = {("ace", "rookie"): 4, ("ace", "veteran"): 2}  # times as long, where the result is near its target
FIRST_SEED = 80_000  # far from any that the bots were tuned on
FIGHTERS = {"d6": "snowspeeder", "saga": "tie-fighter"}
# Maps, rules and forces that no skirmish offers, and that played no part in tuning.
STRANGE = {
    "d6": (
        1,
        {"kind": "squares", "size": [60, 36], "square": 30},
        {},
        3,
        ("speeder-bike", "repulsortank", "repulsortank-heavy"),
    ),
    "saga": (0, {"size": [36, 22]}, {"fire_arcs": "on"}, 3, ("corvette", "y-wing", "tie-fighter")),
}

each_ruleset = pytest.mark.parametrize("rules", RULESETS)


def strange(rules):
    index, board, house, spacing, vehicles = STRANGE[rules]
    usual = terrains(rules)[index]
    scale = spacing / usual.spacing
    scenario = usual.scenario | {"map": usual.scenario["map"] | board, "house_rules": house}
    rocks = usual.obstacles.model_copy(update={"radius": [radius * scale for radius in usual.obstacles.radius]})
    changes = {"scenario": scenario, "spacing": spacing, "obstacles": rocks, "zones": None}
    return usual.model_copy(update=changes | {"name": "Strange", "points": dict.fromkeys(vehicles, 1)})


def mishaps(battle, side):
    """Collisions that no failed roll, ram or helpless pilot explains, stops at the edge, and needless exits."""
    was_excused = was_waiting = False
    for moment in battle.history:
        story = " ".join(f"{event.text} {event.detail}" for event, _ in moment.entries)
        excused = any(words in story for words in ("fails its move", "frozen", "pilot cannot act", "fight is lost"))
        excused |= any(isinstance(event, Declared) and event.action.name == "ram" for event, _ in moment.entries)
        # An action that stops at a question goes on in the next moment.
        excused = was_excused = excused or (was_excused and was_waiting)
        was_waiting = moment.question is not None
        for event, state in () if excused else moment.entries:
            vehicle = state.vehicles.get(event.vehicle)
            if vehicle and vehicle.side == side:
                crashed = isinstance(event, Contact) and not vehicle.out
                if crashed or "at the edge of the map" in event.text or (event.text and vehicle.out == WITHDRAWN):
                    yield event.text


def play(battle, times=None, most=10**6):
    while (level := battle.deciding_player) and len(battle.history) <= most:
        start = time.process_time()
        advice = concluded(think(battle, level))
        if times is not None:
            times.append(time.process_time() - start)
        battle.decide(*advice)
    return battle


@cache
def match(rules, first, second):
    """Equal forces on generated maps, each played from both seats."""
    grounds, tally, faults = (*terrains(rules), strange(rules)), Counter(), []
    for seed in range(FIRST_SEED, FIRST_SEED + BATTLES * LONGER.get((first, second), 1) // 2):
        terrain = grounds[seed % len(grounds)]
        force = fair_forces(terrain, Random(seed))[0]
        scenario = skirmish(rules, terrain, [force, force], seed)
        for mine, theirs in SIDES, SIDES[::-1]:
            battle = play(Battle(scenario, seed, {mine: first, theirs: second}))
            result = battle.state.result
            outcome = {mine: "won", theirs: "lost", None: "drawn"}[result.winner]
            tally.update([outcome, (terrain.name, outcome), "stalled" * result.reason.startswith("Round limit: equal")])
            faults += [f"{text} (seed {seed}, {mine})" for text in mishaps(battle, mine)]
    return tally, faults, [terrain.name for terrain in grounds]


@each_ruleset
@pytest.mark.parametrize(
    ("first", "second", "least"),
    [
        ("ace", "random", 0.95),
        ("ace", "rookie", 0.7),
        ("ace", "veteran", 0.5),
        ("veteran", "rookie", 0.5),
        ("rookie", "random", 0.5),
    ],
)
def test_the_share_of_decided_battles_won(rules, first, second, least, note):
    tally, _, grounds = match(rules, first, second)
    share = tally["won"] / (tally["won"] + tally["lost"])
    parts = ", ".join(f"{name} {tally[name, 'won']}-{tally[name, 'lost']}" for name in grounds)
    note(f"{rules}: {first} beats {second} in {share:.0%} of {tally['won'] + tally['lost']} ({parts})")
    assert share > least if least == 0.5 else share >= least


@each_ruleset
@pytest.mark.parametrize(("first", "second"), [("ace", "veteran"), ("ace", "rookie"), ("veteran", "rookie")])
def test_few_battles_stall_and_nobody_crashes_or_leaves_without_cause(rules, first, second, note):
    tally, faults, _ = match(rules, first, second)
    played = tally["won"] + tally["lost"] + tally["drawn"]
    note(f"{rules}: {first} against {second}, {tally['stalled']} of {played} stalled, mishaps: {faults or 'none'}")
    assert tally["stalled"] < played / 10
    assert not faults


def crowd(rules, number, seed):
    """So many a side, in ranks that start as far apart as in a skirmish."""
    usual = terrains(rules)[0]
    width, height = map(int, usual.scenario["map"]["size"])
    size = [width, max(height, round(number * usual.spacing / 1.6))]
    terrain = usual.model_copy(update={"scenario": usual.scenario | {"map": usual.scenario["map"] | {"size": size}}})
    return skirmish(rules, terrain, [{FIGHTERS[rules]: number}] * 2, seed)


@each_ruleset
def test_an_ace_decides_at_once_however_large_the_battle(rules, note):
    aces, few, many = dict.fromkeys(SIDES, "ace"), [], []
    for seed in range(3):
        play(Battle(crowd(rules, 6, seed), seed, aces), few)
    play(Battle(crowd(rules, 100, 0), 0, aces), many, most=1000)
    small, large = (1000 * np.percentile(times, 95) for times in (few, many))
    note(f"{rules}: an ace's decision, p95: {small:.0f} ms at 6 against 6, {large:.0f} ms at 100 against 100")
    assert small <= 100
    assert large <= 3 * small


@each_ruleset
def test_200_battles_of_three_veterans_against_three_on_two_cores(rules, note):
    def spent():
        return sum(os.times()[:4])

    start, cpu = time.perf_counter(), spent()
    with Simulation(crowd(rules, 3, 0), dict.fromkeys(SIDES, "veteran"), 200, 0, cores=2) as simulation:
        while not simulation.is_finished:
            simulation.collect(1.0)
    seconds = time.perf_counter() - start
    note(f"{rules}: 200 battles of 3 against 3 veterans, {seconds:.0f} s on two cores ({spent() - cpu:.0f} s of CPU)")
    assert seconds <= 30
