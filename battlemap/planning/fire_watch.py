"""Incoming fire for a run that keeps changing, worked out a few enemies at a time."""

from collections.abc import Iterator
from itertools import chain, islice

from battlemap.planning.danger import Incoming, likeliest_first
from battlemap.planning.run import Run

_AT_A_TIME = 6


class FireWatch:
    """`shots` are always exact for some recent run, and catch up as soon as the run holds still."""

    def __init__(self) -> None:
        self.shots: tuple[Incoming, ...] = ()
        self.is_behind = False
        self._known: Run | None = None
        self._survey: tuple[Run, Iterator[list[Incoming]], list[Incoming]] | None = None

    def follow(self, run: Run | None, *, hurried: bool) -> None:
        if not run or not hurried or not self._known:
            self.shots, self._known, self._survey = run.incoming if run else (), run, None
        elif run is not self._known:
            surveyed, enemies, found = self._survey = self._survey or (run, run.shots_at_the_end(), [])
            batch = list(islice(enemies, _AT_A_TIME))
            found.extend(chain.from_iterable(batch))
            if len(batch) < _AT_A_TIME:
                self.shots, self._known, self._survey = likeliest_first(found), surveyed, None
        self.is_behind = run is not self._known
