"""Many battles between bots, on every core."""

import gc
import math
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from statistics import median
from typing import NamedTuple, Self

from battlemap import GC_THRESHOLD
from battlemap.battle.battle import Battle, Scenario
from battlemap.bots import play_out
from battlemap.rules.missions.progress import is_beaten

MAX_GAMES = 1_000_000
_Z = 1.959964  # for 95% confidence


class Outcome(NamedTuple):
    winner: str | None
    rounds: int
    survivors: tuple[str, ...]


@dataclass
class Tally:
    games: int = 0
    wins: Counter[str | None] = field(default_factory=Counter)  # None counts the draws
    rounds: Counter[int] = field(default_factory=Counter)
    survivals: Counter[str] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.wins[outcome.winner] += 1
        self.rounds[outcome.rounds] += 1
        self.survivals.update(outcome.survivors)

    def share(self, count: int) -> float:
        return count / self.games if self.games else 0.0

    def interval(self, count: int) -> tuple[float, float]:
        """Wilson's 95% confidence interval, which stays sound near 0 and 1."""
        if not self.games:
            return 0.0, 1.0
        middle = (count + _Z**2 / 2) / (self.games + _Z**2)
        spread = _Z * math.sqrt(count * (1 - self.share(count)) + _Z**2 / 4) / (self.games + _Z**2)
        return max(0.0, middle - spread), min(1.0, middle + spread)

    @property
    def typical_rounds(self) -> float:
        return median(self.rounds.elements()) if self.games else 0


def play_game(scenario: Scenario, seed: int) -> Outcome:
    battle = Battle(scenario, seed)
    for _ in play_out(battle):
        pass
    state = battle.state
    survivors = tuple(vehicle.id for vehicle in state.forces() if not is_beaten(vehicle))
    return Outcome(state.result.winner if state.result else None, state.round, survivors)


_scenario: list[Scenario] = []  # a worker's own


def _start_worker(scenario: Scenario) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    _scenario.append(scenario)


def _play(seed: int) -> Outcome:
    return play_game(_scenario[0], seed)


class Simulation:
    """Game n always has the same seed and is counted in its turn, so the cores cannot change the result."""

    def __init__(self, scenario: Scenario, players: Mapping[str, str], games: int, seed: int, cores: int = 0) -> None:
        self.games, self.tally = games, Tally()
        fresh = replace(scenario, players=players, picture=b"")
        workers = min(games, cores or os.cpu_count() or 1)
        self._pool = multiprocessing.get_context("spawn").Pool(workers, _start_worker, (fresh,))
        self._outcomes = self._pool.imap(_play, range(seed * MAX_GAMES, seed * MAX_GAMES + games))

    @property
    def is_finished(self) -> bool:
        return self.tally.games == self.games

    def collect(self, wait: float = 0.0) -> None:
        """Count the games that have ended, waiting at most so many seconds for the first."""
        while not self.is_finished:
            try:
                self.tally.add(self._outcomes.next(wait))
            except multiprocessing.TimeoutError:
                return
            wait = 0.0

    def close(self) -> None:
        self._pool.terminate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
