"""Saga Edition behind the contract."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from battlemap.rules.actions import Action, IllegalActionError, Offer, Setting, Turn, Value, named, refuse
from battlemap.rules.display import Card, Mark, Order, Row
from battlemap.rules.memo import planned
from battlemap.rules.questions import Steps
from battlemap.rules.ruleset import Plan
from battlemap.rules.saga import describe, menu, rulings, turns
from battlemap.rules.saga.actions import fire, move
from battlemap.rules.saga.craft import Stage, State, acting
from battlemap.rules.saga.lookout import SagaLookout
from battlemap.rules.saga.referee import SagaReferee
from battlemap.rules.saga.setup import set_up
from battlemap.rules.saga.spec import CraftSpec, SagaScenario
from battlemap.rules.words import pick

_FIRE_ARCS = Setting("fire_arcs", "Fire arcs", (Value("off", "Off"), Value("on", "On")))


class Saga:
    name = "saga"
    title = "Saga Edition"
    primer: tuple[tuple[str, str], ...] = describe.PRIMER
    lookout = SagaLookout()
    referee = SagaReferee()
    scenario_spec: type[Any] = SagaScenario
    vehicle_spec: type[Any] = CraftSpec

    def set_up(self, scenario: SagaScenario) -> State:
        return set_up(scenario)

    def house_rules(self, state: State) -> tuple[tuple[Setting, str], ...]:
        return ((_FIRE_ARCS, "on" if state.play.fire_arcs else "off"),)

    def with_house_rule(self, state: State, key: str, value: str) -> State:
        return state.but(play=state.play.but(fire_arcs=value == "on"))

    def proceed(self, scene: Stage) -> Steps[None]:
        return turns.proceed(scene)

    def turn(self, state: State) -> Turn:
        return describe.turn(state)

    def offers(self, state: State) -> tuple[Offer, ...]:
        return menu.offers(state, rulings.lent(state, acting(state)))

    def guides(self, state: State, action: Action) -> tuple[Mark, ...]:
        with suppress(IllegalActionError):
            if action.name in menu.GUIDES:
                return menu.GUIDES[action.name](state, rulings.lent(state, acting(state)), action)
        return ()

    def fit(self, state: State, action: Action) -> Action:
        with suppress(IllegalActionError):
            if action.name in ("move", move.ALL_OUT_MOVEMENT):
                return move.fit(state, rulings.lent(state, acting(state)), action)
        return action

    def plan(self, state: State, action: Action) -> Plan:
        name = named("action", "fight-defensively" if action.name == "fly-defensively" else action.name, menu.PLANS)
        craft = rulings.lent(state, state.vehicles[action.vehicle])
        refuse(None if craft.crew else "nobody is aboard")
        plan = planned(menu.PLANS[name], state, craft, action if name == action.name else replace(action, name=name))
        return rulings.Ruled(plan, craft) if state.ruling else plan

    def what_if(self, state: State, attacker: str, target: str, weapon: str | None, ram: bool) -> Plan:
        craft = turns.refreshed(state.vehicles[attacker])
        weapons = {each.name: each for each in craft.weapons}
        chosen = next(iter(craft.weapons), None) if weapon is None else weapons[pick("weapon", weapon, weapons)]
        refuse(f"already {craft.out}" if craft.out else None if craft.crew else "nobody is aboard")
        state = state.with_vehicle(craft)
        if ram:
            try:
                return self.plan(state, Action("ram", attacker, target))
            except IllegalActionError:
                if not craft.last.moved:
                    raise
                return self.plan(state, Action("ram", attacker, target, options={"pace": "all-out"}))
        if not chosen:
            raise IllegalActionError("it has no weapon")
        return self.plan(state, Action(fire.name_for(chosen), attacker, target, chosen.name, options={"guns": "one"}))

    def fresh_turn(self, state: State, vehicle: str) -> State:
        state = state.with_vehicle(turns.refreshed(state.vehicles[vehicle]))
        return state.but(play=state.play.but(order=(vehicle,), position=0, open=True))

    def order(self, state: State) -> Order:
        return describe.order(state)

    def card(self, state: State, vehicle: str) -> Card:
        return describe.card(state, state.vehicles[vehicle])

    def status(self, state: State, vehicle: str) -> Row | None:
        return describe.status(state, state.vehicles[vehicle])

    def marks(self, state: State) -> tuple[Mark, ...]:
        return describe.marks(state)
