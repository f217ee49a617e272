"""The log's entries played out one after another. The map shows the state as of the last one finished."""

import math
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from battlemap.board.geometry import Pose, bearing, turn_between
from battlemap.rules.events import Contact, Damaged, Declared, DiceRolled, Event, Moved, Reasoned, RoundBegan, Shot
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState

CAPTION_SECONDS = 1.5
_ROLLS_KEPT = 2


class Caption(NamedTuple):
    event: Event
    born: float


def _seconds(entry: Entry) -> float:
    match entry.event:
        case Moved(spin=True):
            return 0.8
        case Moved(path=path):
            return 0.3 + 2.2 * min(0.5, path.length / max(entry.state.board.size))
        case Shot():
            return 0.55
        case Contact():
            return 0.5
        case Damaged(severity=severity):
            return 0.35 + 0.65 * severity
        case DiceRolled():
            return 0.22
        case RoundBegan():
            return 0.15
    return 0.3 if entry.event.caption else 0.0


class Playback:
    def __init__(self, state: AnyState) -> None:
        self.state = state
        self.log: list[Entry] = []  # those with words
        self.rolls: deque[DiceRolled] = deque(maxlen=_ROLLS_KEPT)
        self.captions: list[Caption] = []
        self.last_move: Moved | None = None
        self.actor: str | None = None  # whose action or reaction is playing
        self.clock = 0.0
        self._queue: deque[Entry] = deque()
        self._elapsed = 0.0

    @property
    def current(self) -> Entry | None:
        return self._queue[0] if self._queue else None

    @property
    def progress(self) -> float:
        return min(1.0, self._elapsed / seconds) if self._queue and (seconds := _seconds(self._queue[0])) else 1.0

    @property
    def is_moving(self) -> bool:
        return bool(self._queue or self.captions)

    def play(self, entries: Iterable[Entry]) -> None:
        self._queue.extend(entries)

    def advance(self, seconds: float) -> None:
        self.clock += seconds
        self._elapsed += seconds
        while self._queue and self._elapsed >= (needed := _seconds(self._queue[0])):
            self._elapsed -= needed
            self._finish(self._queue.popleft())
        if not self._queue:
            self._elapsed = 0.0
        self.captions = [each for each in self.captions if self.clock - each.born < CAPTION_SECONDS]

    def skip(self) -> None:
        while self._queue:
            self._finish(self._queue.popleft())
        self._elapsed, self.captions = 0.0, []

    def _finish(self, entry: Entry) -> None:
        event, self.state = entry
        if event.text or isinstance(event, Reasoned):
            self.log.append(entry)
        if event.caption and event.vehicle:
            others = [each for each in self.captions if each.event.vehicle != event.vehicle]
            self.captions = [*others, Caption(event, self.clock)]
        if isinstance(event, Declared | Shot | Moved):
            self.actor = event.vehicle
        if isinstance(event, DiceRolled):
            self.rolls.append(event)
        elif isinstance(event, Moved) and event.path.length:
            self.last_move = event

    def poses(self) -> dict[str, Pose]:
        """Where a vehicle in mid-move is."""
        if not self._queue or not isinstance(event := self._queue[0].event, Moved) or not event.vehicle:
            return {}
        path, share = event.path, (1 - math.cos(math.pi * self.progress)) / 2
        if event.spin:
            turn = turn_between(path.heading, self._queue[0].state.vehicles[event.vehicle].pose.heading)
            return {event.vehicle: Pose(path.start.at, path.heading + (720 + turn) * share)}
        if not path.length:
            return {}
        along, look = path.length * share, path.length * 0.06
        # Looking a little ahead and behind rounds off the corners.
        heading = bearing(path.pose_at(along - look).at, path.pose_at(along + look).at)
        heading = path.heading + turn_between(path.heading, heading) * min(1.0, self.progress * 5)
        return {event.vehicle: Pose(path.pose_at(along).at, heading)}
