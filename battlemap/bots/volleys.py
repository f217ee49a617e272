"""All the shots that a move would allow on the way, against a target that reacts as it is likely to."""

from battlemap.bots.options import Option
from battlemap.bots.rehearsal import Luck, rehearse
from battlemap.bots.situation import Situation
from battlemap.rules.actions import Action

_OVERKILL = 0.4  # a shot is worth less by this share of what the one before it should do


def with_volley(situation: Situation, option: Option) -> Option:
    worth = option.worth
    if option.action.path and option.target:
        gain, share = 0.0, max(0.0, 1 - 3 * worth.risk)
        for shot in worth.volley:
            gain += shot * share
            share *= 1 - _OVERKILL * min(1.0, shot)
        worth = worth._replace(gain=gain)
    return option._replace(worth=worth, net=situation.net(worth, option.target))


def following(situation: Situation, first: Action, option: Option) -> Option | None:
    """The option weighed afresh, once a declaration or a maneuver has gone well. None if the rules would refuse it."""
    if not (plan := situation.plan(first)):
        return None
    state = rehearse(plan, situation.state, situation.me.side, Luck.GOOD).state
    if not (plan := situation.plan(option.action, situation.alone_with(option.target, state))):
        return None
    return with_volley(situation, option._replace(worth=plan.worth()))
