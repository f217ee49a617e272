"""Everything that the screen, the bots and the commands may ask of a ruleset."""

from typing import Any, Protocol

from battlemap.rules.actions import Action, Offer, Setting, Turn, Worth
from battlemap.rules.display import Card, Mark, Order, Preview, Row
from battlemap.rules.lookout import Lookout
from battlemap.rules.questions import Steps
from battlemap.rules.referee import Referee
from battlemap.rules.scene import Scene
from battlemap.rules.state import P, State, V


class Plan(Protocol):
    """A legal action, worked out once. The odds shown, the odds weighed and the odds rolled all come from it."""

    def preview(self) -> Preview: ...

    def worth(self) -> Worth: ...

    def play(self, scene: Scene[Any, Any]) -> Steps[None]: ...


class Ruleset(Protocol[V, P]):
    name: str  # as files spell it
    title: str
    primer: tuple[tuple[str, str], ...]  # headings and paragraphs for the help screen
    # Subclasses of ScenarioSpec and VehicleSpec.
    scenario_spec: type[Any]
    vehicle_spec: type[Any]

    @property
    def lookout(self) -> Lookout[V, P]: ...

    @property
    def referee(self) -> Referee[V, P]: ...

    def set_up(self, scenario: Any) -> State[V, P]:
        """The state before the first round. Raises MisfitError."""

    def house_rules(self, state: State[V, P]) -> tuple[tuple[Setting, str], ...]:
        """What the start menu may change, each with its present value."""

    def with_house_rule(self, state: State[V, P], key: str, value: str) -> State[V, P]: ...

    def proceed(self, scene: Scene[V, P]) -> Steps[None]:
        """Play on, from the set-up or after an action, until a vehicle has something to decide or the battle ends."""

    def turn(self, state: State[V, P]) -> Turn: ...

    def offers(self, state: State[V, P]) -> tuple[Offer, ...]:
        """The acting vehicle's actions, available or not, most used first. The last one proceeds."""

    def guides(self, state: State[V, P], action: Action) -> tuple[Mark, ...]:
        """What helps to finish a half-picked action: the area in reach, or a weapon's range bands."""

    def fit(self, state: State[V, P], action: Action) -> Action:
        """Turn roughly clicked waypoints into the nearest path that the rules would take."""

    def plan(self, state: State[V, P], action: Action) -> Plan:
        """Raises IllegalActionError, also for an action that lacks a part or names what does not exist."""

    def what_if(self, state: State[V, P], attacker: str, target: str, weapon: str | None, ram: bool) -> Plan:
        """An attack as if made now, with no other action. Raises IllegalActionError; ValueError for a wrong name."""

    def fresh_turn(self, state: State[V, P], vehicle: str) -> State[V, P]:
        """The battle as it stands, but with that vehicle about to take its next turn. For planning only."""

    def order(self, state: State[V, P]) -> Order: ...

    def card(self, state: State[V, P], vehicle: str) -> Card: ...

    def status(self, state: State[V, P], vehicle: str) -> Row | None:
        """A word or two, in `value`, for the vehicle's label on the map."""

    def marks(self, state: State[V, P]) -> tuple[Mark, ...]:
        """What stays drawn on the map, such as a cable between two vehicles."""
