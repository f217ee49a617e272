"""Moving along a plotted path, and withdrawing from the map."""

from dataclasses import dataclass, replace
from functools import cached_property

from battlemap.board.geometry import Point, ahead
from battlemap.board.path import Path
from battlemap.rules.actions import (
    Action,
    IllegalActionError,
    Need,
    Offer,
    Purpose,
    Setting,
    Value,
    Worth,
    named,
    refusal_of,
    refuse,
)
from battlemap.rules.d6.aim import Aim, aims_with, range_fan
from battlemap.rules.d6.budget import open_speeds, speeds_in_reach, spend, why_not_fire, why_not_move, why_not_speed
from battlemap.rules.d6.course import SIMPLE_TURN, Course
from battlemap.rules.d6.craft import PILOT, Craft, D6Scene, D6State
from battlemap.rules.d6.damage import knock_out
from battlemap.rules.d6.tables import Speed
from battlemap.rules.d6.travel import arrive, why_not_stop
from battlemap.rules.display import Fan, Ghost, Line, Mark, Pin, Preview, Ring, Row, Tone, Trail, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.state import WITHDRAWN
from battlemap.rules.words import spoken

ANY_SPEED = "any"
_SLACK = 1e-3  # metres
_NO_DODGE_RISK = 0.05  # the share of a kill that a bot counts going all-out as
_SPEED_TONES = {Speed.CAUTIOUS: Tone.GOOD, Speed.CRUISING: Tone.INFO, Speed.HIGH: Tone.WARNING, Speed.ALL_OUT: Tone.BAD}


def chosen_speeds(craft: Craft, action: Action) -> list[Speed]:
    """The speed that the action names, or else all that are open, slowest first."""
    speeds = {speed.key: speed for speed in Speed if speed}
    key = named("speed", action.options.get("speed", ANY_SPEED), (ANY_SPEED, *speeds))
    if key == ANY_SPEED:
        return open_speeds(craft)
    refuse(why_not_speed(craft, speeds[key]))
    return [speeds[key]]


def speed_setting(craft: Craft, any_label: str, top: Speed = Speed.ALL_OUT) -> Setting:
    values = (Value(s.key, spoken(s.key), why_not_speed(craft, s)) for s in speeds_in_reach(craft) if s <= top)
    return Setting("speed", "Speed", (Value(ANY_SPEED, any_label), *values))


def slowest_for(craft: Craft, speeds: list[Speed], length: float) -> Speed | None:
    return next((speed for speed in speeds if length <= speed.longest(craft.design.move) + _SLACK), None)


def banked(craft: Craft, waypoints: tuple[Point, ...]) -> Path:
    return Path.banked(craft.pose, waypoints, SIMPLE_TURN, craft.design.move / 7)


def _drawn(craft: Craft, action: Action) -> Path:
    sharp = action.options.get("turns") == "sharp"
    return Path.through(craft.pose, action.path) if sharp else banked(craft, action.path)


def fit(state: D6State, craft: Craft, action: Action) -> Action:
    """Curve the turns, then stretch or shorten the path to a length that an open speed allows."""
    speeds, move = chosen_speeds(craft, action), craft.design.move
    path = _drawn(craft, replace(action, path=tuple(map(state.board.clamp, action.path))))
    if not speeds or not action.path:
        return action
    return replace(
        action, path=path.cut(min(max(path.length, speeds[0].shortest(move)), speeds[-1].longest(move))).points[1:]
    )


def guides(state: D6State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    path, move = _drawn(craft, action), craft.design.move
    rings = (
        Ring(max(0, s.shortest(move) - path.length), s.longest(move) - path.length, spoken(s.key), _SPEED_TONES[s])
        for s in chosen_speeds(craft, action)
        if s.longest(move) > path.length
    )
    at, heading = path.end
    return (Fan(at, ((heading - 180, heading + 180),), tuple(rings)),)


def _course(state: D6State, craft: Craft, path: Path, speeds: list[Speed]) -> Course:
    """The slowest way along a path that stays on the map and clear of barriers."""

    def refusal(reason: str, *marks: Mark) -> IllegalActionError:
        return IllegalActionError(reason, Trail(path.points, tone=Tone.BAD), *marks)

    speed = slowest_for(craft, speeds, path.length)
    if speed is None:
        raise refusal(f"too far: at most {speeds[-1].longest(craft.design.move):,.0f} m" if speeds else "no open speed")
    if (distance := state.board.first_barrier(craft.hull, path)) is not None:
        raise refusal("an obstacle is in the way", Pin(path.pose_at(distance).at, "Blocked", Tone.BAD))
    course = Course(state, craft, path, speed)
    if course.cost > craft.pilot.left:
        raise refusal(f"{course.terrain} terrain takes an action")
    return course


@dataclass(frozen=True)
class Move:
    course: Course

    @property
    def chance(self) -> float:
        return self.course.check.chance if self.course.needs_roll else 1.0

    @cached_property
    def shots(self) -> list[Aim]:
        """The best shot on the way for each of the crew who will have an action left."""
        course = self.course
        craft = course.craft.with_person(PILOT, left=course.craft.pilot.left - course.cost)
        craft = replace(craft, moved=True, speed=course.speed, under_way=course.path, cable=None)
        best: dict[int, Aim] = {}
        for weapon in craft.weapons:
            if not why_not_fire(course.state, craft, weapon):
                for aim in aims_with(course.state, craft, weapon, course.path)[:1]:
                    shooter = weapon.operators[0]
                    best[shooter] = max(best.get(shooter, aim), aim, key=lambda each: each.gain)
        return list(best.values())

    def preview(self) -> Preview:
        course, craft = self.course, self.course.craft
        rows = course.check.rows if course.needs_roll else (Row(f"{course.terrain} terrain", "no roll", Tone.GOOD),)
        rows += (Row("Cautious on easy ground", "free", Tone.GOOD),) * (not course.cost)
        rows += (Row("The tow cable", "parts", Tone.WARNING),) * bool(craft.cable)
        marks: list[Mark] = [
            range_fan(course.state, w, course.end, faint=True) for w in craft.weapons if not w.destroyed
        ]
        for aim in self.shots:
            part = ", weak point" * aim.at_weak_point
            rows += (Row(f"{aim.weapon.name} → {aim.target.name}{part}", percent(aim.chance), Tone.INFO),)
            marks += Line(aim.pose.at, aim.target.at, tone=Tone.INFO), Pin(aim.pose.at, tone=Tone.INFO)
        return Preview(
            title=f"Move {course.summary}",
            chance=self.chance,
            rows=rows,
            spreads=(course.spread,) if course.needs_roll else (),
            marks=(*marks, *course.marks),
        )

    def worth(self) -> Worth:
        course = self.course
        stride = Speed(course.speed - 1).shortest(course.craft.design.move)
        gain = self.chance * sum(aim.gain for aim in self.shots)
        risk = course.risk * course.needs_roll + _NO_DODGE_RISK * (course.speed is Speed.ALL_OUT)
        return Worth(gain, risk, course.end, stride)

    def play(self, scene: D6Scene) -> Steps[None]:
        spend(scene, self.course.craft.id, PILOT, self.course.cost)
        # The move pauses here, so that the crew can fire on the way.
        scene.change(self.course.craft.id, under_way=(yield from self.course.drive(scene)))


def plan(state: D6State, craft: Craft, action: Action) -> Move:
    refuse(why_not_move(state, craft) or (None if action.path else "plot a path"))
    path = Path.through(craft.pose, action.path)
    red = Trail(path.points, tone=Tone.BAD)
    if not all(map(state.board.holds, path.points)):
        raise IllegalActionError("that leaves the map: turn, or Withdraw", red)
    course = _course(state, craft, path, chosen_speeds(craft, action))
    if path.length < (shortest := course.speed.shortest(craft.design.move)) - _SLACK:
        raise IllegalActionError(f"too short: {course.speed} covers at least {shortest:,.0f} m", red)
    if reason := why_not_stop(state, craft, path.end):
        raise IllegalActionError(reason, red, Ghost(craft.id, course.end))
    return Move(course)


def offer(state: D6State, craft: Craft) -> Offer:
    speeds, move = open_speeds(craft), craft.design.move
    refusal = why_not_move(state, craft)
    turns = Setting("turns", "Turns", (Value("banked", "Banked"), Value("sharp", "Sharp")))
    return Offer(
        action=Action("move", craft.id, options={"speed": ANY_SPEED, "turns": "banked"}),
        label="Move",
        purpose=Purpose.MOVE,
        need=Need.PATH,
        note=f"{speeds[0].shortest(move):,.0f}–{speeds[-1].longest(move):,.0f} m" if speeds else "",
        hint="click waypoints, then the last one again to go.",
        key="m",
        refusal=refusal,
        suggested=not refusal,
        settings=(speed_setting(craft, "By distance"), turns),
        reach=speeds[-1].longest(move) if speeds else 0.0,
    )


@dataclass(frozen=True)
class Withdrawal:
    course: Course

    def preview(self) -> Preview:
        shown = Move(self.course).preview()
        rows = self.course.check.rows if self.course.needs_roll else ()
        rows += (Row("It leaves the battle for good", "", Tone.WARNING),)
        return replace(shown, title="Withdraw", rows=rows, marks=self.course.marks)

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


def plan_withdrawal(state: D6State, craft: Craft, action: Action) -> Withdrawal:
    """The safest run to the edge: straight on, or square to any side."""
    refuse(why_not_move(state, craft))
    courses = []
    for heading in craft.pose.heading, 0, 90, 180, 270:
        path = banked(craft, (ahead(craft.at, heading, state.board.to_edge(craft.at, heading)),))
        try:
            courses.append(_course(state, craft, path, open_speeds(craft)))
        except IllegalActionError:
            continue
    refuse(None if courses else "no edge in reach")
    return Withdrawal(max(courses, key=lambda course: Move(course).chance))


def offer_withdrawal(state: D6State, craft: Craft) -> Offer:
    action = Action("withdraw", craft.id)
    return Offer(
        action=action,
        label="Withdraw",
        purpose=Purpose.WITHDRAW,
        note="leave the map",
        hint="withdrawing takes it out of the battle for good.",
        key="w",
        refusal=refusal_of(lambda: plan_withdrawal(state, craft, action)),
    )
