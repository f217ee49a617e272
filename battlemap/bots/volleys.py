"""All the shots that a move would allow on the way, against a target that reacts as it is likely to."""

from dataclasses import replace

from battlemap.bots.options import Option
from battlemap.bots.rehearsal import Luck, rehearse, share_left
from battlemap.bots.situation import Situation
from battlemap.rules.actions import Action, Purpose
from battlemap.rules.state import AnyState

_MOST_SHOTS = 6
_OVERKILL = 0.4  # a shot is worth less by this share of what the one before it should do


def with_volley(situation: Situation, option: Option, declaration: Action | None = None) -> Option | None:
    """The option weighed afresh, after the declaration if there is one. None if the rules would refuse it."""
    state, side = situation.state, situation.me.side
    if declaration:
        if not (plan := situation.plan(declaration, state)):
            return None
        state = rehearse(plan, state, side, Luck.GOOD).state
    state = situation.alone_with(option.target, state)
    if not (plan := situation.plan(option.action, state)):
        return None
    worth = plan.worth() if declaration else option.worth
    if option.action.path and option.target and worth.gain:
        after = rehearse(plan, state, side, Luck.GOOD).state
        worth = worth._replace(gain=_volley(situation, after, option.target) * max(0.0, 1 - 3 * worth.risk))
    return option._replace(worth=worth, net=situation.net(worth, option.target))


def _volley(situation: Situation, state: AnyState, target: str) -> float:
    gain, share = 0.0, 1.0
    for offer in situation.rules.offers(state):
        if offer.purpose is not Purpose.ATTACK or offer.refusal or target not in offer.targets:
            continue
        attack, each = replace(offer.action, target=target), None
        for _ in range(_MOST_SHOTS):
            if not (plan := situation.plan(attack, state)):
                break
            state, reaction = rehearse(plan, state, situation.me.side, None)
            each = plan.worth().gain * share_left(reaction) if each is None else each
            gain += each * share + situation.spoiling(reaction)
            share *= 1 - _OVERKILL * min(1.0, each)
    return gain
