"""The battle as one vehicle sees it: the few enemies that matter, and what each is worth."""

import math
from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Any

from propcache.api import cached_property

from battlemap.battle.battle import Battle
from battlemap.board.board import Barrier, Board
from battlemap.board.geometry import Point, Pose
from battlemap.bots import mission
from battlemap.bots.style import Style
from battlemap.rules.actions import Action, IllegalActionError, Worth
from battlemap.rules.events import Damaged, Declared
from battlemap.rules.lookout import Lookout, Mobility
from battlemap.rules.missions.objectives import Goal
from battlemap.rules.ruleset import Plan
from battlemap.rules.state import WITHDRAWN, AnyState, Vehicle

_BYSTANDERS = 8  # the nearest friends and hazards are kept in view
_MEMORY = 12  # decisions, for knowing whom its side is firing at
_LONG_MEMORY = 200
_PATIENCE = 4  # rounds
_WARD = 3.0  # how much more careful a vehicle is when the mission turns on it
_SPOILT = 0.06  # the share of its best shot that an enemy loses by dodging first
_FOCUS = 1.15  # for a target that its side is firing at already
_TEAM = 3  # the nearest friends, who may draw fire from it
_PICKY = 4  # how surely a foe picks the better of two targets
_WARY = 1.5  # the tables count one round of fire, and a foe that has picked its target stays on it
_TINY = 1e-4


def without(state: AnyState, gone: Iterable[Vehicle]) -> AnyState:
    changed = {vehicle.id: vehicle.but(out=WITHDRAWN) for vehicle in gone}
    return state.but(vehicles={**state.vehicles, **changed}) if changed else state


@lru_cache(maxsize=32)
def _board_of(size: Point, barriers: tuple[Barrier, ...]) -> Board:
    return Board(size, barriers=barriers)


class Situation:
    """`state` leaves out far and hidden vehicles, so a large battle costs no more than a small one."""

    def __init__(self, battle: Battle, vehicle: str, style: Style) -> None:
        whole = battle.state
        self.battle, self.rules, self.style = battle, battle.rules, style
        self.lookout: Lookout[Any, Any] = battle.rules.lookout
        self.me: Vehicle = whole.vehicles[vehicle]
        self._blinds: dict[str, Board] = {}
        self._peaks: dict[tuple[str, str], float] = {}
        self.objectives = mission.live(whole)
        self.enemies = mission.known_enemies(whole, self.me)
        self.importance = {each.id: mission.importance(self.objectives, self.me.side, each) for each in self.enemies}
        wanted = [each for each in self.enemies[style.foes :] if self.importance[each.id] > 1]
        self.foes = self.enemies[: style.foes] + wanted[:1]
        others = (each for each in whole.vehicles.values() if not each.out and each.side in (self.me.side, ""))
        near = sorted(others, key=lambda each: math.dist(each.at, self.me.at))[:_BYSTANDERS]
        self.friends = [each for each in near if each.side and each is not self.me]
        kept = {each.id for each in (self.me, *near, *self.foes)}
        self.state = without(whole, (each for each in whole.vehicles.values() if not each.out and each.id not in kept))

    def after(self, state: AnyState) -> "Situation":
        """The same, once it has done something that changes only itself."""
        later = copy(self)
        later.state, later.me = state, state.vehicles[self.me.id]
        return later

    def hastily(self) -> "Situation":
        """For a look ahead, which needs less care than the decision itself."""
        quick = copy(self)
        style = self.style
        quick.style = style._replace(is_thorough=False, targets=style.targets // 2, routes=min(2, style.routes))
        return quick

    def is_wanted(self, foe: str) -> bool:
        """Whether destroying it is the mission."""
        return self.importance.get(foe) == mission.WANTED

    def alone_with(self, foe: str | None, state: AnyState) -> AnyState:
        return without(state, (each for each in self.foes if each.id != foe))

    def is_taken(self, pose: Pose) -> bool:
        """Whether a foe is near enough to be in the way of stopping there."""
        return any(math.dist(pose.at, foe.at) < self.me.hull.radius + foe.hull.radius for foe in self.foes)

    def allows(self, action: Action) -> bool:
        """Whether the action is legal in the whole battle, where something left out may be in the way."""
        return self.plan(action, self.battle.state) is not None

    @cached_property
    def _yet_to_act(self) -> set[str]:
        return {vehicle for vehicle, has_acted in self.rules.order(self.state).vehicles if not has_acted}

    @property
    def share_yet_to_act(self) -> float:
        """Of its foes, in this round."""
        return sum(foe.id in self._yet_to_act for foe in self.foes) / max(1, len(self.foes))

    def spoiling(self, worth: Worth, target: str | None) -> float:
        """What it gains by making an enemy dodge before that enemy has fired."""
        if worth.undodged >= 1 or not target or target not in self._yet_to_act:
            return 0.0
        return _SPOILT * self.peak(self.state.vehicles[target], self.me)

    def likely(self, worth: Worth, target: str | None) -> Worth:
        """Once the target has dodged as usual."""
        if worth.gain <= worth.risk:
            return worth
        return worth._replace(gain=worth.gain * worth.undodged + self.spoiling(worth, target))

    @cached_property
    def is_lost(self) -> bool:
        return mission.is_lost(self.lookout, self.battle.state, self.me, self.foes)

    def sees(self, spot: Point, foe: Vehicle) -> bool:
        if foe.id not in self._blinds:
            self._blinds[foe.id] = _board_of(self.state.board.size, self.lookout.blinds(self.state, self.me, foe))
        return self._blinds[foe.id].sees(spot, foe.at)

    def peak(self, attacker: Vehicle, target: Vehicle) -> float:
        if (pair := (attacker.id, target.id)) not in self._peaks:
            self._peaks[pair] = mission.peak(self.lookout, self.state, attacker, target)
        return self._peaks[pair]

    @cached_property
    def mobility(self) -> Mobility:
        return self.lookout.mobility(self.state, self.me)

    @cached_property
    def wards(self) -> list[Vehicle]:
        named = (self.battle.state.vehicles.get(each) for each in mission.wards(self.objectives, self.me.side))
        return [each for each in named if each and not each.out and each.side == self.me.side][:2]

    @cached_property
    def under_fire(self) -> str | None:
        """The enemy that a friend has just attacked."""
        for moment in reversed(self.battle.history[-_MEMORY:]):
            for event, state in moment.entries[:2]:
                action = event.action if isinstance(event, Declared) else None
                friend = state.vehicles[action.vehicle] if action else self.me
                if action and action.target and friend.id != self.me.id and friend.side == self.me.side:
                    return action.target
        return None

    @cached_property
    def weights(self) -> dict[str, float]:
        """What a kill of each foe is worth: more for the dangerous, the wanted, and the one under fire already."""
        threats = {
            foe.id: self.peak(foe, self.me) + _WARD * sum(self.peak(foe, ward) for ward in self.wards)
            for foe in self.foes
        }
        mean = sum(threats.values()) / max(1, len(threats)) + _TINY
        weights = {}
        for foe, threat in threats.items():
            usual, importance = 0.4 + 0.6 * threat / mean, self.importance[foe]
            weight = importance * max(1.0, usual) if importance > 1 else usual * (1.0 if threat else importance)
            weights[foe] = weight * (_FOCUS if foe == self.under_fire else 1.0)
        return weights

    @cached_property
    def own_value(self) -> float:
        """A cheap craft may trade itself for a dear one, and not the other way round."""
        if any(ward.id == self.me.id for ward in self.wards):
            return _WARD
        mine = sum(self.peak(self.me, foe) for foe in self.foes) + _TINY
        theirs = sum(self.peak(foe, self.me) for foe in self.foes) + _TINY
        return min(1.5, max(0.5, math.sqrt(mine / theirs)))

    @cached_property
    def patience(self) -> float:
        """It runs out while nobody is hurt, and as the round limit nears, so that careful sides come to blows."""
        recent = (entry for moment in reversed(self.battle.history[-_LONG_MEMORY:]) for entry in moment.entries)
        hurt = next((state.round for event, state in recent if isinstance(event, Damaged)), None)
        quiet = self.state.round - (self.battle.history[-_LONG_MEMORY:][0].state.round if hurt is None else hurt)
        patience = max(0.0, 1 - max(0, quiet - 1) / _PATIENCE) * max(0.0, 1 - self.state.round / self.state.round_limit)
        return 1.0 if self.lies_low else patience

    @property
    def caution(self) -> float:
        return self.own_value * self.patience

    @cached_property
    def attention(self) -> float:
        """The fire that it draws, where 1 is an even share of one round's. Each foe picks whoever it can hurt most."""
        if not self.style.foresees:
            return 1.0
        team, drawn, total = [self.me, *self.friends[:_TEAM]], 0.0, 0.0
        for foe in self.foes[: _TEAM + 1]:
            harms = [self._best_shot(foe, each) for each in team]
            if mine := harms[0]:
                drawn, total = drawn + mine * mine**_PICKY / sum(harm**_PICKY for harm in harms), total + mine
        return _WARY * min(2.0, min(_TEAM, len(team)) * drawn / total) if total else 1.0

    def _best_shot(self, foe: Vehicle, target: Vehicle) -> float:
        distance = math.dist(foe.at, target.at) - self.lookout.mobility(self.state, foe).reach
        bands = (band for gun in self.lookout.guns(self.state, foe, target) for band in gun.bands)
        return max((band.harm for band in bands if band.outer >= distance), default=0.0)

    @cached_property
    def lies_low(self) -> bool:
        """Whether it does most for its side by staying alive."""
        holds_out = any(o.side == self.me.side and o.goal is Goal.HOLD and not o.outline for o in self.objectives)
        return holds_out or not any(self.peak(self.me, foe) for foe in self.foes)

    @cached_property
    def prey(self) -> Vehicle | None:
        """The foe that repays the journey best."""

        def appeal(foe: Vehicle) -> float:
            moves = math.dist(self.me.at, foe.at) / (self.mobility.reach + self.best_range(foe) + _TINY)
            return self.weights[foe.id] * (self.peak(self.me, foe) + _TINY) / (1 + moves)

        wanted = [foe for foe in self.foes if self.is_wanted(foe.id) and self.peak(self.me, foe)]
        return max(wanted or self.foes, key=appeal, default=None)

    def best_range(self, foe: Vehicle) -> float:
        """The furthest from which its guns do nearly their best."""
        bands = [band for gun in self.lookout.guns(self.state, self.me, foe) for band in gun.bands]
        best = max((band.harm for band in bands), default=0.0)
        return max((band.outer for band in bands if band.harm >= 0.9 * best), default=0.0)

    def net(self, worth: Worth, target: str | None) -> float:
        guard = worth.guard and worth.guard * (self.attention - 1)
        return worth.gain * self.weights.get(target or "", 1.0) + (guard - worth.risk) * self.own_value

    def plan(self, action: Action, state: AnyState | None = None) -> Plan | None:
        try:
            return self.rules.plan(state or self.state, action)
        except IllegalActionError:
            return None
