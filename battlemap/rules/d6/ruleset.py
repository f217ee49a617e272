"""D6 behind the contract."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from battlemap.rules.actions import Action, IllegalActionError, Offer, Setting, Turn, named, refuse
from battlemap.rules.d6 import describe, house, rounds
from battlemap.rules.d6.actions import circle, declare, finish, fire, move, ram
from battlemap.rules.d6.budget import has_declared
from battlemap.rules.d6.craft import PILOT, Craft, D6Scene, D6State, Play, acting
from battlemap.rules.d6.lookout import D6Lookout
from battlemap.rules.d6.setup import set_up
from battlemap.rules.d6.spec import CraftSpec, D6Scenario
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Card, Mark, Order, Row
from battlemap.rules.lookout import Lookout
from battlemap.rules.questions import Steps
from battlemap.rules.ruleset import Plan
from battlemap.rules.words import pick

_PLANS: dict[str, Callable[[D6State, Craft, Action], Plan]] = {
    "declare": declare.plan,
    "full-dodge": declare.plan_full_dodge,
    "move": move.plan,
    "withdraw": move.plan_withdrawal,
    "fire": fire.plan,
    "ram": ram.plan,
    "circle": circle.plan,
    "pass": finish.plan,
}
_GUIDES = {"move": move.guides, "fire": fire.guides, "ram": ram.guides}


class D6:
    name = "d6"
    title = "D6"
    primer: tuple[tuple[str, str], ...] = describe.PRIMER
    scenario_spec: type[Any] = D6Scenario
    vehicle_spec: type[Any] = CraftSpec
    lookout: Lookout[Craft, Play] = D6Lookout()

    def set_up(self, scenario: D6Scenario) -> D6State:
        return set_up(scenario)

    def house_rules(self, state: D6State) -> tuple[tuple[Setting, str], ...]:
        return house.settings(state.play.house)

    def with_house_rule(self, state: D6State, key: str, value: str) -> D6State:
        return replace(state, play=replace(state.play, house=house.changed(state.play.house, key, value)))

    def proceed(self, scene: D6Scene) -> Steps[None]:
        return rounds.proceed(scene)

    def fresh_turn(self, state: D6State, vehicle: str) -> D6State:
        return rounds.fresh_turn(state, vehicle)

    def turn(self, state: D6State) -> Turn:
        return describe.turn(state)

    def offers(self, state: D6State) -> tuple[Offer, ...]:
        craft = acting(state)
        circling, moving = circle.offers(state, craft), move.offer(state, craft)
        if any(offer.suggested for offer in circling):
            moving = replace(moving, suggested=False)
        return (
            moving,
            *fire.offers(state, craft),
            *circling,
            ram.offer(state, craft),
            declare.offer_full_dodge(state, craft),
            move.offer_withdrawal(state, craft),
            finish.offer(state, craft) if has_declared(craft) else declare.offer(state, craft),
        )

    def guides(self, state: D6State, action: Action) -> tuple[Mark, ...]:
        return _GUIDES[action.name](state, acting(state), action) if action.name in _GUIDES else ()

    def fit(self, state: D6State, action: Action) -> Action:
        return move.fit(state, acting(state), action) if action.name == "move" else action

    def plan(self, state: D6State, action: Action) -> Plan:
        return _PLANS[named("action", action.name, _PLANS)](state, state.vehicles[action.vehicle], action)

    def what_if(self, state: D6State, attacker: str, target: str, weapon: str | None, ram: bool) -> Plan:
        craft = state.vehicles[attacker]
        action = Action("ram" if ram else "fire", attacker, target)
        if weapon is not None:
            action = replace(action, weapon=pick("weapon", weapon, (each.name for each in craft.weapons)))
        refuse(craft.out and f"already {craft.out}")

        def declaring(actions: int) -> Plan:
            crew = tuple(replace(person, declared=1, left=1, next_pass=1) for person in craft.crew)
            ready = replace(craft, crew=crew, moved=not ram).with_person(PILOT, declared=actions, left=actions)
            return self.plan(state.with_vehicle(ready), action)

        if ram and craft.speed <= Speed.CRUISING:
            # A cautious move may be free, which leaves the ram as the only action.
            with suppress(IllegalActionError):
                return declaring(1)
        return declaring(2 if ram else 1)

    def order(self, state: D6State) -> Order:
        return describe.order(state)

    def card(self, state: D6State, vehicle: str) -> Card:
        return describe.card(state, state.vehicles[vehicle])

    def status(self, state: D6State, vehicle: str) -> Row | None:
        return describe.status(state, state.vehicles[vehicle])

    def marks(self, state: D6State) -> tuple[Mark, ...]:
        return describe.marks(state)
