"""The tow cable house rule: circle a harpooned walker until it falls."""

import math
from dataclasses import dataclass

from propcache.api import cached_property

from battlemap.board.geometry import ahead, bearing
from battlemap.board.path import Path
from battlemap.rules.actions import Action, IllegalActionError, Offer, Purpose, Worth, refusal_of, refuse
from battlemap.rules.check import Check
from battlemap.rules.d6.budget import open_speeds, spend, why_not_move, why_not_now
from battlemap.rules.d6.craft import PILOT, Cable, Craft, Effect
from battlemap.rules.d6.harm.cable import tug
from battlemap.rules.d6.harm.out import knock_out
from battlemap.rules.d6.motion.travel import arrive, first_obstacle, level_path
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.d6.rolls import attempt, pilot_of
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Ghost, Preview, Row, Tone, Trail
from battlemap.rules.events import Damaged, Event
from battlemap.rules.questions import Steps

_LOOP_RADII = (70, 45, 25)  # metres; the widest that is clear


@dataclass(frozen=True)
class Circle:
    state: D6State
    craft: Craft
    walker: Craft
    path: Path
    speed: Speed
    wins: int  # counting this one
    loops_left: int  # after this one

    @cached_property
    def check(self) -> Check:
        return tug(self.state, self.craft, self.walker)

    def preview(self) -> Preview:
        prize = Row("A win", "topples it" if not self.loops_left else "tightens the cable", Tone.GOOD)
        return Preview(
            title=f"Circle {self.walker.name}",
            chance=self.check.chance,
            rows=(*self.check.rows, prize, Row("A loss", "parts the cable", Tone.WARNING)),
            marks=(Trail(self.path.points), Ghost(self.craft.id, self.path.end)),
        )

    def worth(self) -> Worth:
        return Worth(gain=self.check.chance ** (self.loops_left + 1), end=self.path.end)

    def play(self, scene: D6Scene) -> Steps[None]:
        craft, walker, check = self.craft, self.walker, self.check
        spend(scene, craft.id, PILOT)
        scene.change(craft.id, moved=True, speed=self.speed, last_move=self.path.length, track=None)
        arrive(scene, craft.id, self.path)
        tried = yield from attempt(scene, pilot_of(craft), "operation", check, 0.5, rival=walker)
        story = tried.story
        if not tried.succeeded:
            scene.change(craft.id, cable=None)
            text = f"{craft.name}'s cable parts"
            scene.tell(Event(vehicle=craft.id, text=text, detail=story, caption="Cable parts", tone=Tone.WARNING))
        elif not self.loops_left:
            knock_out(scene, walker.id, "toppled")
            text = f"{craft.name} topples {walker.name}"
            scene.tell(
                Damaged(vehicle=walker.id, text=text, detail=story, caption="Toppled", tone=Tone.BAD, severity=1)
            )
        else:
            scene.change(craft.id, cable=Cable(walker.id, self.wins))
            text = f"{craft.name} winds its cable round {walker.name}"
            scene.tell(Event(vehicle=craft.id, text=text, detail=story, caption="Cable holds"))


def _loop(craft: Craft, walker: Craft, radius: float) -> Path:
    start = bearing(walker.at, craft.at)
    return level_path(craft, (ahead(walker.at, start + angle, radius) for angle in range(30, 391, 30)))


def plan(state: D6State, craft: Craft, action: Action) -> Circle:
    rule, board = state.play.house.tow_cable, state.board
    if not craft.cable or not rule or state.vehicles[craft.cable.walker].out:
        raise IllegalActionError("no cable attached")
    refuse(why_not_move(state, craft) or why_not_now(state, craft, PILOT))
    walker = state.vehicles[craft.cable.walker]
    speeds = [speed for speed in open_speeds(state, craft) if speed <= Speed.CRUISING]
    refuse(None if speeds else "too fast to circle")
    refuse("walker out of reach" if math.dist(craft.at, walker.at) > craft.design.longest(speeds[-1]) else None)
    for radius in _LOOP_RADII:
        path = _loop(craft, walker, radius + walker.hull.radius)
        if all(map(board.holds, path.points)) and not first_obstacle(state, craft, path):
            wins = craft.cable.wins + 1
            return Circle(state, craft, walker, path, speeds[-1], wins, max(0, rule.wins - wins))
    raise IllegalActionError("no room to circle")


def offers(state: D6State, craft: Craft) -> list[Offer]:
    if not state.play.house.tow_cable or not any(weapon.effect is Effect.HARPOON for weapon in craft.weapons):
        return []
    action = Action("circle", craft.id)
    refusal = refusal_of(lambda: plan(state, craft, action))
    return [
        Offer(
            action=action,
            label="Circle",
            purpose=Purpose.ATTACK,
            note="tow cable",
            hint="circle the walker to wind the cable round its legs.",
            key="c",
            refusal=refusal,
            suggested=not refusal,
        )
    ]
