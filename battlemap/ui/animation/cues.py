"""Events set on the clock. Whatever is drawn of one depends only on its cue and the time."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from battlemap.board.geometry import Point
from battlemap.rules.events import Blast, Contact, Damaged, DiceRolled, Event, Moved, RoundBegan, Shot
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState

CAPTION_SECONDS = 1.5
ROUND_SECONDS = 6.0
TUMBLE_SECONDS = 2.2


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
                return self.start + 1.7 + 2.3 * severity**2
            case Contact():
                return self.start + TUMBLE_SECONDS
            case Moved() | Shot() | Blast():
                return self.end + (CAPTION_SECONDS if self.event.caption else 0.8)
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
            return 0.55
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
    """One after another. `source` is where the last blow before them came from."""
    cues: list[Cue] = []
    for entry in entries:
        event = entry.event
        cues.append(Cue(event, before, entry.state, start, seconds_of(entry), source))
        before, start, source = entry.state, cues[-1].end, source_after(event, source)
    return _with_run_ups(cues)


def source_after(event: Event, source: Point | None) -> Point | None:
    return event.start if isinstance(event, Shot) else event.at if isinstance(event, Contact | Blast) else source


def _with_run_ups(cues: list[Cue]) -> list[Cue]:
    """A move that ends in a collision borrows time from it, for the last metres in slow motion."""
    for index, (move, crash) in enumerate(pairwise(cues)):
        event, contact = move.event, crash.event
        if isinstance(event, Moved) and isinstance(contact, Contact) and event.vehicle == contact.vehicle:
            borrowed = crash.seconds * 0.6
            cues[index] = move._replace(seconds=move.seconds + borrowed, contact=contact)
            cues[index + 1] = crash._replace(start=crash.start + borrowed, seconds=crash.seconds - borrowed)
    return cues


def together(entries: Sequence[Entry], before: AnyState, start: float, seconds: float) -> list[Cue]:
    """Everything but the moves keeps its order, spread evenly. Each vehicle's moves fill the whole time."""
    cues = in_turn(entries, before, start, None)
    weights = [isinstance(cue.event, Shot | Contact | Damaged | Blast) + 0.01 for cue in cues]
    step, at = seconds / (sum(weights) + 2), start
    for index, (cue, weight) in enumerate(zip(cues, weights)):
        cues[index] = cue._replace(start=at + step, seconds=min(cue.seconds, max(step, 0.3)), contact=None)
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
