"""Runs a battle at the pace of its animation: people's decisions, the bots' turns, undo and redo."""

import time
from collections.abc import Callable, Iterable

from battlemap.battle.battle import Battle
from battlemap.battle.game_master import Override, overrule
from battlemap.battle.moment import Decision, Habit, Reply
from battlemap.bots import Advice, think
from battlemap.bots.advice import Thought
from battlemap.rules.actions import Action
from battlemap.rules.questions import Choice
from battlemap.ui.animation.playback import Playback
from battlemap.ui.composer import Composer

_THINKING_SECONDS = 0.008  # in each frame
_ADVISER = "ace"


class Director:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.speed = 1.0
        self.paused = False
        self.is_held = False  # by the game master
        self.playback = Playback(battle.state)
        self.hint: Advice | None = None
        self._thought: Thought | None = None
        self._hurrying = False
        self._rewind()

    @property
    def bots_to_play(self) -> bool:
        return self.battle.deciding_side is not None and not self.battle.waits_for_human

    @property
    def _bots_may_play(self) -> bool:
        return self.bots_to_play and not self.paused and not self.is_held

    @property
    def is_busy(self) -> bool:
        return self.playback.is_moving or self.is_advising or self._bots_may_play

    @property
    def is_advising(self) -> bool:
        return self._thought is not None and self.battle.waits_for_human

    def update(self, seconds: float) -> None:
        self.playback.advance(seconds * self.speed)
        deadline = time.perf_counter() + _THINKING_SECONDS
        if self.is_advising and (hint := self._think(deadline)):
            self._show_hint(hint)
        while not self.playback.current and self._bots_may_play:
            self._thought = self._thought or think(self.battle, self.battle.deciding_player or "")
            if not (advice := self._think(deadline)):
                break
            self._play(*advice)
            if self._hurrying:
                self.playback.skip()
        self._hurrying &= self.bots_to_play
        if not self.playback.current:
            self.playback.state = self.battle.state

    def _think(self, deadline: float) -> Advice | None:
        """The clock only spreads a thought over frames. It never cuts one short."""
        try:
            while self._thought and time.perf_counter() < deadline:
                next(self._thought)
        except StopIteration as finished:
            self._thought = None
            advice: Advice = finished.value
            return advice
        return None

    @property
    def can_hint(self) -> bool:
        return self.battle.waits_for_human and not self.battle.now.roll

    def ask_for_hint(self) -> None:
        self.playback.skip()
        self._thought = think(self.battle, _ADVISER)

    def _show_hint(self, hint: Advice) -> None:
        self.hint = hint
        if self.composer and isinstance(hint.decision, Action):
            self.composer.adopt(hint.decision)

    def suggested(self, choice: Choice) -> str:
        return self.hint.decision.key if self.hint and isinstance(self.hint.decision, Reply) else choice.suggested

    def decide(self, decision: Decision) -> None:
        self.decide_all([decision])

    def decide_all(self, decisions: Iterable[Decision]) -> None:
        """A person's decisions. They never wait for the animation."""
        self.playback.skip()
        self.paused = False
        for decision in decisions:
            self._play(decision)

    def overrule(self, override: Override) -> None:
        """Raises IllegalActionError."""
        self.playback.skip()
        self.playback.play(overrule(self.battle, override))
        self._compose()

    def hand_over(self, side: str, vehicle: str | None, player: str) -> None:
        self.battle.hand_over(player, side, vehicle)
        self._compose()

    def skip(self) -> None:
        """Jump to the next thing that a person must decide."""
        self.playback.skip()
        self._hurrying, self.paused = True, False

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
        self.playback.jump(self.battle.history)
        self._compose()

    def _play(self, decision: Decision, reason: str = "") -> None:
        self.playback.play(self.battle.decide(decision, reason))
        self._compose()

    def _compose(self) -> None:
        battle, self._thought, self.hint = self.battle, None, None
        self.composer = (
            Composer(battle.rules, battle.state) if battle.waits_for_human and not battle.now.question else None
        )
