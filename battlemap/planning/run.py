"""One sketched turn, worked out: the move, the shots that it allows, and the fire that it ends under."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from propcache.api import cached_property

from battlemap.board.geometry import Point, Pose
from battlemap.board.path import Path
from battlemap.planning.bearing import Stretch, stretches
from battlemap.planning.danger import Incoming, likeliest_first, shots_by
from battlemap.planning.impact import Impact
from battlemap.planning.outset import RAM, Outset
from battlemap.planning.rehearsal import rehearse
from battlemap.rules.actions import Action, IllegalActionError, Need
from battlemap.rules.display import Ghost, Line, Preview, Tone, Trail
from battlemap.rules.events import Contact, Moved, Shot
from battlemap.rules.ruleset import Plan
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState, Vehicle


class Step(NamedTuple):
    action: Action
    plan: Plan
    preview: Preview


class Attack(NamedTuple):
    """One weapon's best shot at the target, if the move goes as plotted."""

    label: str
    step: Step | None
    refusal: str = ""


def step_of(outset: Outset, state: AnyState, action: Action) -> Step:
    """Raises IllegalActionError."""
    plan = outset.rules.plan(state, action)
    return Step(action, plan, plan.preview())


@dataclass(frozen=True)
class Run:
    outset: Outset
    move: Step
    target: Vehicle | None
    weapon: str | None = None  # the label of the one to fire; by default the best

    @property
    def vehicle(self) -> Vehicle:
        return self.outset.vehicle

    @property
    def is_charge(self) -> bool:
        """Whether the move is itself the attack."""
        return self.outset.ways[self.move.action.name].need is not Need.PATH

    @cached_property
    def trail(self) -> Trail:
        trails = [mark for mark in self.move.preview.marks if isinstance(mark, Trail) and mark.tone is not Tone.MUTED]
        return trails[-1]

    @cached_property
    def path(self) -> Path:
        return Path.through(self.vehicle.pose, self.trail.points)

    @cached_property
    def end(self) -> Pose:
        ghosts = (mark for mark in self.move.preview.marks if isinstance(mark, Ghost))
        return next((ghost.pose for ghost in ghosts if ghost.vehicle == self.vehicle.id), self.path.end)

    @cached_property
    def _moved(self) -> tuple[AnyState, list[Entry]]:
        scene = rehearse(self.outset.state, self.vehicle.id, self.move.plan)
        return scene.state, scene.entries

    @cached_property
    def attacks(self) -> list[Attack]:
        if not self.target or self.is_charge:
            return []
        found = []
        for gun in self.outset.guns:
            try:
                step = step_of(self.outset, self._moved[0], replace(gun.action, target=self.target.id))
                found.append(Attack(gun.label, step))
            except IllegalActionError as error:
                found.append(Attack(gun.label, None, str(error)))
        return found

    @cached_property
    def attack(self) -> Attack | None:
        """The chosen weapon's, or the one that would do most harm."""

        def merit(attack: Attack) -> tuple[bool, float]:
            return attack.label == self.weapon, attack.step.plan.worth().gain if attack.step else -1.0

        return max(self.attacks, key=merit, default=None)

    @property
    def shot(self) -> Step | None:
        return self.attack.step if self.attack else None

    @property
    def firing_point(self) -> Point | None:
        if not self.shot:
            return None if self.impact or not self.is_charge else self.end.at
        return next((mark.start for mark in self.shot.preview.marks if isinstance(mark, Line)), self.end.at)

    @property
    def firing_distance(self) -> float | None:
        return self.path.distance_to(self.firing_point) if self.firing_point else None

    @cached_property
    def stretches(self) -> tuple[Stretch, ...]:
        state, rules = self.outset.state, self.outset.rules
        if not self.target or self.move.action.name == RAM:
            return ()
        shown, guns = (self.shot or self.move).preview, rules.lookout.guns(state, self.vehicle, self.target)
        # A volley's band is that of the first weapon that it names.
        words = "\n".join([self.attack.label if self.attack else "", shown.title, *(row.label for row in shown.rows)])
        named = [gun for gun in guns if gun.name in words or gun.name == self.move.action.weapon]
        gun = min(named, key=lambda gun: (words.find(gun.name), -len(gun.name)), default=guns[0] if guns else None)
        path = self.path.sloping(self.vehicle.altitude, self.final_state.vehicles[self.vehicle.id].altitude)
        return stretches(rules, state, self.vehicle, path, self.target, gun, self.firing_distance) if gun else ()

    @cached_property
    def _played(self) -> tuple[AnyState, list[Entry]]:
        state, entries = self._moved
        mover, rules = self.vehicle.id, self.outset.rules
        if self.shot:
            scene = rehearse(state, mover, self.shot.plan)
            state, entries = scene.state, entries + scene.entries
        # A move that pauses for shots has yet to be finished.
        if not self.is_charge and state.vehicles[mover].at != self.end.at:
            with suppress(IllegalActionError):
                scene = rehearse(state, mover, rules.plan(state, self.outset.finish))
                state, entries = scene.state, entries + scene.entries
        return state, entries

    @property
    def final_state(self) -> AnyState:
        """If all goes as plotted, before any damage is done."""
        return self._played[0]

    @property
    def ghost(self) -> list[Entry]:
        """What to animate."""
        shown = (entry for entry in self._played[1] if isinstance(entry.event, Moved | Shot | Contact))
        return [Entry(replace(event, caption=""), state) for event, state in shown]

    def shots_at_the_end(self) -> Iterator[list[Incoming]]:
        """One enemy's at a time."""
        state, vehicle = self.final_state, self.final_state.vehicles[self.vehicle.id]
        return (list(shots_by(self.outset.rules, state, enemy, vehicle)) for enemy in state.enemies_of(vehicle))

    @cached_property
    def incoming(self) -> tuple[Incoming, ...]:
        return likeliest_first(chain.from_iterable(self.shots_at_the_end()))

    @cached_property
    def impact(self) -> Impact | None:
        if self.move.action.name != RAM or not self.target:
            return None
        outcomes, *_, dealt, taken = self.move.preview.spreads
        return Impact(replace(self.vehicle, pose=self.end), self.target, outcomes, dealt, taken)
