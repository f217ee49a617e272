"""Exports are made to be passed round, so they leave out what the player window does."""

from collections.abc import Sequence
from dataclasses import replace

from battlemap.battle.moment import Moment
from battlemap.rules.events import Event
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState


def state_shown(state: AnyState, reveals: bool) -> AnyState:
    if reveals or not any(each.hidden for each in state.vehicles.values()):
        return state
    return replace(state, vehicles={name: each for name, each in state.vehicles.items() if not each.hidden})


def _entry_shown(entry: Entry) -> Entry:
    """A blank stands in for what is left out, so that actions keep their numbers."""
    event, state = entry
    hidden = [each for each in state.vehicles.values() if each.hidden]
    is_secret = any(each.id == event.vehicle or each.name in event.text + event.detail for each in hidden)
    return Entry(Event() if is_secret else event, state_shown(state, False))


def history_shown(history: Sequence[Moment], reveals: bool) -> Sequence[Moment]:
    def shown(moment: Moment) -> Moment:
        kept = tuple(map(_entry_shown, moment.entries))
        return replace(moment, state=state_shown(moment.state, False), entries=kept)

    return history if reveals else [shown(moment) for moment in history]
