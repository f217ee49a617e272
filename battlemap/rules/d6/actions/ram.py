"""Ramming: one operation roll settles both the move and the hit."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from propcache.api import cached_property

from battlemap.board.geometry import Point, ahead, bearing, between
from battlemap.board.path import Path
from battlemap.board.traffic import first_touch, level_with
from battlemap.dice import Dice, Distribution, distribution
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth, refuse
from battlemap.rules.d6.actions.fire import enemy_of
from battlemap.rules.d6.attack.dodge import Threat, react, usual_dodge, with_dodge
from battlemap.rules.d6.budget import has_surprise, open_speeds, spend, why_not_move, why_not_now
from battlemap.rules.d6.craft import PILOT, Craft, Dodge
from battlemap.rules.d6.harm.strike import Strike, collision
from battlemap.rules.d6.motion.course import Course
from battlemap.rules.d6.motion.plotting import ANY, banked, chosen_speeds, slowest_for, speed_setting
from battlemap.rules.d6.motion.travel import arrive, first_obstacle, level_path, short_of
from battlemap.rules.d6.play import D6Scene, D6State, flat_part, is_waived, measured, slant
from battlemap.rules.d6.pools import Hurdle
from battlemap.rules.d6.rolls import attempt, pilot_of
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Fan, Ghost, Line, Mark, Pin, Preview, Ring, Row, Share, Spread, Tone, Trail, signed
from battlemap.rules.events import Contact, Event
from battlemap.rules.memo import planned
from battlemap.rules.questions import Steps

RAM_DIFFICULTY = 10
_DETOURS = (0.1, -0.1, 0.25, -0.25, 0.5, -0.5)  # sideways, as a share of the distance


def _total(number: int, added: tuple[Dice, ...]) -> Distribution:
    return sum(map(distribution, added), distribution(Dice(0, bonus=number)))


@dataclass(frozen=True)
class Ram:
    course: Course  # runs on past the target, which is where a miss ends
    target: Craft
    contact: float  # how far along it the hulls meet
    altitude: float  # at which they do

    @property
    def scale_dice(self) -> int:
        return self.course.craft.design.scale.above(self.target.design.scale)

    @property
    def base(self) -> int:
        return self.course.check.number + RAM_DIFFICULTY

    def _terms(self, dodged: Dodge | None) -> Hurdle:
        return with_dodge(Hurdle(), dodged, self.scale_dice) if dodged else Hurdle()

    def needed(self, dodged: Dodge | None, move: int) -> int:
        """The roll that hits, given the move's difficulty, with no dodge dice left to roll."""
        base, total = move + RAM_DIFFICULTY, self._terms(dodged).number
        return base + total if dodged and dodged.full else max(base, total)

    def chance(self, dodged: Dodge | None) -> float:
        check, terms = self.course.check, self._terms(dodged)
        dodge, bases = _total(terms.number, terms.added), _total(self.base, check.added)
        roll = distribution(check.dice)
        if dodged and dodged.full:
            return (roll - bases - dodge).at_least(0)
        return sum(chance * (roll - dodge.raised_to(base)).at_least(0) for base, chance in bases)

    @cached_property
    def _threat(self) -> Threat:
        state, craft = self.course.state, self.course.craft
        text, harm = f"{craft.name} rams {self.target.name}", self.strikes(state)[0].harm
        surprises = has_surprise(state, craft, PILOT)
        return Threat(state, self.target, text, harm, self.scale_dice, surprises, self.chance, self._against)

    def strikes(self, state: D6State) -> tuple[Strike, Strike]:
        """What the target takes, and what the rammer takes."""
        craft, target, speed = state.vehicles[self.course.craft.id], state.vehicles[self.target.id], self.course.speed
        return (
            collision(state, target, speed, craft.design.scale),
            collision(state, craft, speed, target.design.scale, ("Sideswipe", -3)),
        )

    def preview(self) -> Preview:
        shown = self._against(self.target.dodge)
        return replace(shown, rows=shown.rows + self._threat.rows)

    def _against(self, dodged: Dodge | None) -> Preview:
        course, check, hit = self.course, self.course.check, self.chance(dodged)
        craft, run = course.craft, course.path.cut(self.contact)
        theirs, ours = self.strikes(course.state)
        terms, needed = self._terms(dodged), self.needed(dodged, check.number)
        outcomes = (
            Share("hit", hit, Tone.GOOD),
            Share("miss", max(0.0, check.chance - hit), Tone.MUTED),
            Share("movement failure", 1 - check.chance, Tone.BAD),
        )
        rows = (
            *check.rows[:-1],
            Row("Ram", signed(RAM_DIFFICULTY)),
            *terms.rows,
            Row("To hit", f"{needed}{' or more' * bool(terms.added or check.added)}", strong=True),
            *theirs.modifiers,
            *(row._replace(label=f"Own {row.label.lower()}") for row in ours.modifiers),
        )
        return Preview(
            title=f"Ram {self.target.name}",
            chance=hit,
            rows=rows,
            spreads=(
                Spread("", outcomes),
                *theirs.spreads(f"{self.target.name} takes {theirs.row('').value}"),
                *ours.spreads(f"{craft.name} takes {ours.row('').value}"),
            ),
            marks=(
                Trail(course.path.after(self.contact).points, tone=Tone.MUTED),
                Trail(run.points, f"{measured(course.state, run.length)} · {course.speed}"),
                Ghost(craft.id, run.end),
                Pin(self._point_of_impact, tone=Tone.BAD),
            ),
            roll=str(check.dice),
            target=needed,
        )

    @property
    def _point_of_impact(self) -> Point:
        return ahead(*self.course.path.pose_at(self.contact), self.course.craft.hull.length / 2)

    def worth(self) -> Worth:
        course, threat, hit = self.course, self._threat, self.chance(self.target.dodge)
        dodge = None if threat.surprises else usual_dodge(course.state, self.target)
        undodged = self.chance(dodge) / hit if dodge and hit else 1.0
        risk = course.risk + hit * self.strikes(course.state)[1].harm
        return Worth(hit * threat.harm, risk, course.end, course.stride, undodged=undodged)

    def play(self, scene: D6Scene) -> Steps[None]:
        course, craft, target = self.course, self.course.craft, self.target
        spend(scene, craft.id, PILOT, course.cost + 1)
        course.start(scene)
        threat = self._threat
        dodged = yield from react(scene, threat)
        goal = partial(self.needed, dodged)
        tried = yield from attempt(scene, pilot_of(craft), "ram", course.check, threat.harm, goal=goal)
        dodging = f", {'full ' * dodged.full}dodge {self._terms(dodged).number}" if dodged else ""
        story = f"{tried.story}; {goal(tried.needed)} hits (ram +{RAM_DIFFICULTY}{dodging})"
        if not tried.succeeded:
            scene.change(craft.id, under_way=(yield from course.fail(scene, tried.needed - tried.total, tried.story)))
        elif tried.total < goal(tried.needed):
            scene.tell(Event(vehicle=craft.id, text=f"{craft.name}'s ram misses {target.name}", detail=story))
            scene.change(craft.id, under_way=course.path)
        else:
            run = short_of(craft, course.path, self.contact).sloping(craft.altitude, self.altitude)
            arrive(scene, craft.id, run)
            text, at = threat.text, self._point_of_impact
            scene.tell(
                Contact(vehicle=craft.id, text=text, detail=story, at=at, heading=run.end.heading, other=target.id)
            )
            for strike in self.strikes(scene.state):
                yield from strike.land(scene, craft)


def _why_not_ram(state: D6State, craft: Craft) -> str | None:
    return why_not_move(state, craft) or why_not_now(state, craft, PILOT)


def _approaches(craft: Craft, target: Craft, waypoints: tuple[Point, ...]) -> Iterator[list[Path]]:
    """Ways to the target: the direct ones, then ways round whatever is between."""
    if waypoints:
        yield [level_path(craft, (*waypoints, target.at))]
        return
    yield [level_path(craft, (target.at,)), banked(craft, (target.at,))]
    middle, across = between(craft.at, target.at, 0.5), bearing(craft.at, target.at) + 90
    distance = math.dist(craft.at, target.at)
    yield [banked(craft, (ahead(middle, across, distance * share), target.at)) for share in _DETOURS]


def _ramming_height(craft: Craft, target: Craft) -> float | None:
    heights = craft.altitude, craft.design.altitude.clamp(target.altitude)
    return next((height for height in heights if level_with(craft.hull, height, target.hull, target.altitude)), None)


def _intercept(state: D6State, craft: Craft, target: Craft, path: Path, speeds: list[Speed]) -> Ram | str:
    board = state.board
    contact = first_touch(craft.hull, path, target.hull, target.pose)
    altitude = _ramming_height(craft, target)
    if altitude is None:
        return "outside its altitude range"
    rise = altitude - craft.altitude
    speed = None if contact is None else slowest_for(craft, speeds, slant(contact, rise))
    if contact is None or speed is None:
        return "out of reach"
    past = max(path.length + target.hull.radius + craft.hull.radius, flat_part(craft.design.shortest(speed), rise))
    length = min(past, flat_part(craft.design.longest(speed), rise), path.length + board.to_edge(*path.end))
    run = path.cut(length).sloping(craft.altitude, altitude)
    blocked = first_obstacle(state, craft, run)
    is_clear = not rise or not first_obstacle(state, craft, run.cut(contact).sloping(craft.altitude, altitude))
    if (blocked and blocked[0] <= contact) or not is_clear or not all(map(board.holds, path.points)):
        return "an obstacle is in the way"
    course = Course(state, craft, short_of(craft, run, blocked[0]) if blocked else run, speed)
    is_paid = course.cost < craft.pilot.left or is_waived(state)
    return Ram(course, target, contact, altitude) if is_paid else "needs two actions"


def plan(state: D6State, craft: Craft, action: Action) -> Ram:
    """The intercept at the slowest speed that reaches, by its easiest line."""
    refuse(_why_not_ram(state, craft))
    target = enemy_of(state, craft, action)
    speeds = [speed for speed in chosen_speeds(state, craft, action) if speed < Speed.ALL_OUT]
    reason = "out of reach"
    for paths in _approaches(craft, target, action.path):
        found = [_intercept(state, craft, target, path, speeds) for path in paths]
        if rams := [ram for ram in found if isinstance(ram, Ram)]:
            return min(rams, key=lambda ram: (ram.course.speed, ram.base, ram.contact))
        reason = str(found[0]) if reason == "out of reach" else reason
        if reason != "an obstacle is in the way":
            break
    raise IllegalActionError(reason, Line(craft.at, target.at, tone=Tone.BAD))


def _reach(state: D6State, craft: Craft) -> float:
    return max((craft.design.longest(s) for s in open_speeds(state, craft) if s < Speed.ALL_OUT), default=0)


def guides(state: D6State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    heading, ring = craft.pose.heading, Ring(0, _reach(state, craft), "In reach")
    return (Fan(craft.at, ((heading - 180, heading + 180),), (ring,), height=craft.altitude),)


def offer(state: D6State, craft: Craft) -> Offer:
    action, refusal = Action("ram", craft.id, options={"speed": ANY}), _why_not_ram(state, craft)
    rams, reach = [], _reach(state, craft) + craft.hull.radius
    for enemy in [] if refusal else state.enemies_of(craft):
        if math.dist(craft.at, enemy.at) <= reach + enemy.hull.radius:
            try:
                rams.append(planned(plan, state, craft, replace(action, target=enemy.id)))
            except IllegalActionError as error:
                refusal = str(error)
    return Offer(
        action=action,
        label="Ram",
        purpose=Purpose.ATTACK,
        need=Need.TARGET,
        note=f"move +{RAM_DIFFICULTY}",
        hint="pick a vehicle to ram.",
        key="r",
        refusal=None if rams else refusal or "none within reach",
        targets=tuple(ram.target.id for ram in sorted(rams, key=lambda ram: (ram.base, ram.contact))),
        settings=(speed_setting(state, craft, "Slowest", Speed.HIGH),),
    )
