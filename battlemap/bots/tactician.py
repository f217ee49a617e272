"""The veteran and the ace."""

from battlemap.battle.battle import Battle
from battlemap.bots import reactions, reasons
from battlemap.bots.advice import Advice, Thought
from battlemap.bots.recall import intent_of, recalled
from battlemap.bots.situation import Situation
from battlemap.bots.style import Style
from battlemap.bots.weighing import weigh, with_sequels, with_shots, with_volleys
from battlemap.rules.actions import Purpose


def think(style: Style, battle: Battle) -> Thought:
    if battle.now.choice:
        return (yield from reactions.answer(battle, battle.now.choice, style))
    situation = Situation(battle, battle.rules.turn(battle.state).vehicle, style)
    yield
    meant = None if style.is_thorough else (yield from recalled(battle, style, situation.me.id))
    if meant and meant.is_settled and not situation.is_lost and situation.allows(meant.first.action):
        return Advice(meant.first.action, reasons.for_action(situation, meant.survey, meant.first))
    offers = battle.rules.offers(situation.state)
    yield
    for offer in (offer for offer in offers if offer.purpose is Purpose.WITHDRAW and not offer.refusal):
        if situation.is_lost and situation.allows(offer.action):
            return Advice(offer.action, "The fight is lost, so it saves its crew")
    if offers[-1].settings:
        if situation.is_lost:
            return Advice(battle.rules.offers(battle.state)[-1].action, "Keeps an action in hand to get away")
        intent = yield from intent_of(situation, offers[-1])
        if situation.allows(intent.declaration):
            return Advice(intent.declaration, reasons.for_declaration(situation, offers[-1], intent))
    options, survey = yield from weigh(situation, offers)
    if situation.mobility.fires_on_the_way:
        options = yield from with_volleys(situation, options)
    elif survey:
        options = yield from with_shots(survey, options, offers)
        if style.is_thorough:
            options = yield from with_sequels(survey, options)
    for option in options:
        if situation.allows(option.action):
            return Advice(option.action, reasons.for_action(situation, survey, option))
        yield
    return Advice(battle.rules.offers(battle.state)[-1].action)
