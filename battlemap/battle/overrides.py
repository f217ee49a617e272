"""What the game master may overrule. `overrule` in game_master.py makes each one a step of the battle."""

from dataclasses import dataclass, replace
from typing import Any, Protocol, get_args

from battlemap.board.geometry import Pose
from battlemap.rules.actions import IllegalActionError, named, refuse
from battlemap.rules.display import Tone, signed
from battlemap.rules.events import Event
from battlemap.rules.fields import MisfitError
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.spec import MAX_VEHICLES, VehicleSpec
from battlemap.rules.state import WITHDRAWN, AnyState, Ruling, Vehicle
from battlemap.rules.words import numbered, slug

Rules = Ruleset[Any, Any]


@dataclass(frozen=True, kw_only=True)
class Overruled(Event):
    tone: Tone = Tone.WARNING


Outcome = tuple[AnyState, Overruled]


class Change(Protocol):
    def made(self, rules: Rules, state: AnyState) -> Outcome:
        """Raises IllegalActionError."""


def told(deed: str, vehicle: str | None = None, detail: str = "") -> Overruled:
    return Overruled(text=f"The game master {deed}", vehicle=vehicle, detail=detail)


def _dropped(state: AnyState, vehicle: Vehicle, pose: Pose) -> Pose:
    """Where it comes to rest: on the map, and on squares in line with them."""
    return state.board.snapped(Pose(state.board.clamp(pose.at), pose.heading % 360), vehicle.footprint)


def _find(state: AnyState, vehicle: str) -> Vehicle:
    found: Vehicle = state.vehicles[named("vehicle", vehicle, state.vehicles)]
    return found


@dataclass(frozen=True)
class Place:
    """Move or turn a vehicle. One that has left the map comes back."""

    vehicle: str
    pose: Pose

    def made(self, rules: Rules, state: AnyState) -> Outcome:
        before = _find(state, self.vehicle)
        after = replace(before, pose=_dropped(state, before, self.pose), out=before.out if before.on_map else None)
        refuse(f"{before.name} is there already" if after == before else None)
        verb = "brings back" if not before.on_map else "turns" if after.at == before.at else "moves"
        return state.with_vehicle(after), told(f"{verb} {before.name}", before.id)


@dataclass(frozen=True)
class Add:
    side: str
    type: VehicleSpec
    pose: Pose
    hidden: bool = False

    def made(self, rules: Rules, state: AnyState) -> Outcome:
        side, roster = named("side", self.side, state.sides), state.roster.values()
        refuse(f"a battle holds at most {MAX_VEHICLES} vehicles" if len(roster) >= MAX_VEHICLES else None)
        taken = {slug(word) for each in roster for word in (each.id, each.name)}
        name = next(each for each in numbered(self.type.name[:70]) if slug(each) not in taken)
        keys = {"id": slug(name) or name, "name": name, "type": self.type, "at": (0, 0), "hidden": self.hidden}
        try:
            vehicle = rules.referee.muster(state, side, _placement(rules)(**keys))
        except MisfitError as error:
            raise IllegalActionError(str(error)) from None
        vehicle = replace(vehicle, pose=_dropped(state, vehicle, self.pose), hidden=self.hidden)
        return state.with_vehicle(vehicle), told(f"adds {name} to {side}", vehicle.id)


def _placement(rules: Rules) -> Any:
    """The ruleset's model of a vehicle's entry in a scenario."""
    side = get_args(rules.scenario_spec.model_fields["sides"].annotation)[0]
    return get_args(side.model_fields["vehicles"].annotation)[0]


@dataclass(frozen=True)
class Hide:
    vehicle: str
    hidden: bool = True

    def made(self, rules: Rules, state: AnyState) -> Outcome:
        vehicle = _find(state, self.vehicle)
        if vehicle.hidden == self.hidden:
            raise IllegalActionError(f"{vehicle.name} is {'hidden already' if self.hidden else 'not hidden'}")
        deed = f"{'hides' if self.hidden else 'reveals'} {vehicle.name}"
        return state.with_vehicle(replace(vehicle, hidden=self.hidden)), told(deed, vehicle.id)


@dataclass(frozen=True)
class Remove:
    """It counts as withdrawn."""

    vehicle: str

    def made(self, rules: Rules, state: AnyState) -> Outcome:
        vehicle = _find(state, self.vehicle)
        refuse(None if vehicle.on_map else f"{vehicle.name} has left the map already")
        return state.with_vehicle(replace(vehicle, out=WITHDRAWN)), told(f"removes {vehicle.name}", vehicle.id)


@dataclass(frozen=True)
class SetDial:
    vehicle: str
    key: str
    value: str

    def made(self, rules: Rules, state: AnyState) -> Outcome:
        vehicle = _find(state, self.vehicle)
        dials = {dial.key: (dial, now) for dial, now in rules.referee.dials(state, vehicle.id)}
        dial, now = dials[named("dial", self.key, dials)]
        values = {value.key: value for value in dial.values}
        value = values[named("value", self.value, values)]
        refuse(f"that is {value.label} already" if value.key == now else value.refusal)
        event = told(f"changes {vehicle.name}", vehicle.id, f"{dial.label}: {value.label}")
        return rules.referee.with_dial(state, vehicle.id, dial.key, value.key), event


@dataclass(frozen=True)
class SetRuling:
    """In place of any that is still waiting. None takes that one back."""

    ruling: Ruling | None

    def made(self, rules: Rules, state: AnyState) -> Outcome:
        refuse("the battle is over" if state.result else None)
        ruling = self.ruling if self.ruling and (words := ruling_words(self.ruling)) else None
        refuse("that changes nothing" if ruling == state.ruling else None)
        return replace(state, ruling=ruling), told(f"rules: {words}" if ruling else "takes back the ruling")


def ruling_words(ruling: Ruling) -> str:
    """
    >>> ruling_words(Ruling("Sun glare", -2, 15))
    'Sun glare −2 on the next check; difficulty 15'
    """
    parts = [f"{ruling.label} {signed(ruling.modifier)} on the next check".strip()] * bool(ruling.modifier)
    parts += [f"difficulty {ruling.difficulty}"] * (ruling.difficulty is not None)
    return "; ".join(parts + ["the next action is allowed"] * ruling.allows)


@dataclass(frozen=True)
class GiveTurn:
    vehicle: str

    def made(self, rules: Rules, state: AnyState) -> Outcome:
        vehicle = _find(state, self.vehicle)
        refuse("the battle is over" if state.result else None)
        refuse(None if vehicle in state.fighting() else f"{vehicle.name} is not in the fight")
        refuse(f"it is the turn of {vehicle.name} already" if rules.turn(state).vehicle == vehicle.id else None)
        return rules.referee.with_turn(state, vehicle.id), told(f"gives the turn to {vehicle.name}", vehicle.id)


@dataclass(frozen=True)
class SkipTurn:
    def made(self, rules: Rules, state: AnyState) -> Outcome:
        refuse("the battle is over" if state.result else None)
        vehicle = _find(state, rules.turn(state).vehicle)
        return rules.referee.without_turn(state), told(f"skips the turn of {vehicle.name}", vehicle.id)
