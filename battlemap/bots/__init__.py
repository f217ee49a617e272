"""Computer players. They see a battle only through the ruleset's contract, and never see dice to come."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Decision
from battlemap.bots import random_play, rookie
from battlemap.rules.scene import Entry
from battlemap.rules.spec import BOT_LEVELS
from battlemap.rules.words import pick

_BOTS = {"rookie": rookie.decide, "random": random_play.decide}


def line_up(sides: Sequence[str], wishes: Iterable[str]) -> dict[str, str]:
    """A bot for every side, given wishes written as SIDE=LEVEL. Raises ValueError."""
    players = dict.fromkeys(sides, BOT_LEVELS[0])
    for wish in wishes:
        side, equals, level = wish.rpartition("=")
        if not equals:
            raise ValueError(f"--bot takes SIDE=LEVEL, such as {sides[0]}={BOT_LEVELS[0]}, not '{wish}'")
        players[pick("side", side, sides)] = pick("bot level", level, BOT_LEVELS)
    return players


def bot_decision(battle: Battle, level: str) -> Decision:
    """The same for the same seed and the same battle so far."""
    return _BOTS[level](battle.rules, battle.now, Random(f"{battle.cup.seed}/bot/{len(battle.history)}"))


def play_out(battle: Battle) -> Iterator[Entry]:
    """Let the bots play until the battle ends or a person must decide."""
    while (side := battle.deciding_side) and not battle.waits_for_human:
        yield from battle.decide(bot_decision(battle, battle.players[side]))
