"""Objectives as a scenario file writes them."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from battlemap.board.geometry import Point
from battlemap.rules.fields import MisfitError, Model, Name, Place, Whole, listed
from battlemap.rules.missions.objectives import Goal, Objective
from battlemap.rules.state import AnyState
from battlemap.rules.words import pick

Ids = Annotated[tuple[Name, ...], BeforeValidator(listed), Field(min_length=1)]
Count = Annotated[Whole, Field(ge=1)]


class ObjectiveSpec(Model):
    destroy: Ids | None = None
    protect: Ids | None = None
    reach: Name | None = None
    escape: Name | None = None
    hold: Count | None = None
    place: Name | None = None
    vehicles: Ids | None = None
    count: Count | None = None

    @model_validator(mode="after")
    def _has_one_goal(self) -> Self:
        if sum(getattr(self, goal) is not None for goal in Goal) != 1:
            raise ValueError(f"an objective has exactly one of: {', '.join(Goal)}")
        unused = {"place": not self.hold, "vehicles": self.destroy or self.protect, "count": self.hold}
        for key, has_no_use in unused.items():
            if has_no_use and getattr(self, key):
                raise MisfitError(f"'{key}' does not go with '{self.goal}'", key)
        return self

    @property
    def goal(self) -> Goal:
        return next(goal for goal in Goal if getattr(self, goal) is not None)

    def objective(self, state: AnyState, side: str, places: Mapping[str, tuple[Point, ...]], where: Place) -> Objective:
        """Raises MisfitError."""
        goal, roster = self.goal, state.roster
        ours = [each for each, vehicle in roster.items() if vehicle.side == side and not vehicle.structure]
        theirs = [each for each, vehicle in roster.items() if vehicle.side != side]
        what, known = {Goal.DESTROY: ("enemy", theirs), Goal.PROTECT: ("vehicle", list(roster))}.get(
            goal, ("vehicle of this side", ours)
        )
        try:
            named = dict.fromkeys(
                pick(what, name, known) for name in self.destroy or self.protect or self.vehicles or ()
            )
            wanted = self.reach or self.escape or self.place
            place = pick("place", wanted, places) if wanted else ""
        except ValueError as error:
            raise MisfitError(str(error), *where) from None
        vehicles, needed = tuple(named or ours), self.hold or self.count or len(named) or 1
        if needed > (state.round_limit if self.hold else len(vehicles)):
            most = f"the round limit of {state.round_limit}" if self.hold else f"the {len(vehicles)} that could count"
            raise MisfitError(f"{needed} is more than {most}", *where)
        return Objective(
            side=side, goal=goal, vehicles=vehicles, needed=needed, place=place, outline=places.get(place, ())
        )
