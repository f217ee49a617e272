"""Moving along a plotted path, alone or at the head of a file."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from propcache.api import cached_property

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
    refuse,
)
from battlemap.rules.d6.actions.declare import declared, usual_counts
from battlemap.rules.d6.actions.decoy import best_run
from battlemap.rules.d6.actions.fire import ready_weapons, target_words
from battlemap.rules.d6.attack.aim import Aim, aims_with
from battlemap.rules.d6.attack.parts import WEAK_POINT
from battlemap.rules.d6.attack.sighting import Station, range_fan
from battlemap.rules.d6.budget import after_acting, has_declared, most_shots, open_speeds, spend, why_not_move
from battlemap.rules.d6.craft import PILOT, Craft, Track
from battlemap.rules.d6.harm.results import sentence
from battlemap.rules.d6.maneuvers.formation import into_slot, slots
from battlemap.rules.d6.motion.course import Course
from battlemap.rules.d6.motion.plotting import (
    ANY,
    chosen_speeds,
    chosen_stunt,
    drawn,
    ground_limits,
    heights_of,
    in_the_track,
    plotted,
    speed_setting,
)
from battlemap.rules.d6.motion.stunts import LOOP, NO_STUNT, stunts_of
from battlemap.rules.d6.play import D6Scene, D6State, figure, measured
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Fan, Ghost, Line, Mark, Pin, Preview, Ring, Row, Tone, percent
from battlemap.rules.events import Declared, Event
from battlemap.rules.questions import Steps
from battlemap.rules.words import spoken

_NO_DODGE_RISK = 0.05  # the share of a kill that a bot counts going all-out as
_SPEED_TONES = {Speed.CAUTIOUS: Tone.GOOD, Speed.CRUISING: Tone.INFO, Speed.HIGH: Tone.WARNING, Speed.ALL_OUT: Tone.BAD}
_TURNS = Setting("turns", "Turns", (Value("banked", "Banked"), Value("sharp", "Sharp")))
_FILE = Setting("file", "Move", (Value("together", "The file"), Value("alone", "Alone")))


def fit(state: D6State, craft: Craft, action: Action) -> Action:
    """Curve the turns, then stretch or shorten the path to a length that an open speed allows."""
    speeds = chosen_speeds(state, craft, action)
    if not speeds or not action.path or chosen_stunt(craft, action) is LOOP:
        return action
    path = drawn(craft, replace(action, path=into_slot(state, craft, tuple(map(state.board.clamp, action.path)))))
    least, most = ground_limits(craft, action, speeds[0])[0], ground_limits(craft, action, speeds[-1])[1]
    refuse(None if most else "that altitude is out of reach")
    return replace(action, path=path.cut(min(max(path.length, least), most)).points[1:])


def guides(state: D6State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    path = drawn(craft, action)
    limits = {speed: ground_limits(craft, action, speed) for speed in chosen_speeds(state, craft, action)}
    rings = tuple(
        Ring(max(0, least - path.length), most - path.length, spoken(speed.key), _SPEED_TONES[speed])
        for speed, (least, most) in limits.items()
        if most > path.length
    )
    at, heading = path.end
    marks: list[Mark] = [Fan(at, ((heading - 180, heading + 180),), rings, height=craft.altitude)]
    for slot, _ in slots(state, craft) if rings else ():
        if math.dist(at, slot.at) <= rings[-1].outer:
            marks += Ghost(craft.id, slot), Pin(slot.at, "Delta slot", Tone.GOOD)
    return tuple(marks)


def _followers(state: D6State, craft: Craft) -> list[Craft]:
    file = state.play.file_of(craft)
    behind = file.members[1:] if file and file.members[0] == craft.id else ()
    return [state.vehicles[each] for each in behind if not state.vehicles[each].moved]


@dataclass(frozen=True)
class Move:
    course: Course
    followers: tuple[Craft, ...] = ()

    @cached_property
    def _aims(self) -> dict[int, list[Aim]]:
        """For each of the crew who will have an action left: each weapon's best shot on the way, best first."""
        course, state = self.course, self.course.state
        if state.ruling:
            state = state.but(ruling=None if course.needs_roll else replace(state.ruling, allows=False))
        craft = after_acting(course.craft, PILOT, course.cost)
        craft = craft.but(moved=True, speed=course.speed, under_way=course.travelled, cable=None)
        found: dict[int, list[Aim]] = {}
        for weapon in ready_weapons(state, craft):
            if aims := aims_with(state, craft, weapon, course.travelled):
                found.setdefault(weapon.operators[0], []).append(aims[0])
        return {shooter: sorted(aims, key=lambda aim: -aim.gain) for shooter, aims in found.items()}

    @property
    def shots(self) -> list[Aim]:
        return [aims[0] for aims in self._aims.values()]

    def _volley(self) -> Iterator[float]:
        for shooter, aims in self._aims.items():
            left = aims[0].craft.crew[shooter].left
            for aim in aims:
                if count := most_shots(aim.weapon, left):
                    yield from [aim.likely_gain] * count
                    left -= count

    @cached_property
    def _following(self) -> list[tuple[Craft, Course | str]]:
        """Each follower's course, or why it has none."""
        course, found = self.course, list[tuple[Craft, Course | str]]()
        state = replace(course.state, ruling=None).with_vehicle(replace(course.craft, pose=course.end))
        for craft in self.followers:
            try:
                own = in_the_track(state, _ready_to_follow(state, craft), Track(course.path, course.speed))
            except IllegalActionError as error:
                found.append((craft, str(error)))
            else:
                state = state.with_vehicle(craft.but(pose=own.end))
                found.append((craft, own))
        return found

    def preview(self) -> Preview:
        course, craft = self.course, self.course.craft
        rows = course.check.rows if course.needs_roll else (Row(f"{course.terrain} terrain", "no roll", Tone.GOOD),)
        rows += (Row("A cautious move", "free", Tone.GOOD),) * (not course.cost)
        rows += (Row("The tow cable", "parts", Tone.WARNING),) * bool(craft.cable)
        end = Station(course.end, course.path.altitudes[1])
        marks: list[Mark] = [range_fan(course.state, craft, w, end, faint=True) for w in craft.working_weapons]
        for aim in self.shots:
            part, at = ", weak point" * (aim.part == WEAK_POINT), aim.station.pose.at
            rows += (Row(f"{aim.weapon.name} → {target_words(aim)}{part}", percent(aim.chance), Tone.INFO),)
            marks += Line(at, aim.target.at, tone=Tone.INFO), Pin(at, tone=Tone.INFO)
        if run := best_run(self.shots):
            rows += (Row("Bantha Decoy", f"for {run.feint.trailer.name}", Tone.GOOD),)
        for follower, own in self._following if self.followers else ():
            if isinstance(own, str):
                rows += (Row(follower.name, "cannot follow", Tone.WARNING),)
            else:
                rows += (Row(f"{follower.name} follows", percent(own.chance), Tone.GOOD),)
                marks.append(Ghost(follower.id, own.end))
        return Preview(
            title=course.summary if course.stunt is LOOP else f"Move {course.summary}",
            chance=course.chance,
            rows=rows,
            spreads=(course.spread,) if course.needs_roll else (),
            marks=(*marks, *course.marks),
        )

    def worth(self) -> Worth:
        course, run = self.course, best_run(self.shots)
        feint = [run.worth().gain - run.shot.aim.gain] if run else []
        gain = sum(aim.gain for aim in self.shots) + sum(feint)
        risk = _NO_DODGE_RISK * (course.speed is Speed.ALL_OUT)
        for each in (course, *(own for _, own in (self._following if self.followers else ()))):
            risk += each.risk if isinstance(each, Course) and each.needs_roll else 0.0
        undodged, volley = min((aim.undodged for aim in self.shots), default=1.0), (*self._volley(), *feint)
        return Worth(course.chance * gain, risk, course.end, course.stride, undodged=undodged, volley=volley)

    def play(self, scene: D6Scene) -> Steps[None]:
        course = self.course
        spend(scene, course.craft.id, PILOT, course.cost)
        path = yield from course.drive(scene)
        if path:
            # The move pauses here, so that the crew can fire on the way.
            scene.change(course.craft.id, under_way=path)
            for follower in self.followers:
                scene.change(follower.id, track=Track(path, course.speed))


def _ready_to_follow(state: D6State, craft: Craft) -> Craft:
    return craft if has_declared(craft) else declared(craft, usual_counts(state, craft))


def follow(scene: D6Scene, craft: Craft, track: Track) -> Steps[None]:
    """A follower's turn begins with its leader's move, if it can make it."""
    scene.change(craft.id, track=None)
    ready = _ready_to_follow(scene.state, scene[craft.id])
    try:
        course = in_the_track(scene.state, ready, track)
    except IllegalActionError as error:
        scene.tell(Event(vehicle=craft.id, text=f"{craft.name} cannot follow", detail=sentence(str(error))))
        return
    scene.put(ready)
    scene.tell(Declared(vehicle=craft.id, action=Action("move", craft.id, path=course.path.points[1:])))
    yield from Move(course).play(scene)


def plan(state: D6State, craft: Craft, action: Action) -> Move:
    refuse(why_not_move(state, craft))
    is_alone = named("way to move", action.options.get("file", "together"), ("together", "alone")) == "alone"
    course = plotted(state, craft, action)
    return Move(course, () if is_alone or course.stunt else tuple(_followers(state, craft)))


def _settings(state: D6State, craft: Craft) -> Iterator[Setting]:
    yield speed_setting(state, craft, "By distance")
    yield _TURNS
    if _followers(state, craft):
        yield _FILE
    if heights := heights_of(craft):
        values = [Value(f"{h:.10g}", f"{h:,.0f} m") for h in heights]
        values.insert(
            heights.index(craft.design.altitude.clamp(craft.altitude)), Value(ANY, f"{craft.altitude:,.0f} m, auto")
        )
        yield Setting("altitude", "Altitude", tuple(values), stepper=True)
    if stunts := stunts_of(craft):
        values = [Value(stunt.key, f"{stunt.label} +{stunt.difficulty}") for stunt in stunts]
        yield Setting("stunt", "Stunt", (Value(NO_STUNT, "None"), *values), stepper=True)


def offer(state: D6State, craft: Craft) -> Offer:
    refusal, design = why_not_move(state, craft), craft.design
    speeds, settings = open_speeds(state, craft), () if refusal else tuple(_settings(state, craft))
    reach = design.longest(speeds[-1]) if speeds else 0.0
    defaults = {"speed": ANY, "turns": "banked", "file": "together", "altitude": ANY, "stunt": NO_STUNT}
    return Offer(
        action=Action("move", craft.id, options={setting.key: defaults[setting.key] for setting in settings}),
        label="Move",
        purpose=Purpose.MOVE,
        need=Need.PATH,
        note=f"{figure(state, design.shortest(speeds[0]))}–{measured(state, reach)}" if speeds else "",
        hint="click waypoints, then the last one again to go.",
        key="m",
        refusal=refusal,
        suggested=not refusal,
        settings=settings,
        reach=reach,
    )
