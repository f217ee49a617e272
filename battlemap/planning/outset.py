"""A vehicle at the start of the turn that is being planned."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from propcache.api import cached_property

from battlemap.planning.rehearsal import rehearse
from battlemap.rules.actions import Action, Need, Offer, Purpose
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.state import AnyState, Vehicle

RAM = "ram"
_CHARGES = ("attack-run", RAM)  # attacks that are moves as well


@dataclass(frozen=True)
class Outset:
    rules: Ruleset[Any, Any]
    before: AnyState  # with the vehicle about to act
    declared: Mapping[str, str] | None = None  # in place of the usual declaration

    @cached_property
    def vehicle(self) -> Vehicle:
        vehicle: Vehicle = self.before.vehicles[self.rules.turn(self.before).vehicle]
        return vehicle

    @cached_property
    def _first_offers(self) -> tuple[Offer, ...]:
        return self.rules.offers(self.before)

    @cached_property
    def declaration(self) -> Offer | None:
        """What must be settled before anything else, such as the number of actions."""
        last = self._first_offers[-1]
        if not last.suggested:
            return None
        return replace(last, action=replace(last.action, options={**last.action.options, **(self.declared or {})}))

    @cached_property
    def state(self) -> AnyState:
        """Once it has declared."""
        if not self.declaration:
            return self.before
        return rehearse(self.before, self.vehicle.id, self.rules.plan(self.before, self.declaration.action)).state

    @cached_property
    def _offers(self) -> tuple[Offer, ...]:
        return self.rules.offers(self.state) if self.declaration else self._first_offers

    @cached_property
    def ways(self) -> dict[str, Offer]:
        """Its ways of crossing the map, by name."""
        moves = (each for each in self._offers if each.need is Need.PATH and each.purpose is Purpose.MOVE)
        charges = (each for name in _CHARGES for each in self._offers if each.action.name == name)
        return {offer.action.name: offer for offer in (*moves, *charges)}

    @property
    def can_move(self) -> bool:
        return not all(way.refusal for way in self.ways.values())

    @cached_property
    def guns(self) -> list[Offer]:
        attacks = (each for each in self._offers if each.purpose is Purpose.ATTACK and each.action.weapon)
        return [each for each in attacks if each.action.name not in self.ways]

    @property
    def finish(self) -> Action:
        return self._offers[-1].action

    def declaring(self, key: str, value: str) -> "Outset":
        return replace(self, declared={**(self.declared or {}), key: value})
