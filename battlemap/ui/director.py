"""Runs a battle at the pace of its animation: people's decisions, the bots' turns, undo and redo."""

import time
from collections.abc import Callable

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Decision, Habit
from battlemap.bots import bot_decision
from battlemap.ui.animation.playback import Playback
from battlemap.ui.composer import Composer

SPEEDS = (1.0, 2.0, 4.0, 0.5)
_HURRY_SECONDS = 0.012  # of bots' play in each frame while skipping


class Director:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.speed = SPEEDS[0]
        self.paused = False
        self._hurrying = False
        self._rewind()

    @property
    def bots_to_play(self) -> bool:
        return self.battle.deciding_side is not None and not self.battle.waits_for_human

    @property
    def is_busy(self) -> bool:
        return self.playback.is_moving or (self.bots_to_play and not self.paused)

    def update(self, seconds: float) -> None:
        self.playback.advance(seconds * self.speed)
        deadline = time.perf_counter() + _HURRY_SECONDS
        while not self.playback.current and not self.paused and self.bots_to_play and time.perf_counter() < deadline:
            side = self.battle.deciding_side or ""
            self._play(bot_decision(self.battle, self.battle.players[side]))
            if self._hurrying:
                self.playback.skip()
        self._hurrying &= self.bots_to_play
        if not self.playback.current:
            self.playback.state = self.battle.state

    def decide(self, decision: Decision) -> None:
        """A person's decision. It never waits for the animation."""
        self.playback.skip()
        self.paused = False
        self._play(decision)

    def skip(self) -> None:
        """Jump to the next thing that a person must decide."""
        self.playback.skip()
        self._hurrying, self.paused = True, False

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def toggle_pause(self) -> None:
        self.paused, self._hurrying = not self.paused, False

    def undo(self) -> None:
        self._travel(self.battle.undo)

    def redo(self) -> None:
        self._travel(self.battle.redo)

    def forget(self, habit: Habit) -> None:
        self.battle.forget(habit)

    def _travel(self, step: Callable[[], None]) -> None:
        step()
        self._rewind()
        # Or the bots would play the same step again at once.
        self.paused, self._hurrying = self.bots_to_play and self.battle.can_redo, False

    def _rewind(self) -> None:
        self.playback = Playback(self.battle.state)
        self.playback.play(self.battle.log())
        self.playback.skip()
        self.playback.state = self.battle.state
        self._compose()

    def _play(self, decision: Decision) -> None:
        self.playback.play(self.battle.decide(decision))
        self._compose()

    def _compose(self) -> None:
        battle = self.battle
        self.composer = (
            Composer(battle.rules, battle.state) if battle.waits_for_human and not battle.now.choice else None
        )
