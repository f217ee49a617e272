"""One line for the log on why a bot does what it does, from the same figures that decided it."""

import math
from collections.abc import Iterator

import numpy as np

from battlemap.board.geometry import Pose
from battlemap.bots.declaring import Intent
from battlemap.bots.options import Option
from battlemap.bots.rehearsal import chances
from battlemap.bots.situation import Situation
from battlemap.bots.survey import Survey
from battlemap.rules.actions import Offer, Purpose
from battlemap.rules.display import percent
from battlemap.rules.events import Shot
from battlemap.rules.exposure import fire_table
from battlemap.rules.questions import Choice
from battlemap.rules.state import Vehicle


def for_action(situation: Situation, survey: Survey | None, option: Option) -> str:
    """The log explains moves and the first choice of target. A hint explains everything."""
    offer, foe = option.offer, situation.state.vehicles.get(option.target or "")
    if survey and option.action.path and option.worth.end:
        return _for_move(survey, option.worth.end, foe)
    if offer.purpose is Purpose.ATTACK and foe:
        if not option.action.target:
            return f"{offer.label} is its best chance to bring down {foe.name}"
        if option.worth.risk > 0.15:
            return f"A good trade: {foe.name} stands to lose more by it"
        if why := _why_this(situation, foe, offer):
            return f"Picks {foe.name}, {why}"
    if survey and option.worth.end and option.worth.end != situation.me.pose and not foe:
        return _for_move(survey, option.worth.end, None)
    if not situation.battle.waits_for_human:
        return ""
    if offer.purpose is Purpose.PROCEED:
        return "Nothing else would gain anything now"
    if offer.purpose is Purpose.ATTACK:
        return f"{offer.label} is its best attack" + (f" on {foe.name}" if foe else "")
    return f"{offer.label} " + (f"helps against {foe.name}" if foe else "does more for it than anything else now")


def _why_this(situation: Situation, foe: Vehicle, offer: Offer) -> str | None:
    before = (event for event, _ in situation.battle.now.entries)
    if len(offer.targets) < 2 or any(isinstance(event, Shot) and event.vehicle == situation.me.id for event in before):
        return None
    if situation.importance.get(foe.id, 0) > 1:
        return "on which the mission turns"
    if foe.id == situation.under_fire:
        return "to keep the side's fire on one target"
    threats = {each.id: situation.peak(each, situation.me) for each in situation.foes if each.id in offer.targets}
    if threats.get(foe.id, 0) > 1.2 * max((threat for each, threat in threats.items() if each != foe.id), default=0):
        return "the most dangerous in reach"
    return "the likeliest to be hurt" if foe.id == offer.targets[0] else "the best mix of threat and odds"


def _for_move(survey: Survey, end: Pose, target: Vehicle | None) -> str:
    situation, goal = survey.situation, survey.goal
    me, prey, safety = situation.me, situation.prey, next(_safety(survey, end), "")
    nearer = survey.to_go(end.at) < survey.to_go(me.at)
    if goal and goal.name and (nearer or not target):
        if math.dist(end.at, goal.at) <= goal.slack:
            deed = f"{'Holds' if goal.stays else 'Reaches'} {goal.name}"
        else:
            deed = f"{'Makes' if nearer else 'Comes round'} for {goal.name}"
        return deed + (f", with a shot at {target.name}" if target else "")
    if prey and nearer and situation.is_wanted(prey.id) and target is not None and target.id != prey.id:
        return f"Presses on towards {prey.name}, with a shot at {target.name}"
    if target:
        closer = math.dist(end.at, target.at) < 0.8 * math.dist(me.at, target.at)
        deed = f"Closes on {target.name} for a shot" if closer else f"Lines up a shot at {target.name}"
        return deed + (f", and ends {safety}" if safety else "")
    if not prey:
        return "Keeps moving until an enemy appears"
    if goal and nearer and math.dist(me.at, prey.at) > goal.slack:
        deed = f"Works round cover to get at {prey.name}" if len(survey.route) > 1 else f"Closes on {prey.name}"
        return deed + (f", and ends {safety}" if safety else "")
    if safety:
        return f"Slips {safety}"
    nearest = situation.foes[0]
    if math.dist(end.at, nearest.at) > math.dist(me.at, nearest.at):
        return f"Opens the range from {nearest.name}"
    return f"Takes up a place for its next pass at {prey.name}"


def _safety(survey: Survey, end: Pose) -> Iterator[str]:
    """How it stands, at the end, with each enemy that could hurt it from near by."""
    situation, spots = survey.situation, np.array([end.at, survey.situation.me.at])
    for duel in survey.duels[:3]:
        foe, table = duel.foe, fire_table(situation.lookout.guns(situation.state, duel.foe, situation.me))
        ranges, _, off_theirs = survey.measure(duel, spots, np.zeros(2))
        there, here = table.at(ranges)
        if here and not there:
            yield f"out of {foe.name}'s range"
        elif there and not table.at(ranges, off_theirs)[0]:
            yield f"out of {foe.name}'s arc"
        elif there and not situation.sees(end.at, foe):
            yield f"behind cover from {foe.name}"


def for_declaration(situation: Situation, offer: Offer, intent: Intent) -> str:
    foe = situation.state.vehicles.get(intent.first.target or "")
    for setting in offer.settings:
        keys = [value.key for value in setting.values]
        usual, chosen = (keys.index(each.options[setting.key]) for each in (offer.action, intent.declaration))
        if chosen > usual and foe:
            return f"More shots at {foe.name} are worth the dice that they cost"
        if chosen < usual:
            return f"Fewer actions, for a surer shot at {foe.name}" if foe else "Keeps its dice for flying and dodging"
    if not situation.battle.waits_for_human:
        return ""
    return f"Enough to take on {foe.name}; more would cost too many dice" if foe else "Enough for the move ahead"


def for_answer(choice: Choice, key: str, is_attacked: bool, is_hint: bool) -> str:
    odds, idle = chances(choice), choice.options[-1].key
    if not is_hint:
        return ""
    if not odds or not is_attacked:
        return "Not worth it at these odds" if key == idle and not odds else "The odds favour it"
    if key != idle:
        return f"Cuts the chance of a hit from {percent(odds[idle])} to {percent(odds[key])}"
    if min(odds.values()) >= odds[idle]:
        return "Dodging would not make it harder to hit"
    return "A dodge would cost more than it saves"
