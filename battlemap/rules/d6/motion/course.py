"""A path at a speed: its difficulty, its roll, and what failing that roll does."""

import math
from dataclasses import dataclass, replace
from functools import partial

from propcache.api import cached_property

from battlemap.board.geometry import Point, Pose, ahead, bearing, contains, turn_between
from battlemap.board.path import Path
from battlemap.dice import Dice
from battlemap.rules.check import Check
from battlemap.rules.d6.craft import Craft, Slip
from battlemap.rules.d6.harm.strike import collision
from battlemap.rules.d6.motion.stunts import LOOP, Stunt, path_modifiers
from battlemap.rules.d6.motion.travel import (
    Obstruction,
    arrive,
    first_obstacle,
    go_part_way,
    level,
    level_path,
    short_of,
)
from battlemap.rules.d6.play import D6Scene, D6State, measured, slant
from battlemap.rules.d6.pools import Hurdle, check_of, piloting_pool, with_skeleton_crew
from battlemap.rules.d6.rolls import attempt, pilot_of
from battlemap.rules.d6.tables import FAILURE_SHORTFALLS, TERRAINS, Difficulty, Failure, Speed
from battlemap.rules.display import Ghost, Mark, Share, Spread, Tone, Trail
from battlemap.rules.events import Contact, Event, Moved
from battlemap.rules.questions import Steps
from battlemap.rules.words import spoken

_COLLISION_DICE = {Failure.MINOR_COLLISION: -3, Failure.COLLISION: 0, Failure.MAJOR_COLLISION: 4}
_RISK = (0.02, 0.06, 0.2, 0.3, 0.6, 0.9)  # the share of a kill that a bot counts each failure as
_SWERVE = 0.01  # of a hull's length: a last leg that only turns it


@dataclass(frozen=True)
class Course:
    state: D6State
    craft: Craft
    path: Path
    speed: Speed
    stunt: Stunt | None = None

    @cached_property
    def terrain(self) -> Difficulty:
        return max(TERRAINS[terrain] for terrain in self.state.board.terrain_along(self.path))

    @property
    def distance(self) -> float:
        """What the path counts as, with its climb or dive."""
        return slant(self.path.length, self.path.rise)

    @cached_property
    def travelled(self) -> Path:
        """The path, and then whatever turn its stunt ends in."""
        if not self.stunt or self.stunt.swing == 0:
            return self.path
        at, heading = self.path.end
        if self.stunt.swing is not None:
            heading += self.stunt.swing
        elif enemies := self.state.enemies_of(self.craft):
            heading = bearing(at, min((enemy.at for enemy in enemies), key=partial(math.dist, at)))
        return replace(self.path, points=(*self.path.points, ahead(at, heading, _SWERVE * self.craft.hull.length)))

    @property
    def cost(self) -> int:
        return 0 if self.speed.is_free(self.terrain) and not self.modifiers else 1

    @cached_property
    def modifiers(self) -> list[tuple[str, int]]:
        return path_modifiers(self.path, self.speed, self.stunt)

    @property
    def needs_roll(self) -> bool:
        return self.speed.needs_roll(self.terrain) or bool(self.modifiers)

    @cached_property
    def check(self) -> Check:
        hurdle = Hurdle.of(
            self.state, f"{spoken(self.terrain.key)} terrain, {self.speed}", self.speed.difficulty(self.terrain)
        )
        for modifier in self.modifiers:
            hurdle = hurdle.plus(*modifier)
        pool = piloting_pool(self.state, self.craft)
        return check_of(self.state, self.craft, pool, with_skeleton_crew(hurdle, self.craft))

    @property
    def chance(self) -> float:
        return self.check.chance if self.needs_roll else 1.0

    @cached_property
    def failure_chances(self) -> tuple[float, ...]:
        """From the slight slip to the major collision."""
        limits = [self.check.number - shortfall + 1 for shortfall in reversed(FAILURE_SHORTFALLS)]
        return self.check.margin.split(limits)[-2::-1]

    @property
    def risk(self) -> float:
        return sum(chance * risk for chance, risk in zip(self.failure_chances, _RISK))

    @property
    def stake(self) -> float:
        """What a failure is likely to cost."""
        return self.risk / max(1e-9, sum(self.failure_chances))

    @cached_property
    def _spared(self) -> tuple[Failure, ...]:
        """The collisions that are only spins, for want of anything to hit."""
        if self.terrain >= Difficulty.MODERATE or self.obstruction(vehicles=True):
            return ()
        return tuple(each for each in _COLLISION_DICE if self.craft.design.in_space or each < Failure.MAJOR_COLLISION)

    @property
    def spread(self) -> Spread:
        slight, slip, spin, *collisions = self.failure_chances
        spared = len(self._spared)
        return Spread(
            "",
            (
                Share("safe", self.check.chance, Tone.GOOD),
                Share("slip", slight + slip, Tone.WARNING),
                Share("spin", spin + sum(collisions[:spared]), Tone.SERIOUS),
                Share("collision", sum(collisions[spared:]), Tone.BAD),
            ),
        )

    @property
    def summary(self) -> str:
        rise = self.path.rise
        height = f" · {'up' if rise > 0 else 'down'} to {self.path.altitudes[1]:,.0f} m" if rise else ""
        return f"{'Loop' if self.stunt is LOOP else measured(self.state, self.distance)} · {self.speed}{height}"

    @property
    def end(self) -> Pose:
        return self.state.board.snapped(self.travelled.end)

    @property
    def stride(self) -> float:
        """How far it would be bound to go next round."""
        return self.craft.design.shortest(Speed(self.speed - 1))

    @property
    def marks(self) -> tuple[Mark, ...]:
        return Trail(self.path.points, self.summary), Ghost(self.craft.id, self.end)

    def start(self, scene: D6Scene) -> None:
        if self.craft.cable:
            scene.change(self.craft.id, cable=None)
            scene.tell(Event(vehicle=self.craft.id, text=f"{self.craft.name}'s cable parts", detail="It moves off"))
        scene.change(self.craft.id, moved=True, speed=self.speed, last_move=self.distance, track=None)

    def drive(self, scene: D6Scene) -> Steps[Path | None]:
        """Make the roll, if any. Gives the path still to travel in control, or None once a failure has ended it."""
        self.start(scene)
        craft, rise = self.craft, self.path.rise
        text = f"{craft.name} {'loops' if self.stunt is LOOP else f'moves {measured(self.state, self.distance)}'}"
        text += f", {'climbing' if rise > 0 else 'diving'} to {self.path.altitudes[1]:,.0f} m" * bool(rise)
        if not self.needs_roll:
            detail = f"{spoken(str(self.speed))} over {self.terrain} terrain: no roll"
            scene.tell(Event(vehicle=craft.id, text=text, detail=detail))
            return self.path
        tried = yield from attempt(scene, pilot_of(craft), "operation", self.check, self.stake)
        if tried.succeeded:
            scene.tell(Event(vehicle=craft.id, text=text, detail=tried.story))
            if self.stunt is LOOP:
                scene.tell(Moved(vehicle=craft.id, path=self.path, spin=True))
            return self.travelled
        return (yield from self.fail(scene, tried.needed - tried.total, tried.story))

    def fail(self, scene: D6Scene, shortfall: int, story: str) -> Steps[Path | None]:
        craft, now, failure = self.craft, scene.state.round, Failure.for_shortfall(shortfall)
        if failure in self._spared:
            failure, story = Failure.SPIN, f"{story}, with nothing to hit"
        effect = {
            Failure.SLIGHT_SLIP: ": −1D for the rest of the round",
            Failure.SLIP: ": half the distance, −3D for the rest of the round and −1D the next",
            Failure.SPIN: ": a quarter of the distance, and no move next round",
        }.get(failure, "")
        text, detail = f"{craft.name} fails its move: {failure}", f"{story}. Short by {shortfall}{effect}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=detail, caption=spoken(failure.key), tone=Tone.WARNING))
        if failure is Failure.SLIGHT_SLIP:
            scene.change(craft.id, slips=(*craft.slips, Slip(now, 1)))
            return self.travelled
        if failure is Failure.SLIP:
            scene.change(
                craft.id, slips=(*craft.slips, Slip(now, 3), Slip(now + 1, 1, False)), last_move=self.distance / 2
            )
            return self.path.cut(self.path.length / 2)
        if failure is Failure.SPIN:
            yield from self._spin(scene)
        else:
            yield from self.collide(scene, failure, self.obstruction(vehicles=True))
        return None

    def obstruction(self, *, vehicles: bool) -> Obstruction | None:
        return first_obstacle(self.state, self.craft, self.path, vehicles=vehicles)

    def collide(self, scene: D6Scene, failure: Failure, obstruction: Obstruction | None) -> Steps[None]:
        """Hit what is in the way, or else the ground half way along. A minor collision only glances."""
        craft = self.craft
        distance, other = obstruction or (self.path.length / 2, None)
        before = short_of(craft, self.path, distance)
        glances = failure is Failure.MINOR_COLLISION and self.obstruction(vehicles=False) is None
        (go_part_way if glances else arrive)(scene, craft.id, before)
        text = f"{craft.name} hits {other.name if other else 'an obstacle' if obstruction else 'the terrain'}"
        nose = ahead(*before.end, craft.hull.length / 2)
        heading, struck = before.end.heading, other.id if other else None
        scene.tell(Contact(vehicle=craft.id, text=text, tone=Tone.BAD, at=nose, heading=heading, other=struck))
        modifiers = [(spoken(failure.key), _COLLISION_DICE[failure])]
        if not other:
            modifiers += give_at(scene.state, before.end.at)
        elif not other.out:
            modifiers.append(_angle_of_impact(before.end, other.pose))
            yield from collision(scene.state, other, self.speed, craft.design.scale, *modifiers).land(scene, craft)
        if not glances:
            scene.change(craft.id, speed=Speed.STOPPED, last_move=before.length)
        scale = (other or craft).design.scale
        yield from collision(scene.state, scene[craft.id], self.speed, scale, *modifiers).land(scene, craft)
        if glances and not scene[craft.id].out:
            after = scene[craft.id]
            arrive(scene, craft.id, self.path.after(before.length) if after.speed else level_path(after, ()))

    def _spin(self, scene: D6Scene) -> Steps[None]:
        craft, board = self.craft, scene.state.board
        clear = replace(self, path=self.path.cut(self.path.length / 4))
        if blocked := clear.obstruction(vehicles=False):
            clear = replace(self, path=short_of(craft, self.path, blocked[0]))
        arrive(scene, craft.id, clear.path)
        face = (yield from scene.roll(craft, "facing after the spin", Dice(1))).total
        at, heading = scene[craft.id].pose
        pose = board.snapped(Pose(at, (heading + 60 * face) % 360))
        scene.change(craft.id, pose=pose, speed=Speed.STOPPED, spun_until=scene.state.round + 1, last_move=0.0)
        scene.tell(Moved(vehicle=craft.id, path=level(scene[craft.id], Path((at,), heading)), spin=True))


def give_at(state: D6State, at: Point) -> list[tuple[str, int]]:
    """What comes off the damage of running into the terrain here."""
    thickets = reversed(state.play.conditions.thickets)
    return [("Yielding obstacle", -each.dice) for each in thickets if contains(each.outline, at)][:1]


def _angle_of_impact(mover: Pose, struck: Pose) -> tuple[str, int]:
    difference = abs(turn_between(mover.heading, struck.heading))
    return ("Head-on", 3) if difference > 135 else ("Rear-end or sideswipe", -3) if difference < 45 else ("T-bone", 0)
