"""How many actions to declare: each count is tried by rehearsing the turn that would follow."""

from collections.abc import Generator
from typing import NamedTuple

from battlemap.bots.options import Option, ranked
from battlemap.bots.rehearsal import Luck, rehearse
from battlemap.bots.situation import Situation
from battlemap.bots.survey import Survey
from battlemap.bots.volleys import following, with_volley
from battlemap.bots.weighing import Weighed, weigh
from battlemap.rules.actions import Action, Offer, Purpose

_HASTE = 0.1  # the share of its exposure that each further action adds


class Intent(NamedTuple):
    declaration: Action
    first: Option  # what it means to do next
    survey: Survey | None
    is_settled: bool = False  # nothing is left to weigh before that


def _weighed_after(situation: Situation, declaration: Action) -> Generator[None, None, Weighed]:
    state = situation.state
    declared = rehearse(situation.rules.plan(state, declaration), state, situation.me.side, Luck.GOOD)
    then = situation.after(declared).hastily()
    return (yield from weigh(then, then.rules.offers(then.state)))


def _outset(situation: Situation, offer: Offer) -> Generator[None, None, tuple[Action, Weighed]]:
    """The usual counts; or one more action, if it would run on unsteered and that puts it right."""
    usual, first = offer.action, offer.settings[0]
    weighed = yield from _weighed_after(situation, usual)
    best = weighed.options[0]
    counts = [each.key for each in first.values if not each.refusal]
    higher = counts[counts.index(usual.options[first.key]) + 1 :]
    if best.offer.purpose is Purpose.PROCEED and best.worth.risk and higher:
        raised = usual.with_option(first.key, higher[0])
        more = yield from _weighed_after(situation, raised)
        if more.options[0].value > best.value:
            return raised, more
    return usual, weighed


def declare(situation: Situation, offer: Offer) -> Generator[None, None, Intent]:
    """From the usual counts, step each one down or up for as long as that pays."""
    usual, (options, survey) = yield from _outset(situation, offer)
    # A shot from where it stands is weighed afresh, as it will be under the other counts.
    firsts = ranked(
        [
            with_volley(situation, each) if each.action.path else following(situation, usual, each) or each
            for each in options
            if each.target or each is options[0]
        ]
    )
    # Each action spoils its dodge against those who have yet to fire this round.
    danger = survey.look(firsts[0].worth.end or situation.me.pose)[1] if survey else 0.0
    price = 1e-3 + _HASTE * danger * situation.own_value * situation.share_yet_to_act

    def best_after(declaration: Action, among: list[Option]) -> Generator[None, None, Option | None]:
        found = []
        for first in among:
            if option := following(situation, declaration, first):
                found.append(option)
            yield
        return max(found, key=lambda option: option.value, default=None)

    best = Intent(usual, firsts[0], survey)
    budget = situation.style.rehearsals
    # What might be done with fewer actions: the slowest move, or an attack that is its own move.
    cheap = [min(firsts, key=lambda each: (not each.action.path, each.worth.stride))]
    cheap += [each for each in options if each.target and not each.action.target and not each.action.path]
    for setting in offer.settings:
        keys, start = [each.key for each in setting.values if not each.refusal], best
        for step in (-1, 1) if setting is offer.settings[0] else (1,):
            index = keys.index(usual.options[setting.key]) + step
            while budget and 0 <= index < len(keys) and (step < 0 or best.first.target):
                other, budget = best.declaration.with_option(setting.key, keys[index]), budget - 1
                tried = yield from best_after(other, cheap if step < 0 and best.first.target else [best.first])
                if not tried or tried.value - step * price <= best.first.value:
                    break
                best, index = Intent(other, tried, survey), index + step
            if best is not start:
                break
    # A maneuver may come before the move, and other counts open other moves.
    has_choice = any(each.offer.purpose is Purpose.SUPPORT and each.net > 0 for each in options)
    is_move = best.first.action.path and (best.first.target or best.declaration == usual)
    return best._replace(is_settled=bool(is_move and not has_choice))
