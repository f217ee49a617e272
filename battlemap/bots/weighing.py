"""Every offer on one scale: the harm that it does, the harm that it risks, and the place where it ends."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import NamedTuple

from battlemap.bots.flying import moves
from battlemap.bots.options import BOTHER, Option, Weighing, deeds, ranked
from battlemap.bots.rehearsal import Luck, rehearse
from battlemap.bots.situation import Situation
from battlemap.bots.survey import Survey, surveyed
from battlemap.bots.volleys import following, with_volley
from battlemap.rules.actions import Need, Offer, Purpose, Worth

_FOLLOW_UPS = 8  # actions that are weighed together with the rest of the turn
_SAFE = 0.03  # a riskier action is not looked beyond


class Weighed(NamedTuple):
    options: list[Option]  # best first
    survey: Survey | None  # None if it has nowhere to go


def weigh(
    situation: Situation, offers: Sequence[Offer], survey: Survey | None = None
) -> Generator[None, None, Weighed]:
    """A survey is given for the last action of a look ahead, after which no shot is counted."""
    me = situation.me
    to_fire = survey is None and situation.lookout.has_shot_left(me)
    offers = [offer for offer in offers if not offer.refusal and offer.purpose is not Purpose.WITHDRAW]
    walks, standing = [offer for offer in offers if offer.need is Need.PATH], list[Option]()
    for offer in (offer for offer in offers if offer.need is not Need.PATH):
        standing += yield from deeds(situation, offer)
    if not survey and not to_fire and _would_rather_fire(situation, standing):
        walks = []
    if not survey and not walks and all(each.worth.end in (None, me.pose) for each in standing):
        return Weighed(ranked(standing), None)
    survey = survey or (yield from surveyed(situation))
    options = yield from _moves(survey, walks, to_fire)
    here = away = survey.look(me.pose)[0]
    if not situation.mobility.fires_on_the_way:
        away = max([here, *(option.place for option in options)])  # it may fire first, and then move
    for deed in standing:
        place = away if deed.worth.gain > 0 and deed.target else here
        if deed.worth.end and deed.worth.end != me.pose:
            place = survey.look(deed.worth.end, deed.worth.stride)[0]
        options.append(deed._replace(place=place))
        yield
    return Weighed(ranked(options), survey)


def _would_rather_fire(situation: Situation, standing: list[Option]) -> bool:
    """Where a move would cost it a good shot from where it stands, only an ace troubles to look for one."""
    if situation.style.is_thorough or situation.mobility.fires_on_the_way:
        return False
    return any(each.target and each.net > 0 and not each.worth.end for each in standing)


def _moves(survey: Survey, walks: list[Offer], to_fire: bool) -> Weighing:
    situation, options = survey.situation, list[Option]()
    for offer in walks:
        # A faster way to move is for long journeys.
        is_far = survey.goal and survey.to_go(situation.me.at) - survey.goal.slack > 2 * walks[0].reach
        if offer is walks[0] or is_far:
            options += yield from moves(survey, offer, to_fire=to_fire and offer is walks[0])
    return options


def with_volleys(situation: Situation, options: list[Option]) -> Weighing:
    """Where shots are taken on the way, a move's own worth counts only the first, at a target that sits still."""
    found = [with_volley(situation, each) if each.action.path and each.target else each for each in options]
    # A maneuver or a change of shields may leave the best move still to be made.
    move = next((option for option in ranked(found) if option.action.path), None)
    for index, option in enumerate(found if move else ()):
        if move and option.offer.purpose is Purpose.SUPPORT and (then := following(situation, option.action, move)):
            found[index] = option._replace(net=option.net + then.net, place=then.place)
            yield
    return _in_path_order(situation, ranked(found))


def _in_path_order(situation: Situation, options: list[Option]) -> list[Option]:
    """A shot that the rules suggest is the first along the path, so another gunner's must wait for it."""
    best = options[0]
    if not best.action.weapon or not best.target:
        return options
    guns = situation.lookout.guns(situation.state, situation.me, situation.state.vehicles[best.target])
    operators = {gun.name: gun.operator for gun in guns}
    others = (
        each for each in options if operators.get(each.action.weapon or "") != operators.get(best.action.weapon or "")
    )
    return [each for each in others if each.offer.suggested and each.action.weapon][:1] + options


def with_shots(survey: Survey, options: list[Option], offers: Sequence[Offer]) -> Weighing:
    """Where shots come after a move, each hoped-for shot is replaced by the best attack that the rules would allow."""
    situation, found = survey.situation, []
    for option in shortlist(options, len(options)):
        if option.action.path and option.target:
            then, target = _after(situation, option), option.target
            attacks = (replace(offer.action, target=target) for offer in offers if offer.purpose is Purpose.ATTACK)
            worths = [plan.worth() for attack in attacks if then and (plan := then.plan(attack))]
            best = max([Worth(), *worths], key=lambda worth: situation.net(worth, target))
            net = situation.net(best._replace(risk=best.risk + option.worth.risk), target) - 2 * BOTHER
            place = survey.look(best.end)[0] if best.end else option.place
            option = option._replace(target=target if best.gain else None, net=net, place=place)
            yield
        found.append(option)
    return ranked(found)


def shortlist(options: list[Option], most: int) -> list[Option]:
    """The best of each kind: by offer, by target, and by whether it goes fast."""
    kinds: dict[tuple[str, str | None, float], Option] = {}
    for option in options:
        kinds.setdefault((option.offer.label, option.target, option.worth.stride), option)
    return list(kinds.values())[:most]


def with_sequels(survey: Survey, options: list[Option]) -> Weighing:
    """The best few, each weighed together with the best action that could follow it in the same turn."""
    situation, found = survey.situation, []
    for option in shortlist(options, _FOLLOW_UPS):
        then = None if option.offer.purpose is Purpose.PROCEED else _after(situation, option)
        if then and option.worth.risk < _SAFE and not then.me.out:
            offers = then.rules.offers(then.state)
            yield
            sequel = (yield from weigh(then.hastily(), offers, survey.of(then.hastily()))).options[0]
            # What a move or an aim gains is the shot that follows, which the sequel has counted.
            done = option.worth if option.offer.purpose is Purpose.ATTACK else option.worth._replace(gain=0.0)
            is_means = option.action.path or option.target
            net = situation.net(done, option.target) - BOTHER if is_means else option.net
            option = option._replace(net=net + sequel.net, place=sequel.place)
        found.append(option)
    return ranked(found) + options


def _after(situation: Situation, option: Option) -> Situation | None:
    """Once a move has gone well, or an attack has missed."""
    if not (plan := situation.plan(option.action)):
        return None
    luck = Luck.BAD if option.offer.purpose is Purpose.ATTACK else Luck.GOOD
    return situation.after(rehearse(plan, situation.state, situation.me.side, luck))
