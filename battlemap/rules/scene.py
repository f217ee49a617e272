"""Where one action plays out."""

from dataclasses import replace
from typing import Any, Generic, NamedTuple

from battlemap.dice import Dice, Rolled
from battlemap.rules.display import Tone
from battlemap.rules.events import DiceRolled, Ended, Event, RoundBegan
from battlemap.rules.missions import review, victory
from battlemap.rules.questions import Roll, Steps
from battlemap.rules.state import AnyState, P, Result, State, V


class Entry(NamedTuple):
    event: Event
    state: AnyState  # just after it


class Scene(Generic[V, P]):
    """The latest state and the events so far. Change the state first, then tell of it."""

    def __init__(self, state: State[V, P]) -> None:
        self.state = state
        self.entries: list[Entry] = []

    def __getitem__(self, vehicle: str) -> V:
        return self.state.vehicles[vehicle]

    def put(self, vehicle: V) -> V:
        self.state = self.state.with_vehicle(vehicle)
        return vehicle

    def change(self, vehicle: str, /, **changes: Any) -> V:
        return self.put(self[vehicle].but(**changes))

    def set_play(self, play: P) -> None:
        self.state = self.state.but(play=play)

    def tell(self, event: Event) -> None:
        self.entries.append(Entry(event, self.state))

    def roll(self, who: V | str, label: str, dice: Dice) -> Steps[Rolled]:
        """Ask for a roll on behalf of a vehicle or a side."""
        side, name, vehicle = (who, who, None) if isinstance(who, str) else (who.side, who.name, who.id)
        if not dice.number:
            return Rolled(dice, dice.bonus * dice.times)
        label = f"{name}, {label}"
        rolled: Rolled = yield Roll(side, label, dice)
        self.tell(DiceRolled(vehicle=vehicle, label=label, rolled=rolled))
        return rolled

    def is_over(self) -> bool:
        """End the battle if a mission is complete or only one side is left."""
        if not self.state.result:
            self._apply(review.arrivals(self.state))
            if result := victory.decided(self.state):
                self._end(result)
        return self.state.result is not None

    def next_round(self) -> bool:
        """Begin a round, unless the battle is over or has reached its limit."""
        if self.state.round and not self.is_over():
            self._apply(review.holdings(self.state))
        if self.is_over():
            return False
        if self.state.round >= self.state.round_limit:
            self._end(victory.on_points(self.state))
            return False
        self.state = replace(self.state, round=self.state.round + 1)
        self.tell(RoundBegan(text=f"Round {self.state.round}", tone=Tone.MUTED))
        self._apply(review.reinforcements(self.state))
        return True

    def _apply(self, changes: review.Changes) -> None:
        for self.state, event in changes:
            self.tell(event)

    def _end(self, result: Result) -> None:
        self.state = replace(self.state, result=result)
        text = f"Victory: {result.winner}" if result.winner else "A draw"
        self.tell(Ended(text=text, detail=result.reason, tone=Tone.GOOD))
