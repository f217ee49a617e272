"""Withdrawing from the map."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from battlemap.board.geometry import ahead
from battlemap.rules.actions import Action, IllegalActionError, Offer, Purpose, Worth, refuse
from battlemap.rules.d6.budget import open_speeds, spend, why_not_move
from battlemap.rules.d6.craft import PILOT, Craft
from battlemap.rules.d6.harm.out import knock_out
from battlemap.rules.d6.motion.course import Course
from battlemap.rules.d6.motion.plotting import banked, course_along
from battlemap.rules.d6.motion.travel import arrive
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.display import Preview, Row, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.state import WITHDRAWN


@dataclass(frozen=True)
class Withdrawal:
    course: Course

    def preview(self) -> Preview:
        course = self.course
        return Preview(
            title="Withdraw",
            chance=course.chance,
            rows=(*course.check.rows * course.needs_roll, Row("It leaves the battle for good", "", Tone.WARNING)),
            spreads=(course.spread,) * course.needs_roll,
            marks=course.marks,
        )

    def worth(self) -> Worth:
        return Worth(risk=1.0)

    def play(self, scene: D6Scene) -> Steps[None]:
        craft = self.course.craft
        spend(scene, craft.id, PILOT, self.course.cost)
        if path := (yield from self.course.drive(scene)):
            arrive(scene, craft.id, path)
        if path == self.course.path:
            knock_out(scene, craft.id, WITHDRAWN)
            scene.tell(Event(vehicle=craft.id, text=f"{craft.name} withdraws", detail="It leaves the map"))


def _runs(state: D6State, craft: Craft) -> Iterator[Course]:
    """To the edge: straight on, or square to any side."""
    speeds = open_speeds(state, craft)
    for heading in (craft.pose.heading, 0, 90, 180, 270) if speeds else ():
        distance = state.board.to_edge(craft.at, heading)
        if distance <= craft.design.longest(speeds[-1]):
            with suppress(IllegalActionError):
                yield course_along(state, craft, banked(craft, (ahead(craft.at, heading, distance),)), speeds)


def _why_not(state: D6State, craft: Craft) -> str | None:
    return why_not_move(state, craft) or (None if any(_runs(state, craft)) else "no edge in reach")


def plan(state: D6State, craft: Craft, action: Action) -> Withdrawal:
    refuse(_why_not(state, craft))
    return Withdrawal(max(_runs(state, craft), key=lambda course: course.chance))


def offer(state: D6State, craft: Craft) -> Offer:
    return Offer(
        action=Action("withdraw", craft.id),
        label="Withdraw",
        purpose=Purpose.WITHDRAW,
        note="leave the map",
        hint="withdrawing takes it out of the battle for good.",
        key="w",
        refusal=_why_not(state, craft),
    )
