"""What a game master may overrule that only a ruleset understands."""

from typing import Any, Protocol

from battlemap.rules.actions import Setting
from battlemap.rules.scene import Scene
from battlemap.rules.state import P, State, V


class Referee(Protocol[V, P]):
    """Each of these is used between actions. `settle` and then the ruleset's `proceed` follow every change."""

    def muster(self, state: State[V, P], side: str, placement: Any) -> V:
        """A vehicle that is not on the map yet, from a validated placement. Raises MisfitError."""

    def dials(self, state: State[V, P], vehicle: str) -> tuple[tuple[Setting, str], ...]:
        """Its damage, its speed and its crew's health, each with its present value."""

    def with_dial(self, state: State[V, P], vehicle: str, key: str, value: str) -> State[V, P]: ...

    def with_turn(self, state: State[V, P], vehicle: str) -> State[V, P]:
        """That vehicle acts now, and the one that it displaces loses nothing."""

    def without_turn(self, state: State[V, P]) -> State[V, P]:
        """The acting vehicle does nothing more this round."""

    def settle(self, scene: Scene[V, P]) -> None:
        """Let go of whatever no longer holds, now that vehicles have been moved, turned, added or removed."""
