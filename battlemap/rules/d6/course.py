"""A path at a speed: its difficulty, its roll, and what failing that roll does."""

from dataclasses import dataclass, replace
from functools import cached_property

from battlemap.board.geometry import Pose, ahead, turn_between
from battlemap.board.path import Path
from battlemap.dice import Dice
from battlemap.rules.check import Check
from battlemap.rules.d6.craft import Craft, D6Scene, D6State, Slip
from battlemap.rules.d6.damage import collision
from battlemap.rules.d6.pools import attempt, piloting_pool
from battlemap.rules.d6.tables import FAILURE_SHORTFALLS, TERRAINS, Difficulty, Failure, Speed
from battlemap.rules.d6.travel import CLEARANCE, arrive, first_vehicle, go_part_way, snapped
from battlemap.rules.display import Ghost, Mark, Row, Share, Spread, Tone, Trail, signed
from battlemap.rules.events import Contact, Event, Moved
from battlemap.rules.questions import Steps
from battlemap.rules.words import spoken

SIMPLE_TURN = 45.0
FREE_TURNS = 2
_NO_TURN = 1.0  # degrees: a hand cannot click straighter than this
_SLACK = 1e-3
_COLLISION_DICE = {Failure.MINOR_COLLISION: -3, Failure.COLLISION: 0, Failure.MAJOR_COLLISION: 4}
_RISK = (0.02, 0.06, 0.2, 0.3, 0.6, 0.9)  # the share of a kill that a bot counts each failure as


def turn_modifiers(path: Path, speed: Speed) -> list[tuple[str, int]]:
    if speed is Speed.CAUTIOUS:
        return []
    turns = [turn - _SLACK for turn in path.turns if turn > _NO_TURN]
    modifiers = [
        (f"Extreme turn, {turn:.0f}°", 6 if turn <= 90 else 10 if turn <= 135 else 15)
        for turn in turns
        if turn > SIMPLE_TURN
    ]
    if (extra := len(turns) - len(modifiers) - FREE_TURNS) > 0:
        modifiers.append((f"{extra} more turn{'s' * (extra > 1)}", 3 * extra))
    return modifiers


@dataclass(frozen=True)
class Course:
    state: D6State
    craft: Craft
    path: Path
    speed: Speed

    @cached_property
    def terrain(self) -> Difficulty:
        return max(TERRAINS[terrain] for terrain in self.state.board.terrain_along(self.path))

    @property
    def cost(self) -> int:
        return 0 if self.speed.is_free(self.terrain) else 1

    @cached_property
    def _turns(self) -> list[tuple[str, int]]:
        return turn_modifiers(self.path, self.speed)

    @property
    def needs_roll(self) -> bool:
        return self.speed.needs_roll(self.terrain) or bool(self._turns)

    @cached_property
    def check(self) -> Check:
        level = self.speed.difficulty(self.terrain)
        base = self.state.play.house.number(level)
        reasons = (
            Row(f"{self.terrain} terrain, {self.speed}", str(base)),
            *(Row(label, signed(value)) for label, value in self._turns),
        )
        number = base + sum(value for _, value in self._turns)
        return piloting_pool(self.state, self.craft).check(self.state, number, reasons)

    @cached_property
    def failure_chances(self) -> tuple[float, ...]:
        """From the slight slip to the major collision."""
        limits = [self.check.number - shortfall + 1 for shortfall in reversed(FAILURE_SHORTFALLS)]
        return self.check.margin.split(limits)[-2::-1]

    @property
    def risk(self) -> float:
        return sum(chance * risk for chance, risk in zip(self.failure_chances, _RISK))

    @property
    def spread(self) -> Spread:
        slight, slip, spin, *collisions = self.failure_chances
        return Spread(
            "",
            (
                Share("safe", self.check.chance, Tone.GOOD),
                Share("slip", slight + slip, Tone.WARNING),
                Share("spin", spin, Tone.SERIOUS),
                Share("collision", sum(collisions), Tone.BAD),
            ),
        )

    @property
    def summary(self) -> str:
        return f"{self.path.length:,.0f} m · {self.speed}"

    @property
    def end(self) -> Pose:
        return snapped(self.state.board, self.path.end)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return Trail(self.path.points, self.summary), Ghost(self.craft.id, self.end)

    def start(self, scene: D6Scene) -> None:
        if self.craft.cable:
            scene.change(self.craft.id, cable=None)
            scene.tell(Event(vehicle=self.craft.id, text=f"{self.craft.name}'s cable parts", detail="It moves off"))
        scene.change(self.craft.id, moved=True, speed=self.speed)

    def drive(self, scene: D6Scene) -> Steps[Path | None]:
        """Make the roll, if any. Gives the path still to travel in control, or None once a failure has ended it."""
        self.start(scene)
        craft, text = self.craft, f"{self.craft.name} moves {self.path.length:,.0f} m"
        if not self.needs_roll:
            detail = f"{spoken(str(self.speed))} over {self.terrain} terrain: no roll"
            scene.tell(Event(vehicle=craft.id, text=text, detail=detail))
            return self.path
        tried = yield from attempt(scene, craft, "operation", self.check)
        if tried.succeeded:
            scene.tell(Event(vehicle=craft.id, text=text, detail=tried.story))
            return self.path
        return (yield from self.fail(scene, tried.needed - tried.total, tried.story))

    def fail(self, scene: D6Scene, shortfall: int, story: str) -> Steps[Path | None]:
        craft, now, failure = self.craft, scene.state.round, Failure.for_shortfall(shortfall)
        nothing_to_hit = self.terrain < Difficulty.MODERATE and self.obstruction(vehicles=True) is None
        if nothing_to_hit and failure in (Failure.MINOR_COLLISION, Failure.COLLISION):
            failure, story = Failure.SPIN, f"{story}, with nothing to hit"
        effect = {
            Failure.SLIGHT_SLIP: ": −1D for the rest of the round",
            Failure.SLIP: ": half the distance, −3D for the rest of the round and −1D the next",
            Failure.SPIN: ": a quarter of the distance, and no move next round",
        }.get(failure, "")
        text, detail = f"{craft.name} fails its move: {failure}", f"{story}, short by {shortfall}{effect}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=detail, caption=spoken(failure.key), tone=Tone.WARNING))
        if failure is Failure.SLIGHT_SLIP:
            scene.change(craft.id, slips=(*craft.slips, Slip(now, 1)))
            return self.path
        if failure is Failure.SLIP:
            scene.change(craft.id, slips=(*craft.slips, Slip(now, 3), Slip(now + 1, 1)))
            return self.path.cut(self.path.length / 2)
        if failure is Failure.SPIN:
            yield from self._spin(scene)
        else:
            yield from self.collide(scene, failure, self.obstruction(vehicles=True))
        return None

    def obstruction(self, *, vehicles: bool) -> tuple[float, Craft | None] | None:
        """How far along the path the first barrier, or vehicle, stands."""
        found: list[tuple[float, Craft | None]] = []
        if (barrier := self.state.board.first_barrier(self.craft.hull, self.path)) is not None:
            found.append((barrier, None))
        if vehicles and (vehicle := first_vehicle(self.state, self.craft, self.path)):
            found.append(vehicle)
        return min(found, key=lambda each: each[0], default=None)

    def collide(self, scene: D6Scene, failure: Failure, obstruction: tuple[float, Craft | None] | None) -> Steps[None]:
        """Hit what is in the way, or else the ground half way along. A minor collision only glances."""
        craft = self.craft
        distance, other = obstruction or (self.path.length / 2, None)
        before = self.path.cut(distance - CLEARANCE)
        glances = failure is Failure.MINOR_COLLISION and self.obstruction(vehicles=False) is None
        (go_part_way if glances else arrive)(scene, craft.id, before)
        text = f"{craft.name} hits {other.name if other else 'an obstacle' if obstruction else 'the terrain'}"
        nose = ahead(*before.end, craft.hull.length / 2)
        scene.tell(Contact(vehicle=craft.id, text=text, tone=Tone.BAD, at=nose, heading=before.end.heading))
        modifiers = [(spoken(failure.key), _COLLISION_DICE[failure])]
        if other:
            modifiers.append(_angle_of_impact(before.end, other.pose))
            yield from collision(scene.state, other, self.speed, craft.design.scale, *modifiers).land(scene, craft)
        if not glances:
            scene.change(craft.id, speed=Speed.STOPPED)
        scale = (other or craft).design.scale
        yield from collision(scene.state, scene[craft.id], self.speed, scale, *modifiers).land(scene, craft)
        if glances and not scene[craft.id].out:
            arrive(scene, craft.id, self.path.after(before.length) if scene[craft.id].speed else _stay(scene, craft))

    def _spin(self, scene: D6Scene) -> Steps[None]:
        craft, board = self.craft, scene.state.board
        clear = replace(self, path=self.path.cut(self.path.length / 4))
        if blocked := clear.obstruction(vehicles=False):
            clear = replace(self, path=self.path.cut(blocked[0] - CLEARANCE))
        arrive(scene, craft.id, clear.path)
        face = (yield from scene.roll(craft, "facing after the spin", Dice(1))).total
        at, heading = scene[craft.id].pose
        pose = snapped(board, Pose(at, (heading + 60 * face) % 360))
        scene.change(craft.id, pose=pose, speed=Speed.STOPPED, spun_until=scene.state.round + 1)
        scene.tell(Moved(vehicle=craft.id, path=Path((at,), heading), spin=True))


def _stay(scene: D6Scene, craft: Craft) -> Path:
    return Path.through(scene[craft.id].pose, ())


def _angle_of_impact(mover: Pose, struck: Pose) -> tuple[str, int]:
    difference = abs(turn_between(mover.heading, struck.heading))
    return ("Head-on", 3) if difference > 135 else ("Rear-end or sideswipe", -3) if difference < 45 else ("T-bone", 0)
