"""A bot that picks among all legal actions but withdrawing."""

from dataclasses import replace
from random import Random
from typing import Any

from battlemap.battle.moment import Moment, Reply
from battlemap.board.geometry import Point, ahead
from battlemap.bots.advice import Advice, Thought
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.state import AnyState

_TRIES = 8  # to find a legal form of one action


def think(rules: Ruleset[Any, Any], moment: Moment, rng: Random) -> Thought:
    if moment.choice:
        return Advice(Reply(rng.choice(moment.choice.options).key))
    state, offers = moment.state, rules.offers(moment.state)
    available = [offer for offer in offers if not offer.refusal and offer.purpose is not Purpose.WITHDRAW]
    for offer in rng.sample(available, len(available)):
        for _ in range(_TRIES):
            try:
                action = rules.fit(state, _fill_in(state, offer, rng))
                rules.plan(state, action)
            except IllegalActionError:
                yield
            else:
                return Advice(action, "Picked at random" * bool(action.path))
    return Advice(offers[-1].action)


def _fill_in(state: AnyState, offer: Offer, rng: Random) -> Action:
    action, vehicle = offer.action, state.vehicles[offer.action.vehicle]
    for setting in offer.settings:
        if values := [value.key for value in setting.values if not value.refusal]:
            action = action.with_option(setting.key, rng.choice(values))
    if offer.targets:
        action = replace(action, target=rng.choice(offer.targets))

    def somewhere() -> Point:
        return state.board.clamp(ahead(vehicle.at, rng.uniform(0, 360), rng.uniform(0, offer.reach)))

    if offer.need is Need.PATH:
        return replace(action, path=tuple(somewhere() for _ in range(rng.randint(1, 2))))
    if offer.need is Need.SPOT:
        return replace(action, spot=rng.choice([somewhere(), rng.choice(state.enemies_of(vehicle) or [vehicle]).at]))
    return action
