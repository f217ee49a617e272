"""D6 behind the contract."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from battlemap.rules.actions import Action, IllegalActionError, Offer, Setting, Turn, Worth, named, refuse
from battlemap.rules.d6 import describe, house, rounds
from battlemap.rules.d6.actions import (
    angle,
    circle,
    combine,
    declare,
    decoy,
    delta,
    duties,
    finish,
    fire,
    move,
    ram,
    take_aim,
    withdraw,
)
from battlemap.rules.d6.attack.parts import GUN_PARTS, gun_name
from battlemap.rules.d6.budget import has_declared
from battlemap.rules.d6.craft import PILOT, Craft
from battlemap.rules.d6.lookout import D6Lookout
from battlemap.rules.d6.play import D6Scene, D6State, Play, acting, is_waived
from battlemap.rules.d6.referee import D6Referee
from battlemap.rules.d6.setup import set_up
from battlemap.rules.d6.spec import CraftSpec, D6Scenario
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Card, Mark, Order, Preview, Row, Tone
from battlemap.rules.lookout import Lookout
from battlemap.rules.memo import planned
from battlemap.rules.questions import Steps
from battlemap.rules.referee import Referee
from battlemap.rules.ruleset import Plan
from battlemap.rules.state import Ruling
from battlemap.rules.words import pick

_PLANS: dict[str, Callable[[D6State, Craft, Action], Plan]] = {
    "declare": declare.plan,
    "full-dodge": declare.plan_full_dodge,
    "move": move.plan,
    "withdraw": withdraw.plan,
    "fire": fire.plan,
    "ram": ram.plan,
    "circle": circle.plan,
    "aim": take_aim.plan,
    "combined-fire": combine.plan,
    "angle-shields": angle.plan,
    "attack-pattern-delta": delta.plan,
    "bantha-decoy": decoy.plan,
    "reload": duties.plan_reload,
    "take-over": duties.plan_take_over,
    "set-down": duties.plan_set_down,
    "pass": finish.plan,
}
_GUIDES = {"move": move.guides, "fire": fire.guides, "aim": fire.guides, "bantha-decoy": fire.guides, "ram": ram.guides}


@dataclass(frozen=True)
class _Allowed:
    """An action that uses up the game master's leave."""

    plan: Plan

    def preview(self) -> Preview:
        shown = self.plan.preview()
        return replace(shown, rows=(*shown.rows, Row("Allowed by the game master", "", Tone.INFO)))

    def worth(self) -> Worth:
        return self.plan.worth()

    def play(self, scene: D6Scene) -> Steps[None]:
        ruling = replace(scene.state.ruling or Ruling(), allows=False)
        is_spent = not ruling.modifier and ruling.difficulty is None
        scene.state = replace(scene.state, ruling=None if is_spent else ruling)
        yield from self.plan.play(scene)


class D6:
    name = "d6"
    title = "D6"
    primer: tuple[tuple[str, str], ...] = describe.PRIMER
    scenario_spec: type[Any] = D6Scenario
    vehicle_spec: type[Any] = CraftSpec
    lookout: Lookout[Craft, Play] = D6Lookout()
    referee: Referee[Craft, Play] = D6Referee()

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
        shots = fire.shots(state, craft)
        # Where one of these applies, it is the thing to do.
        special = [
            *delta.offers(state, craft),
            *decoy.offers(state, craft, [aim for aims in shots.values() for aim in aims]),
            *circle.offers(state, craft),
        ]
        usual = [move.offer(state, craft), *fire.offers(state, craft, shots)]
        if any(offer.suggested for offer in special):
            usual = [replace(offer, suggested=False) for offer in usual]
        return (
            *usual,
            *special,
            *duties.offers(state, craft),
            *angle.offers(state, craft),
            ram.offer(state, craft),
            declare.offer_full_dodge(state, craft),
            *take_aim.offers(state, craft, shots),
            *combine.offers(state, craft, shots),
            withdraw.offer(state, craft),
            finish.offer(state, craft) if has_declared(craft) else declare.offer(state, craft),
        )

    def guides(self, state: D6State, action: Action) -> tuple[Mark, ...]:
        return _GUIDES[action.name](state, acting(state), action) if action.name in _GUIDES else ()

    def fit(self, state: D6State, action: Action) -> Action:
        return move.fit(state, acting(state), action) if action.name == "move" else action

    def plan(self, state: D6State, action: Action) -> Plan:
        name = action.name if action.name in _PLANS else named("action", action.name, _PLANS)
        plan = planned(_PLANS[name], state, state.vehicles[action.vehicle], action)
        return _Allowed(plan) if is_waived(state) and name != "declare" else plan

    def what_if(self, state: D6State, attacker: str, target: str, weapon: str | None, ram: bool) -> Plan:
        craft = state.vehicles[attacker]
        action = Action("ram" if ram else "fire", attacker, target)
        if weapon is not None:
            guns = {gun_name(each, part): (each.name, part) for each in craft.weapons for part in GUN_PARTS}
            name, part = guns[pick("weapon", weapon, guns)]
            action = replace(action, weapon=name, options={"aim": part})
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
