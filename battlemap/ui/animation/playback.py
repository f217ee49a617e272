"""The log's entries played out over time. The map shows the state as of the last one that has landed."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from battlemap.battle.moment import Moment
from battlemap.board.geometry import Point, Pose
from battlemap.rules.events import Damaged, Declared, DiceRolled, Moved, Reasoned, Shot
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState
from battlemap.ui.animation import cues, motion, sounds
from battlemap.ui.animation.cues import ROUND_SECONDS, Cue

_ROLLS_KEPT = 2
_RECALLED = 400  # entries read again after a jump
_FLASH = 0.12  # seconds into a blow at which its flash hides the change to the vehicle
_LATEST_SOUND = 0.25  # seconds; what is passed over faster than this is not heard
_ROUNDING = 1e-9


class _Step(NamedTuple):
    entry: Entry
    until: float
    lands: bool = True  # or else it has landed already, and is only holding the stage


def is_logged(entry: Entry) -> bool:
    return bool(entry.event.text) or isinstance(entry.event, Reasoned)


class Playback:
    def __init__(self, state: AnyState, *, reduced_motion: bool = False, volume: float = 0.0) -> None:
        self.state = state
        self.reduced_motion = reduced_motion
        self.volume = volume  # from 0 to 1
        self.log: list[Entry] = []
        self.rolls: deque[DiceRolled] = deque(maxlen=_ROLLS_KEPT)
        self.last_move: Moved | None = None
        self.actor: str | None = None  # whose action or reaction is playing
        self.clock = 0.0
        self.cues: list[Cue] = []  # those that have begun, and have not yet faded
        self._waiting: deque[Cue] = deque()
        self._steps: deque[_Step] = deque()
        self._still_at = 0.0
        self._source: Point | None = None

    @property
    def current(self) -> Entry | None:
        return self._steps[0].entry if self._steps else None

    @property
    def is_moving(self) -> bool:
        return bool(self._steps) or self.clock < self._still_at

    def play(self, entries: Iterable[Entry]) -> None:
        """One after another, once those before them are done."""
        entries = list(entries)
        timed = cues.in_turn(entries, *self._next_free(), self._source)
        for entry, cue in zip(entries, timed):
            self._source = cues.source_after(cue.event, self._source)
            is_blow = isinstance(cue.event, Damaged)
            self._steps += [_Step(entry, cue.start + _FLASH)] * is_blow + [_Step(entry, cue.end, not is_blow)]
        self._add(timed)

    def play_together(self, entries: Iterable[Entry], seconds: float = ROUND_SECONDS) -> None:
        """A round's entries, with every vehicle moving at once. Takes exactly `seconds`."""
        entries, (before, start) = list(entries), self._next_free()
        timed, due = cues.together(entries, before, start, seconds), start
        for entry, cue in zip(entries, timed):
            due = due if cue.chained else max(due, cue.start)
            self._steps.append(_Step(entry, due))
        self._steps += [_Step(last, start + seconds, lands=False) for last in entries[-1:]]
        self._add(timed)

    def advance(self, seconds: float) -> None:
        self.clock += seconds
        now = self.clock + _ROUNDING
        while self._steps and self._steps[0].until <= now:
            self._finish(self._steps.popleft())
        while self._waiting and self._waiting[0].start <= now:
            self.cues.append(cue := self._waiting.popleft())
            if self.volume and now - cue.start < _LATEST_SOUND:
                sounds.play(cue.event, self.volume)
        self.cues = [cue for cue in self.cues if cue.gone > now]

    def hold(self, seconds: float) -> None:
        """Keep the clock running for something else that moves by it, such as the camera."""
        self._still_at = max(self._still_at, self.clock + seconds)

    def skip(self) -> None:
        self._waiting.clear()
        self.advance(max(0.0, self._still_at - self.clock, self._next_free()[1] - self.clock))
        self.cues, self._still_at = [], self.clock

    def jump(self, history: Sequence[Moment]) -> None:
        """Show the last of these moments at once. It costs the same in any battle: `log` gets only the last lines."""
        self._steps.clear()
        self.skip()
        self.log, self.last_move, self.actor, self._source = [], None, None, None
        self.rolls.clear()
        newest_first = (entry for moment in reversed(history) for entry in reversed(moment.entries))
        for entry in reversed(list(islice(newest_first, _RECALLED))):
            self._finish(_Step(entry, self.clock))
            self._source = cues.source_after(entry.event, self._source)
        self.state = history[-1].state

    def poses(self) -> dict[str, Pose]:
        """Where each vehicle in mid-move is."""
        return {
            cue.event.vehicle: motion.pose_at(cue, cue.event, 1.0 if self.reduced_motion else cue.share(self.clock))
            for cue in self.cues
            if isinstance(cue.event, Moved) and cue.event.vehicle and self.clock + _ROUNDING < cue.end
        }

    def _next_free(self) -> tuple[AnyState, float]:
        return (self._steps[-1].entry.state, self._steps[-1].until) if self._steps else (self.state, self.clock)

    def _add(self, timed: list[Cue]) -> None:
        self._waiting += sorted(timed, key=lambda cue: cue.start)
        self._still_at = max([self._still_at, *(cue.gone for cue in timed)])

    def _finish(self, step: _Step) -> None:
        if not step.lands:
            return
        event, self.state = step.entry
        if is_logged(step.entry):
            self.log.append(step.entry)
        if isinstance(event, Declared | Shot | Moved):
            self.actor = event.vehicle
        if isinstance(event, DiceRolled):
            self.rolls.append(event)
        elif isinstance(event, Moved) and event.path.length:
            self.last_move = event
