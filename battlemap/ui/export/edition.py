"""A battle as an export tells it. Exports get passed round, so hidden vehicles are left out unless asked for."""

from dataclasses import replace
from typing import Any, cast

from propcache.api import cached_property

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Moment
from battlemap.battle.secrets import Veil
from battlemap.files.logs.markdown import journal
from battlemap.rules.display import Mark, Row
from battlemap.rules.events import Event
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import MapView


def has_secrets(battle: Battle) -> bool:
    return any(each.hidden for moment in battle.history for each in moment.state.vehicles.values())


class Edition:
    """A vehicle is left out while it was hidden, and throughout if it is hidden now."""

    def __init__(self, battle: Battle, reveals: bool = False) -> None:
        self.scenario, self._battle = battle.scenario, battle
        self.is_whole = reveals or not has_secrets(battle)
        self.hidden = frozenset(() if self.is_whole else Veil(battle.state).unseen)
        self._veils: dict[int, Veil] = {}  # by the identity of either of its states

    def _veil(self, state: AnyState) -> Veil:
        if id(state) not in self._veils:
            veil = Veil(state, also=self.hidden)
            self._veils[id(state)] = self._veils[id(veil.state)] = veil
        return self._veils[id(state)]

    def state(self, whole: AnyState) -> AnyState:
        return whole if self.is_whole else self._veil(whole).state

    def _entry(self, entry: Entry) -> Entry:
        """A blank stands in for what is left out, so that actions keep their numbers."""
        veil = self._veil(entry.state)
        return veil.entry(entry) or Entry(Event(), veil.state)

    @cached_property
    def history(self) -> list[Moment]:
        if self.is_whole:
            return list(self._battle.history)
        return [
            replace(moment, state=self.state(moment.state), entries=tuple(map(self._entry, moment.entries)))
            for moment in self._battle.history
        ]

    def status(self, state: AnyState, vehicle: str) -> Row | None:
        return self._battle.rules.status(self._veil(state).whole, vehicle)

    def marks(self, state: AnyState) -> tuple[Mark, ...]:
        veil = self._veil(state)
        return veil.marks(self._battle.rules.marks(veil.whole))

    @property
    def _rules(self) -> Ruleset[Any, Any]:
        """For a map, which asks only for statuses and marks. The rules would miss the vehicles left out."""
        return self._battle.rules if self.is_whole else cast(Ruleset[Any, Any], self)

    def view(self, camera: Camera) -> MapView:
        return MapView(self._rules, camera, picture=self.scenario.picture)

    def journal(self) -> str:
        return journal(self.scenario, self.history, self._rules.status)
