from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlemap.battle.dice import DiceCup
from battlemap.dice import Dice, DieCode, Wild, chance, distribution, parse_dice
from tests.dice.oracle import icepool_chance

codes = st.builds(
    lambda n, pips, wild: DieCode(n, pips).pool(wild), st.integers(1, 12), st.integers(0, 4), st.sampled_from(Wild)
)
plain = st.builds(
    Dice, st.integers(0, 8), st.sampled_from([4, 6, 10, 20]), st.integers(-5, 30), st.integers(1, 5), st.none()
)


@given(codes | plain, codes | plain)
def test_odds_agree_with_icepool(first, second):
    assert chance(first, second) == pytest.approx(icepool_chance(first, second), abs=1e-9)


@pytest.mark.parametrize(("first", "second", "p"), [("7D+2", "6D+2", 0.678031), ("6d10x2", "70", 0.417627)])
def test_published_values(first, second, p):
    assert chance(parse_dice(first), parse_dice(second)) == pytest.approx(p, abs=1e-6)


def test_the_largest_pools_stay_exact():
    dice = parse_dice("100d100x20")
    tie = sum(p * p for _, p in distribution(dice))
    assert chance(dice, dice) == pytest.approx((1 + tie) / 2, abs=1e-9)


@pytest.mark.parametrize("text", ["1D+2", "4D", "3d10x2"])
def test_rolled_totals_follow_the_distribution(text):
    dice, rolls = parse_dice(text), 10_000
    seen = Counter(DiceCup(1).roll(dice, index).total for index in range(rolls))
    for total, p in distribution(dice):
        assert seen.pop(total, 0) / rolls == pytest.approx(p, abs=4 * (p / rolls) ** 0.5 + 2e-4)
    assert not seen
