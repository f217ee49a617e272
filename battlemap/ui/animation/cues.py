"""Events set on the clock. Whatever is drawn of one depends only on its cue and the time."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from battlemap.board.geometry import Point
from battlemap.board.path import Path
from battlemap.rules.events import Blast, Contact, Damaged, DiceRolled, Event, Moved, RoundBegan, Shot
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState

CAPTION_SECONDS = 1.5
ROUND_SECONDS = 6.0
TUMBLE_SECONDS = 2.2
AIMING = 0.22  # the share of a shot's time before it leaves
_RUN_UP = 0.6


class Cue(NamedTuple):
    event: Event
    before: AnyState
    after: AnyState
    start: float
    seconds: float
    source: Point | None = None  # of a blow: where it came from
    contact: Contact | None = None  # of a move: what it ends in
    chained: bool = False  # of a move: one of many that play at once, without a stop between them

    @property
    def end(self) -> float:
        return self.start + self.seconds

    @property
    def gone(self) -> float:
        """When the last of its smoke has cleared."""
        match self.event:
            case Damaged(severity=severity):
                return self.start + (3.8 if severity == 1 else 1.9)
            case Contact():
                return self.start + TUMBLE_SECONDS
            case Shot() | Blast():
                return self.end + CAPTION_SECONDS
            case Moved():
                return max(self.end + 0.6, self.start + CAPTION_SECONDS)
        return self.start + CAPTION_SECONDS if self.event.caption else self.end

    def share(self, clock: float) -> float:
        return min(1.0, max(0.0, (clock - self.start) / self.seconds)) if self.seconds else 1.0


def seconds_of(entry: Entry) -> float:
    """How long an entry holds the stage. Smoke and captions linger while the next ones play."""
    match entry.event:
        case Moved(spin=True):
            return 1.1
        case Moved(path=path):
            return 0.45 + 1.5 * math.sqrt(min(0.5, path.length / max(entry.state.board.size)))
        case Shot(kind="missile"):
            return 0.95
        case Shot():
            return 0.65
        case Blast():
            return 0.5
        case Contact():
            return 1.3
        case Damaged(severity=severity):
            return 0.35 + 0.65 * severity
        case DiceRolled():
            return 0.16
        case RoundBegan():
            return 0.15
    return 0.3 if entry.event.caption else 0.0


def in_turn(entries: Sequence[Entry], before: AnyState, start: float, source: Point | None) -> list[Cue]:
    """A cue for each entry, one after another, and then any extra. `source` is where the last blow came from.

    A collision gives some of its time to the move before it, for the last metres in slow motion. If there is no such
    move, an extra one that goes nowhere stands in.
    """
    cues, lunges = _one_by_one(entries, before, start, source), []
    for index, crash in enumerate(cues):
        if isinstance(contact := crash.event, Contact) and contact.vehicle:
            lent, move = crash.seconds * _RUN_UP, cues[max(0, index - 1)]
            cues[index] = crash._replace(start=crash.start + lent, seconds=crash.seconds - lent)
            if isinstance(move.event, Moved) and move.event.vehicle == contact.vehicle:
                cues[index - 1] = move._replace(seconds=move.seconds + lent, contact=contact)
            else:
                stay = Moved(vehicle=contact.vehicle, path=Path.through(crash.after.vehicles[contact.vehicle].pose, ()))
                lunges.append(crash._replace(event=stay, seconds=lent, contact=contact))
    return cues + lunges


def _one_by_one(entries: Sequence[Entry], before: AnyState, start: float, source: Point | None) -> list[Cue]:
    cues: list[Cue] = []
    for entry in entries:
        cues.append(Cue(entry.event, before, entry.state, start, seconds_of(entry), source))
        before, start, source = entry.state, cues[-1].end, source_after(entry.event, source)
    return cues


def source_after(event: Event, source: Point | None) -> Point | None:
    return event.start if isinstance(event, Shot) else event.at if isinstance(event, Contact | Blast) else source


def together(entries: Sequence[Entry], before: AnyState, start: float, seconds: float) -> list[Cue]:
    """Everything but the moves keeps its order, spread evenly. Each vehicle's moves fill the whole time."""
    cues = _one_by_one(entries, before, start, None)
    weights = [isinstance(cue.event, Shot | Contact | Damaged | Blast) + 0.01 for cue in cues]
    step, at = seconds / (sum(weights) + 2), start
    for index, (cue, weight) in enumerate(zip(cues, weights)):
        cues[index] = cue._replace(start=at + step, seconds=min(cue.seconds, max(step, 0.3)))
        at += weight * step
    moves: dict[str | None, list[int]] = defaultdict(list)
    since: dict[str | None, float] = {}

    def spread(vehicle: str | None, until: float) -> None:
        at, indexes = since.get(vehicle, start), moves.pop(vehicle, [])
        pace = (until - at) / (sum(seconds_of(entries[index]) for index in indexes) or 1)
        for index in indexes:
            cues[index] = cues[index]._replace(start=at, seconds=seconds_of(entries[index]) * pace, chained=True)
            at = cues[index].end
        since[vehicle] = until

    for index, cue in enumerate(cues):
        # A vehicle must be in its place by the time that it collides or is knocked out.
        if isinstance(event := cue.event, Moved):
            moves[event.vehicle].append(index)
        elif isinstance(event, Contact):
            spread(event.vehicle, cue.start)
            spread(event.other, cue.start)
        elif event.vehicle in moves and cue.after.vehicles[event.vehicle or ""].out:
            spread(event.vehicle, cue.start)
    for vehicle in list(moves):
        spread(vehicle, start + seconds)
    return cues
