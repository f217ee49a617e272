"""Computer players. They see a battle only through the ruleset's contract, and never see dice to come."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from battlemap.battle.battle import Battle
from battlemap.battle.moment import ROLL_FOR_ME
from battlemap.bots import random_play, rookie, tactician
from battlemap.bots.advice import Advice, Thought, concluded
from battlemap.bots.style import STYLES
from battlemap.rules.scene import Entry
from battlemap.rules.spec import BOT_LEVELS, HUMAN
from battlemap.rules.words import pick

__all__ = ["Advice", "concluded", "line_up", "play_out", "think"]

_BOTS = {"rookie": rookie.think, "random": random_play.think}


def line_up(sides: Sequence[str], wishes: Iterable[str]) -> dict[str, str]:
    """A bot for every side, given wishes written as SIDE=LEVEL. Raises ValueError."""
    players = dict.fromkeys(sides, BOT_LEVELS[0])
    for wish in wishes:
        side, equals, level = wish.rpartition("=")
        if not equals:
            raise ValueError(f"--bot takes SIDE=LEVEL, such as {sides[0]}={BOT_LEVELS[0]}, not '{wish}'")
        players[pick("side", side, sides)] = pick("bot level", level, BOT_LEVELS)
    return players


def think(battle: Battle, level: str) -> Thought:
    """Work out the next decision, changing nothing. The same for the same seed and the same battle so far."""
    if battle.now.roll:
        return Advice(ROLL_FOR_ME)
    if level in STYLES:
        return (yield from tactician.think(STYLES[level], battle))
    rng = Random(f"{battle.cup.seed}/bot/{len(battle.history)}")
    return (yield from _BOTS[level](battle.rules, battle.now, rng))


def play_out(battle: Battle) -> Iterator[Entry]:
    """Let the bots play until the battle ends or a person must decide."""
    while (level := battle.deciding_player) and (level != HUMAN or battle.now.roll):
        yield from battle.decide(*concluded(think(battle, level)))
