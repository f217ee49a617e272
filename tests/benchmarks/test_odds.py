"""Exact odds with every cache empty, beside icepool."""

import pytest

from battlemap.dice import chance, odds, parse_dice
from tests.dice.oracle import icepool_chance


def forget():
    for function in vars(odds).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()


@pytest.mark.parametrize("engine", [chance, icepool_chance], ids=["battlemap", "icepool"])
@pytest.mark.parametrize("rolls", ["7D+2 6D+2", "6d10x2 70", "20D 18D+1"])
def test_cold_odds(benchmark, engine, rolls):
    benchmark.group = f"odds of {rolls.replace(' ', ' against ')}"
    dice = tuple(map(parse_dice, rolls.split()))
    benchmark.pedantic(engine, setup=lambda: forget() or (dice, {}), rounds=15)
