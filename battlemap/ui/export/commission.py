"""An export described in words, as `battlemap render` takes it. What names nothing raises ValueError."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from propcache.api import cached_property
from pygame import Surface

from battlemap.battle.battle import Battle
from battlemap.board.geometry import Point
from battlemap.files.writing import drafting
from battlemap.planning.outset import RAM
from battlemap.planning.planner import Planner, plannable
from battlemap.rules.state import AnyState, Vehicle
from battlemap.rules.words import pick
from battlemap.ui.export.edition import Edition
from battlemap.ui.export.picture import Size, draw_position, save_picture
from battlemap.ui.planner.picture import draw_plan
from battlemap.ui.replay.reel import Reel

if TYPE_CHECKING:
    from battlemap.ui.export.film import Film


class Sketch(NamedTuple):
    vehicle: str
    target: str | None
    waypoints: tuple[Point, ...]  # in the scenario file's units
    weapon: str | None
    ram: bool
    threat: bool


def _one_of(name: str, state: AnyState, able: list[Vehicle], otherwise: str) -> str:
    """The id of the vehicle with that id or name."""
    known = {**{each.name: each for each in state.vehicles.values()}, **state.vehicles}
    vehicle: Vehicle = known[pick("vehicle", name, known)]
    if all(each.id != vehicle.id for each in able):
        raise ValueError(
            f"{vehicle.name} {f'is out of the fight by then: {vehicle.out}' if vehicle.out else otherwise}"
        )
    return vehicle.id


@dataclass(frozen=True)
class Commission:
    battle: Battle
    size: Size
    action: str | None
    round: int | None
    whole_rounds: bool
    speed: float
    sketch: Sketch | None
    reveals: bool

    @cached_property
    def _edition(self) -> Edition:
        return Edition(self.battle, self.reveals)

    def _clips(self, reel: Reel) -> range:
        if not reel.clips:
            raise ValueError("nothing has happened in that battle yet")
        if self.round is not None:
            if self.round not in reel.rounds:
                raise ValueError(f"--round is from {min(reel.rounds)} to {max(reel.rounds)}, not {self.round}")
            return reel.rounds[self.round]
        if self.action is None:
            return range(len(reel.clips))
        if self.action.strip().isdecimal():
            if not 1 <= (number := int(self.action[:12])) <= len(reel.clips):
                raise ValueError(f"--action is from 1 to {len(reel.clips)}, not {self.action}")
            return range(number - 1, number)
        names = [action.name if (action := clip.action) else "" for clip in reel.clips]
        index = names.index(pick("action", self.action, dict.fromkeys(filter(None, names))))
        return range(index, index + 1)

    def film(self) -> "Film":
        from battlemap.ui.export.film import Film

        reel = Reel(self._edition.history, whole_rounds=self.whole_rounds)
        clips = self._clips(reel)
        return Film(self._edition, reel, reel.turn_of(clips.start) if self.action else clips, self.size, self.speed)

    def save_journal(self, path: Path) -> None:
        with drafting(path) as file:
            file.write(self._edition.journal().encode())

    def save_picture(self, path: Path) -> None:
        """As the battle stands, or as the action or round began."""
        battle = self.battle
        if self.action is not None or self.round is not None:
            reel = Reel(battle.history)
            battle = battle.branch(reel.moments_before(self._clips(reel).start))
        if self.sketch:
            save_picture(self._draw_plan(battle, self.sketch), path)
        else:
            save_picture(draw_position(self._edition, battle.state, self.size), path)

    def _draw_plan(self, battle: Battle, sketch: Sketch) -> Surface:
        planner = Planner(battle, _one_of(sketch.vehicle, battle.state, plannable(battle.state), "cannot move"))
        if sketch.ram:
            planner.pick_way(RAM)
        if sketch.target is not None:
            planner.aim_at(_one_of(sketch.target, battle.state, planner.enemies, "is not an enemy"))
        if sketch.weapon is not None:
            planner.pick_weapon(pick("weapon", sketch.weapon, (gun.label for gun in planner.outset.guns)))
        board, mover = battle.state.board, planner.outset.vehicle
        # On squares, a file places a vehicle by its top left square.
        x, y = (side / 2 for side in mover.footprint or (board.grid or 0,) * 2)
        planner.waypoints = tuple((at[0] * board.file_unit + x, at[1] * board.file_unit + y) for at in sketch.waypoints)
        return draw_plan(self._edition, planner, self.size, threat=sketch.threat)
