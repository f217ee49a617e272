"""All the shots that an action would allow in this turn, against a target that reacts as it is likely to."""

from battlemap.bots.options import Option
from battlemap.bots.rehearsal import Luck, rehearse
from battlemap.bots.situation import Situation
from battlemap.rules.actions import Action

_OVERKILL = 0.4  # a shot is worth less by this share of what the one before it should do


def with_volley(situation: Situation, option: Option) -> Option:
    worth = option.worth
    if option.target and (worth.volley or option.action.path):
        gain, share = situation.spoiling(worth, option.target), max(0.0, 1 - 3 * worth.risk)
        for shot in worth.volley:
            gain += shot * share
            share *= 1 - _OVERKILL * min(1.0, shot)
        worth = worth._replace(gain=gain)
    return option._replace(worth=worth, net=situation.net(worth, option.target))


def following(situation: Situation, first: Action, option: Option) -> Option | None:
    """The option weighed afresh, once a declaration or a maneuver has gone well. None if the rules would refuse it."""
    if not (plan := situation.plan(first)):
        return None
    state = rehearse(plan, situation.state, situation.me.side, Luck.GOOD)
    if not (plan := situation.plan(option.action, situation.alone_with(option.target, state))):
        return None
    return with_volley(situation, option._replace(worth=situation.likely(plan.worth(), option.target)))
