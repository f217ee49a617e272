"""A battle's history cut into clips and laid along a clock."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import accumulate, groupby
from typing import NamedTuple

from propcache.api import cached_property

from battlemap.battle.moment import Moment
from battlemap.rules.actions import Action
from battlemap.rules.events import Contact, Declared, Shot
from battlemap.rules.missions.progress import is_beaten
from battlemap.rules.scene import Entry
from battlemap.rules.state import WITHDRAWN, AnyState, Vehicle
from battlemap.rules.words import spoken
from battlemap.ui.animation import cues

_SHORTEST = 0.2  # seconds, so that every action has a place on the timeline


class Clip(NamedTuple):
    """One action with its reactions, or one whole round."""

    moments: int  # how many of the battle's come before it
    before: AnyState
    entries: tuple[Entry, ...]
    after: AnyState

    @property
    def round(self) -> int:
        return self.before.round

    @property
    def action(self) -> Action | None:
        return next((event.action for event, _ in self.entries if isinstance(event, Declared)), None)

    def __str__(self) -> str:
        if not (action := self.action) or action.vehicle not in self.before.vehicles:
            return next((event.text for event, _ in self.entries if event.text), "")
        vehicles = self.before.vehicles
        target = f" → {vehicles[action.target].name}" if action.target and action.target in vehicles else ""
        return f"{vehicles[action.vehicle].name}: {spoken(action.name).lower()}{target}"


class Kind(Enum):
    HIT = "Hit"
    RAM = "Ram or crash"
    KILL = "Kill"


class Marker(NamedTuple):
    time: float
    kind: Kind
    side: str  # of the vehicle that hit, rammed or fell


def _is_kill(vehicle: Vehicle) -> bool:
    return bool(vehicle.side) and is_beaten(vehicle) and vehicle.out != WITHDRAWN


def _actions(history: Sequence[Moment]) -> Iterator[Clip]:
    """What comes before the first action, such as the roll for initiative, is not replayed."""
    rests = [index for index, moment in enumerate(history) if not moment.unfinished]
    for start, end in zip(rests, [*rests[1:], len(history) - 1]):
        if entries := tuple(entry for moment in history[start + 1 : end + 1] for entry in moment.entries):
            yield Clip(start + 1, history[start].state, entries, history[end].state)


def _rounds(actions: Iterator[Clip]) -> Iterator[Clip]:
    for _, group in groupby(actions, lambda clip: clip.round):
        clips = list(group)
        yield clips[0]._replace(entries=tuple(e for clip in clips for e in clip.entries), after=clips[-1].after)


class Reel:
    def __init__(self, history: Sequence[Moment], *, whole_rounds: bool = False) -> None:
        self.history, self.whole_rounds = list(history), whole_rounds
        self.clips = list(_rounds(_actions(self.history)) if whole_rounds else _actions(self.history))
        self.starts = list(accumulate(map(self._seconds, self.clips), initial=0.0))  # and the end of the last

    def _seconds(self, clip: Clip) -> float:
        return cues.ROUND_SECONDS if self.whole_rounds else max(_SHORTEST, sum(map(cues.seconds_of, clip.entries)))

    @property
    def seconds(self) -> float:
        return self.starts[-1]

    def index_at(self, time: float) -> int:
        """Of the clip that is playing or about to; at the very end, one past the last."""
        return max(0, bisect_right(self.starts, time) - 1)

    def moments_before(self, index: int) -> int:
        return self.clips[index].moments if index < len(self.clips) else len(self.history)

    def index_after(self, moments: int) -> int:
        """Of the clip that the battle is in after so many moments."""
        if moments >= len(self.history):
            return len(self.clips)
        return max(0, bisect_right(self.clips, moments, key=lambda clip: clip.moments) - 1)

    @cached_property
    def rounds(self) -> dict[int, range]:
        """The clips of each."""
        groups = groupby(range(len(self.clips)), lambda index: self.clips[index].round)
        return {number: range(indexes[0], indexes[-1] + 1) for number, each in groups if (indexes := list(each))}

    def turn_of(self, index: int) -> range:
        """That action with those that its vehicle took just before and after it, such as a move with a shot in it."""

        def whose(index: int) -> tuple[int, str] | None:
            action = self.clips[index].action if 0 <= index < len(self.clips) else None
            return (self.clips[index].round, action.vehicle) if action else None

        first, last = index, index
        while whose(index) and whose(first - 1) == whose(index):
            first -= 1
        while whose(index) and whose(last + 1) == whose(index):
            last += 1
        return range(first, last + 1)

    def cues_of(self, index: int) -> list[cues.Cue]:
        clip, start = self.clips[index], self.starts[index]
        if self.whole_rounds:
            return cues.together(clip.entries, clip.before, start, cues.ROUND_SECONDS)
        return cues.in_turn(clip.entries, clip.before, start, None)

    @cached_property
    def markers(self) -> list[Marker]:
        found = []
        for index in range(len(self.clips)):
            for cue in self.cues_of(index):
                event, before, after = cue.event, cue.before.vehicles, cue.after.vehicles
                side = after[event.vehicle].side if event.vehicle and event.vehicle in after else ""
                if isinstance(event, Contact):
                    found.append(Marker(cue.start, Kind.RAM, side))
                elif isinstance(event, Shot) and event.hit:
                    found.append(Marker(cue.start, Kind.HIT, side))
                if after is not before:
                    fallen = (v for v in after.values() if v.out and v.id in before and not before[v.id].out)
                    found += [Marker(cue.start, Kind.KILL, v.side) for v in fallen if _is_kill(v)]
        return found
