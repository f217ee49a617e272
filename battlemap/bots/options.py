"""An action once it has been weighed, and the ways to take up an offer that needs no path."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from battlemap.bots.situation import Situation
from battlemap.rules.actions import Action, Need, Offer, Purpose, Worth

BOTHER = 1e-4  # it does nothing that gains nothing
_UNSTEERED = 0.6  # on top of any risk in letting it run on by itself
_SITTING = 0.15  # on top of any risk in stopping, which draws every enemy's fire
_MOST_VARIANTS = 6
_WAYS_TO_END = Purpose.MOVE, Purpose.PROCEED  # stopping or going on may be the least of evils, even at a loss


class Option(NamedTuple):
    offer: Offer
    action: Action
    worth: Worth
    target: str | None  # whom it attacks, or moves to attack
    net: float  # what it gains less what it risks
    place: float = 0.0  # what it is worth to be where it ends

    @property
    def value(self) -> float:
        return self.net + self.place


Weighing = Generator[None, None, list[Option]]


def ranked(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.value)


def variants(offer: Offer, action: Action) -> Iterator[Action]:
    """The action with one setting changed."""
    changed = (
        action.with_option(setting.key, value.key)
        for setting in offer.settings
        for value in setting.values
        if not value.refusal and value.key != action.options.get(setting.key)
    )
    return islice(changed, _MOST_VARIANTS)


def deeds(situation: Situation, offer: Offer) -> Weighing:
    style, found = situation.style, list[Option]()
    weightiest = sorted(offer.targets, key=lambda each: -situation.weights.get(each, 0.0))
    targets = dict.fromkeys((*offer.targets[:1], *weightiest))
    actions = [replace(offer.action, target=target) for target in targets] or [offer.action]
    if offer.need is Need.SPOT:
        actions = [replace(offer.action, spot=foe.at) for foe in situation.foes]
    for action in actions[: style.targets]:
        option = _deed(situation, offer, action)
        yield
        # Targets come best first, so the rest would be no use either.
        if not option or (option.net <= 0 and offer.purpose not in _WAYS_TO_END):
            break
        found.append(option)
    if found and offer.purpose is not Purpose.PROCEED and style.is_thorough:
        for variant in variants(offer, ranked(found)[0].action):
            if option := _deed(situation, offer, variant):
                found.append(option._replace(net=option.net - BOTHER))
            yield
    return found


def _deed(situation: Situation, offer: Offer, action: Action) -> Option | None:
    if not (plan := situation.plan(action)):
        return None
    worth = situation.likely(plan.worth(), action.target)
    if offer.purpose is Purpose.SUPPORT and not action.target and not situation.mobility.fires_on_the_way:
        # A defence wins nothing by itself.
        worth = worth._replace(gain=worth.gain * situation.patience, guard=worth.guard * situation.patience)
    bother = _UNSTEERED * (worth.risk > 0) if offer.purpose is Purpose.PROCEED else BOTHER
    bother += _SITTING * (offer.purpose is Purpose.MOVE)
    # An attack that names no target goes on with the enemy at hand.
    at_hand = situation.foes[0].id if situation.foes and offer.purpose is Purpose.ATTACK else None
    target = action.target or at_hand
    return Option(offer, action, worth, target, situation.net(worth, target) - bother)
