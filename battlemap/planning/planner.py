"""A sketch in progress: whose run it is, how it moves, and at what."""

import math
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from battlemap.battle.battle import Battle
from battlemap.board.geometry import Point, ahead, bearing, between
from battlemap.planning.outset import RAM, Outset
from battlemap.planning.run import Run, step_of
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Setting, refusal_of
from battlemap.rules.display import Fan, Mark
from battlemap.rules.state import WITHDRAWN, AnyState, Vehicle

_TURNS = 0, 45, -45, 90, -90, 135, -135, 180


class Refusal(NamedTuple):
    reason: str
    marks: tuple[Mark, ...] = ()


class _Known(NamedTuple):
    key: object
    handles: tuple[Point, ...]
    result: Run | Refusal
    rams: dict[str, Run]


def plannable(state: AnyState) -> list[Vehicle]:
    return [vehicle for vehicle in state.fighting() if not vehicle.structure]


def _outset(battle: Battle, vehicle: str) -> tuple[Outset, str | None]:
    """This turn if it can still move in it, or else its next, with why that cannot be played now."""
    rules, state = battle.rules, battle.state
    if state.result or not state.round:
        reason = "the battle is over" if state.result else "the battle has not begun"
    elif battle.now.unfinished:
        reason = "a question is waiting"
    elif (acting := rules.turn(state).vehicle) != vehicle:
        reason = f"it is {state.vehicles[acting].name}'s turn"
    elif (now := Outset(rules, state)).can_move:
        return now, None if battle.waits_for_human else "the computer plays it"
    else:
        reason = "it cannot move again this turn"
    return Outset(rules, rules.fresh_turn(state, vehicle)), reason


class Planner:
    def __init__(self, battle: Battle, vehicle: str) -> None:
        self.outset, self.why_not_now = _outset(battle, vehicle)
        mover = self.outset.vehicle
        self.enemies = sorted(self.outset.before.enemies_of(mover), key=lambda enemy: math.dist(enemy.at, mover.at))
        self.target: Vehicle | None = min(self.enemies, key=lambda enemy: enemy.hidden, default=None)
        self.weapon: str | None = None
        self.waypoints: tuple[Point, ...] = ()  # with none, it heads for the target
        self._known: _Known | None = None
        self._twin: tuple[object, Planner] | None = None
        self._guides: tuple[object, tuple[Mark, ...]] | None = None
        self.draft = next(iter(self.outset.ways.values())).action

    @property
    def way(self) -> Offer:
        return self.outset.ways[self.draft.name]

    def pick_way(self, name: str) -> None:
        self.outset = replace(self.outset, declared=None) if self.outset.declared else self.outset
        self.draft = self.outset.ways[name].action
        self._declare_for_a_ram()

    def _declare_for_a_ram(self) -> None:
        """A ram may take an action more than the crew would usually declare."""
        if self.draft.name == RAM and not self.outset.declared:
            self.outset = max((self.outset, *self._busier()), key=lambda outset: len(self._rams(outset)))

    def _busier(self) -> Iterator[Outset]:
        declaration = self.outset.declaration
        for setting in declaration.settings if declaration else ():
            keys = [value.key for value in setting.values]
            usual = declaration.action.options.get(setting.key) if declaration else None
            if usual in keys[:-1]:
                yield self.outset.declaring(setting.key, keys[keys.index(usual) + 1])

    def aim_at(self, enemy: str) -> None:
        self.target = self.outset.before.vehicles[enemy]
        self._declare_for_a_ram()

    def pick_weapon(self, label: str) -> None:
        self.weapon = label

    def next_weapon(self) -> None:
        if isinstance(run := self.result, Run) and run.attack:
            labels = [attack.label for attack in run.attacks]
            self.weapon = labels[(labels.index(run.attack.label) + 1) % len(labels)]

    def adopt(self, ram: Run) -> None:
        self.draft = ram.move.action

    def settings(self) -> list[tuple[Setting, str]]:
        """The declaration's and then the move's, each with its present value."""
        declaration = self.outset.declaration
        first = [(s, declaration.action.options[s.key]) for s in declaration.settings] if declaration else []
        return first + [(each, self.draft.options.get(each.key, each.values[0].key)) for each in self.way.settings]

    def set_option(self, key: str, value: str) -> None:
        if any(setting.key == key for setting in self.way.settings):
            self.draft = self.draft.with_option(key, value)
        else:
            self.outset = self.outset.declaring(key, value)

    def add_waypoint(self, point: Point) -> None:
        """A path that can go no further is redirected instead."""
        longer = (*self.waypoints, point)
        is_spent = self.waypoints and self._fitted(longer) == self._fitted(self.waypoints)
        self.waypoints = (*self.waypoints[:-1], point) if is_spent or self._is_refused(longer) else longer

    def _is_refused(self, waypoints: tuple[Point, ...]) -> bool:
        """Whether the rules drop a waypoint, as for a move that must be one straight line."""
        return len(waypoints) > 1 and self._fitted(waypoints) == self._fitted(waypoints[-1:])

    def move_waypoint(self, index: int, point: Point) -> None:
        self.waypoints = (*self.handles[:index], self.outset.state.board.clamp(point), *self.handles[index + 1 :])

    def extend(self) -> None:
        """Add a waypoint a little further on, for the keyboard to steer."""
        *_, before, last = self.outset.vehicle.at, *self.handles
        further = ahead(last, bearing(before, last), self.outset.state.board.grid or self.way.reach / 10)
        self.waypoints = (*self.handles, self.outset.state.board.clamp(further))

    def step_back(self) -> None:
        self.waypoints = self.waypoints[:-1]

    def _fitted(self, waypoints: tuple[Point, ...]) -> Action:
        rough = replace(self.draft, path=waypoints)
        try:
            return self.outset.rules.fit(self.outset.state, rough)
        except IllegalActionError:
            return rough  # planning it gives the reason

    def _run(self, outset: Outset, action: Action) -> Run | Refusal:
        try:
            return Run(outset, step_of(outset, outset.state, action), self.target, self.weapon)
        except IllegalActionError as error:
            return Refusal(str(error), error.marks)

    def _charge(self) -> Action:
        return replace(self.draft, target=self.target.id if self.target else None)

    def _rams(self, outset: Outset) -> dict[str, Run]:
        speeds = outset.ways[RAM].settings[:1]
        tries = {value.label: self._charge().with_option(s.key, value.key) for s in speeds for value in s.values}
        found: dict[str, Run] = {}
        for label, action in (tries or {"": self._charge()}).items():
            if isinstance(run := self._run(outset, action), Run):
                # "The slowest" is one of the others again.
                found = {name: each for name, each in found.items() if each.move.preview != run.move.preview}
                found[label] = run
        return found

    def _approach(self) -> Point:
        """A first waypoint to start from: well on the way to the target, or else wherever is open."""
        mover, outset = self.outset.vehicle, self.outset
        goals = [between(mover.at, self.target.at, share) for share in (0.8, 0.5, 0.25, 0.1)] if self.target else []
        stride = max(self.way.reach / 2, outset.state.board.grid or 0)
        around = [outset.state.board.clamp(ahead(mover.at, mover.pose.heading + turn, stride)) for turn in _TURNS]
        for action in (self._fitted((goal,)) for goal in goals + around):
            if action.path and not refusal_of(partial(outset.rules.plan, outset.state, action)):
                return action.path[-1]
        return around[0]

    def _work_out(self) -> _Known:
        key = self.outset.declared, self.draft, self.waypoints, self.target, self.weapon
        if not self._known or self._known.key != key:
            handles = (self.waypoints or (self._approach(),)) if self.way.need is Need.PATH else ()
            result = self._run(self.outset, self._fitted(handles) if handles else self._charge())
            self._known = _Known(key, handles, result, self._rams(self.outset) if self.draft.name == RAM else {})
        return self._known

    @property
    def handles(self) -> tuple[Point, ...]:
        """The waypoints, or the one that stands in until there are any."""
        return self.waypoints if self.waypoints and self.way.need is Need.PATH else self._work_out().handles

    @property
    def guides(self) -> tuple[Mark, ...]:
        """Where it can get to, kept faint so that the colours of the bands stand out."""
        if not self._guides or self._guides[0] != (self.outset.declared, self.draft):
            marks: tuple[Mark, ...] = ()
            with suppress(IllegalActionError):
                marks = self.outset.rules.guides(self.outset.state, self.draft)
            faint = tuple(mark._replace(faint=True) if isinstance(mark, Fan) else mark for mark in marks)
            self._guides = (self.outset.declared, self.draft), faint
        return self._guides[1]

    @property
    def result(self) -> Run | Refusal:
        return self._work_out().result

    @property
    def run(self) -> Run | None:
        return self.result if isinstance(self.result, Run) else None

    def without(self, unseen: frozenset[str]) -> "Planner":
        """The same sketch as someone would work it out who did not know of those vehicles."""
        if not (gone := unseen - {self.outset.vehicle.id, self.target.id if self.target else ""}):
            return self
        key = self._work_out().key, gone
        if not self._twin or self._twin[0] != key:
            twin, before = copy(self), self.outset.before
            left = {each: replace(before.vehicles[each], out=WITHDRAWN) for each in gone & before.vehicles.keys()}
            twin.outset = replace(self.outset, before=replace(before, vehicles={**before.vehicles, **left}))
            twin._known = twin._guides = twin._twin = None
            self._twin = key, twin
        return self._twin[1]

    @property
    def rams(self) -> dict[str, Run]:
        """When ramming, one for each speed that reaches."""
        return self._work_out().rams


def actions_of(run: Run, battle: Battle) -> Iterator[Action]:
    """To be played one at a time. The shot is left to the player if the move has changed its odds."""
    if declaration := run.outset.declaration:
        yield declaration.action
    for step in filter(None, (run.move, run.shot)):
        state = battle.state
        if state.result or battle.now.unfinished or battle.rules.turn(state).vehicle != run.vehicle.id:
            return
        try:
            if battle.rules.plan(state, step.action).preview() != step.preview:
                return
        except IllegalActionError:
            return
        yield step.action
