"""A battle's history, with undo and redo."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import randrange
from typing import Any

from battlemap.battle.dice import DiceCup, Given
from battlemap.battle.moment import Decision, Habit, Moment, advance, opening
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.scene import Entry
from battlemap.rules.spec import HUMAN
from battlemap.rules.state import AnyState


@dataclass(frozen=True)
class Scenario:
    name: str
    description: str
    rules: Ruleset[Any, Any]
    state: AnyState
    players: Mapping[str, str]  # by side: human, or a bot level


def fresh_seed() -> int:
    return randrange(1_000_000)


class Battle:
    def __init__(
        self, scenario: Scenario, seed: int, players: Mapping[str, str] | None = None, dice: tuple[Given, ...] = ()
    ) -> None:
        """`dice` are results to use, in order, before the seeded ones."""
        self.scenario = scenario
        self.rules = scenario.rules
        self.players = {**scenario.players, **(players or {})}
        self.cup = DiceCup(seed, dice)
        self.history = [opening(self.rules, scenario.state, self.cup)]
        self._undone: list[Moment] = []

    @property
    def now(self) -> Moment:
        return self.history[-1]

    @property
    def state(self) -> AnyState:
        return self.now.state

    @property
    def deciding_side(self) -> str | None:
        """Whose decision it is; None once the battle is over."""
        return self._side_at(self.now)

    @property
    def waits_for_human(self) -> bool:
        return self._is_human(self.now)

    def decide(self, decision: Decision) -> tuple[Entry, ...]:
        """Play on to the next decision. Raises IllegalActionError and changes nothing if the rules refuse."""
        self._push(advance(self.rules, self.now, decision, self.cup))
        return self.now.entries

    def forget(self, habit: Habit) -> None:
        """Take back a standing answer, so that its question is asked again."""
        kept = {each: answer for each, answer in self.now.habits.items() if each != habit}
        self._push(replace(self.now, entries=(), habits=kept))

    def log(self) -> Iterator[Entry]:
        return (entry for moment in self.history for entry in moment.entries)

    @property
    def can_undo(self) -> bool:
        return self._undo_index() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Go back to a person's last decision; with only bots playing, one step."""
        index = self._undo_index()
        while index is not None and len(self.history) > index + 1:
            self._undone.append(self.history.pop())

    def redo(self) -> None:
        while self._undone:
            self.history.append(self._undone.pop())
            if self._is_stop(self.now):
                break

    def _push(self, moment: Moment) -> None:
        self.history.append(moment)
        self._undone.clear()

    def _undo_index(self) -> int | None:
        return next((i for i in range(len(self.history) - 2, -1, -1) if self._is_stop(self.history[i])), None)

    def _is_stop(self, moment: Moment) -> bool:
        return HUMAN not in self.players.values() or self._is_human(moment)

    def _is_human(self, moment: Moment) -> bool:
        side = self._side_at(moment)
        return side is not None and self.players[side] == HUMAN

    def _side_at(self, moment: Moment) -> str | None:
        if moment.state.result:
            return None
        if moment.choice:
            return moment.choice.side
        side: str = moment.state.vehicles[self.rules.turn(moment.state).vehicle].side
        return side
