"""What a vehicle meant to do when it declared, so that it need not weigh its turn twice."""

from collections.abc import Generator

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Moment
from battlemap.bots.declaring import Intent, declare
from battlemap.bots.situation import Situation
from battlemap.bots.style import Style
from battlemap.rules.actions import Offer
from battlemap.rules.events import Declared

_DECLARE = "declare"
_latest: list[tuple[Moment, Style, Intent]] = []


def intent_of(situation: Situation, offer: Offer) -> Generator[None, None, Intent]:
    """`declare`, for the battle as it stands. The result is kept, since the next decision will ask for it."""
    intent = yield from declare(situation, offer)
    _latest[:] = [(situation.battle.now, situation.style, intent)]
    return intent


def recalled(battle: Battle, style: Style, vehicle: str) -> Generator[None, None, Intent | None]:
    """What a vehicle that has just declared meant to do. It is worked out again after an undo or a load."""
    declared = next((event.action for event, _ in battle.now.entries if isinstance(event, Declared)), None)
    if not declared or (declared.name, declared.vehicle) != (_DECLARE, vehicle) or len(battle.history) < 2:
        return None
    if not (_latest and _latest[0][0] is battle.history[-2] and _latest[0][1] == style):
        before = Situation(battle.branch(len(battle.history) - 1), vehicle, style)
        offer = before.rules.offers(before.state)[-1]
        if (offer.action.name, offer.action.vehicle) != (_DECLARE, vehicle) or not offer.settings:
            return None
        yield from intent_of(before, offer)
    intent = _latest[0][2]
    return intent if intent.declaration == declared else None
