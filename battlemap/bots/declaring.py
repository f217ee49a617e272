"""How many actions to declare: each count is tried by rehearsing the turn that would follow."""

from collections.abc import Generator
from typing import NamedTuple

from battlemap.bots.options import Option
from battlemap.bots.rehearsal import Luck, rehearse
from battlemap.bots.situation import Situation
from battlemap.bots.volleys import with_volley
from battlemap.bots.weighing import shortlist, weigh
from battlemap.rules.actions import Action, Offer

_HASTE = 0.1  # the share of its exposure that each further action adds


class Intent(NamedTuple):
    declaration: Action
    first: Option  # what it means to do next


def declare(situation: Situation, offer: Offer) -> Generator[None, None, Intent]:
    """From the usual counts, step each one down or up for as long as that pays."""
    style, usual = situation.style, offer.action
    declared = rehearse(situation.rules.plan(situation.state, usual), situation.state, situation.me.side, Luck.GOOD)
    then = situation.after(declared.state).hastily()
    options, survey = yield from weigh(then, then.rules.offers(then.state))
    firsts = shortlist(
        [each for each in options if each.target or each is options[0]], style.follow_ups + len(situation.objectives)
    )
    # Each action spoils its dodge against those who have yet to fire this round.
    danger = survey.look(firsts[0].worth.end or then.me.pose)[1] if survey else 0.0
    price = 1e-3 + _HASTE * danger * situation.own_value * situation.share_yet_to_act

    def best_after(declaration: Action, among: list[Option]) -> Generator[None, None, Option | None]:
        found = []
        for first in among:
            if option := with_volley(situation, first, declaration):
                found.append(option)
            yield
        return max(found, key=lambda option: option.value, default=None)

    best = Intent(usual, (yield from best_after(usual, firsts)) or firsts[0])
    budget = style.rehearsals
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
                best, index = Intent(other, tried), index + step
            if best is not start:
                break
    return best
