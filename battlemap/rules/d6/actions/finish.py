"""Ending a vehicle's turn: unused actions lapse, and a move that is owed happens by itself."""

from dataclasses import dataclass, replace
from functools import partial

from battlemap.board.path import Path
from battlemap.rules.actions import Action, Offer, Purpose, Worth, refuse
from battlemap.rules.d6.actions.declare import declared
from battlemap.rules.d6.attack.sighting import turn_head
from battlemap.rules.d6.budget import has_declared, immobility, is_done, must_move, speeds_in_reach, spend
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.harm.strike import collision
from battlemap.rules.d6.motion.course import Course, give_at
from battlemap.rules.d6.motion.travel import arrive, level
from battlemap.rules.d6.play import D6Scene, D6State, is_frozen, range_between
from battlemap.rules.d6.pools import can_pilot
from battlemap.rules.d6.rolls import attempt, pilot_of
from battlemap.rules.d6.tables import Failure, Speed
from battlemap.rules.display import Pin, Preview, Row, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

_EDGE_RISK = 0.3  # the share of a kill that a bot counts a dead stop at the map's edge as


def _ends_at_edge(state: D6State, path: Path) -> bool:
    return state.board.to_edge(*path.end) < 1e-6


def _is_last_chance_to_move(state: D6State, craft: Craft) -> bool:
    return not craft.moved and craft.pilot.left <= craft.pilot.is_up(state.play.this_pass)


def _coasting(state: D6State, craft: Craft) -> Course | None:
    """Straight on for the least distance: braking if the pilot can act, at the same speed if not."""
    if not _is_last_chance_to_move(state, craft) or immobility(state, craft) or not craft.speed:
        return None
    helpless = is_frozen(state, craft) or not can_pilot(state, craft)
    if not helpless and not must_move(state, craft):
        return None
    speed = min(craft.speed, craft.top_speed) if helpless else speeds_in_reach(craft)[0]
    distance = min(craft.design.shortest(speed), state.board.to_edge(*craft.pose))
    return Course(state, craft, level(craft, Path.straight(craft.pose, distance)), speed)


def _coast(scene: D6Scene, course: Course) -> Steps[None]:
    craft, frozen = course.craft, is_frozen(course.state, course.craft)
    path: Path | None = course.path
    if frozen:
        course.start(scene)
        tried = yield from attempt(scene, pilot_of(craft), "operation", course.check, 0.6)
        text = f"{craft.name} {'holds its course' if tried.succeeded else 'crashes'}, controls frozen"
        scene.tell(Event(vehicle=craft.id, text=text, detail=tried.story))
        if not tried.succeeded:
            yield from course.collide(scene, Failure.COLLISION, course.obstruction(vehicles=True))
            return
    else:
        if not can_pilot(course.state, craft):
            text = f"{craft.name} runs on unsteered"
            scene.tell(Event(vehicle=craft.id, text=text, detail="Its pilot cannot act", tone=Tone.WARNING))
        path = yield from course.drive(scene)
    if path is None:
        return
    course = replace(course, path=path)
    if obstruction := course.obstruction(vehicles=frozen):
        yield from course.collide(scene, Failure.COLLISION, obstruction)
        return
    arrive(scene, craft.id, path)
    if _ends_at_edge(scene.state, path):
        scene.change(craft.id, speed=Speed.STOPPED)
        scene.tell(Event(vehicle=craft.id, text=f"{craft.name} stops at the edge of the map"))


def _look_round(scene: D6Scene, craft: Craft) -> None:
    """A head that has not turned to fire turns towards the nearest enemy."""
    enemies = scene.state.enemies_of(craft)
    if enemies and not craft.out and not is_frozen(scene.state, craft):
        turn_head(scene, craft, min(enemies, key=partial(range_between, craft)).at)


def end_turn(scene: D6Scene, vehicle: str) -> Steps[None]:
    craft = scene[vehicle]
    if not has_declared(craft):
        craft = scene.put(declared(craft, {}))
    if craft.under_way:
        arrive(scene, vehicle, craft.under_way)
    elif course := _coasting(scene.state, craft):
        yield from _coast(scene, course)
    elif _is_last_chance_to_move(scene.state, craft):
        scene.change(vehicle, moved=True, speed=Speed.STOPPED, last_move=0.0)
        if craft.speed:
            scene.tell(Event(vehicle=vehicle, text=f"{craft.name} stops"))
    play = scene.state.play
    for place, person in enumerate(scene[vehicle].crew):
        if person.is_up(play.this_pass):
            spend(scene, vehicle, place)
    if craft.design.has_head and is_done(scene[vehicle]):
        _look_round(scene, scene[vehicle])
    scene.set_play(play.but(position=play.position + 1))


@dataclass(frozen=True)
class Pass:
    state: D6State
    craft: Craft

    @property
    def label(self) -> str:
        if self.craft.under_way:
            return "Hold fire"
        if _coasting(self.state, self.craft):
            return "Straight on"
        return "Stop" if self.craft.speed and _is_last_chance_to_move(self.state, self.craft) else "Pass"

    def preview(self) -> Preview:
        course = _coasting(self.state, self.craft)
        if not course:
            lost = [person for person in self.craft.crew if person.is_up(self.state.play.this_pass)]
            return Preview(title=self.label, rows=tuple(Row(person.name, "gives up an action") for person in lost))
        rows = course.check.rows if course.needs_roll else (Row("Too fast to stop", "no roll"),)
        shown = Preview(
            title=f"Straight on, {course.summary}",
            chance=course.chance,
            rows=rows,
            marks=course.marks,
        )
        if obstruction := course.obstruction(vehicles=False):
            (along, wreck), state, craft = obstruction, self.state, self.craft
            crash = Pin(course.path.pose_at(along).at, "Collision", Tone.BAD)
            give = [] if wreck else give_at(state, crash.at)
            strike = collision(state, craft, course.speed, (wreck or craft).design.scale, *give)
            rows += (*strike.modifiers, strike.row("It hits an obstacle")._replace(tone=Tone.BAD))
            return replace(shown, chance=0.0, rows=rows, marks=(*shown.marks, crash))
        if _ends_at_edge(self.state, course.path):
            return replace(shown, rows=(*rows, Row("It stops dead", "at the edge of the map", Tone.WARNING)))
        return shown

    def worth(self) -> Worth:
        course = _coasting(self.state, self.craft)
        if not course:
            return Worth(end=self.craft.pose)
        risk = 1.0 if course.obstruction(vehicles=False) else course.risk * course.needs_roll
        risk += _EDGE_RISK * _ends_at_edge(self.state, course.path)
        return Worth(risk=risk, end=course.end, stride=course.stride)

    def play(self, scene: D6Scene) -> Steps[None]:
        yield from end_turn(scene, self.craft.id)


def plan(state: D6State, craft: Craft, action: Action) -> Pass:
    refuse(None if has_declared(craft) else "declare first")
    return Pass(state, craft)


def offer(state: D6State, craft: Craft) -> Offer:
    label = Pass(state, craft).label
    hint = "it is too fast to stop, and goes straight on." if label == "Straight on" else "end this action."
    return Offer(action=Action("pass", craft.id), label=label, purpose=Purpose.PROCEED, hint=hint, key="space")
