"""What the players may know. All that they are shown of a battle passes through a `Veil`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from propcache.api import cached_property

from battlemap.battle.overrides import Overruled
from battlemap.board.geometry import Point
from battlemap.dice import Dice, Rolled
from battlemap.rules.display import Fan, Ghost, Line, Mark, Order, Pin, Preview, Row, Trail
from battlemap.rules.events import Contact, Declared, DiceRolled, Event, Reasoned, Shot
from battlemap.rules.questions import Roll
from battlemap.rules.scene import Entry
from battlemap.rules.state import WITHDRAWN, AnyState, Vehicle

_SOMETHING = "something unseen"


@dataclass(frozen=True)
class Viewpoint:
    side: str | None = None  # the players'; with none, only what the game master has hidden is kept from them
    conceals: bool = False  # the figures of every other side
    fog: bool = False  # they see only what their vehicles can


def eyes(state: AnyState, side: str | None) -> list[Vehicle]:
    return [each for each in state.fighting() if each.side == side and not each.hidden]


class Veil:
    """The secrets of one state. `also` are more vehicles to keep unseen."""

    def __init__(self, state: AnyState, viewpoint: Viewpoint | None = None, also: Iterable[str] = ()) -> None:
        self.whole, self.viewpoint = state, viewpoint or Viewpoint()
        hidden = (each.id for each in state.roster.values() if each.hidden)
        self.unseen = frozenset((*hidden, *self._fogged(), *also))

    def _fogged(self) -> list[str]:
        state, side = self.whole, self.viewpoint.side
        if not (side and self.viewpoint.fog):
            return []
        watchers = eyes(state, side)
        return [
            other.id
            for other in state.vehicles.values()
            if other.side != side
            and not any(state.board.sees(own.at, other.at, (own.altitude, other.altitude)) for own in watchers)
        ]

    @cached_property
    def state(self) -> AnyState:
        """For drawing only: the rules would miss the vehicles that it lacks. No reinforcement is announced."""
        whole = self.whole
        vehicles = {key: each for key, each in whole.vehicles.items() if key not in self.unseen}
        objectives = tuple(
            replace(each, vehicles=known, needed=each.needed if each.outline else min(each.needed, len(known)))
            for each in whole.objectives
            if (known := tuple(filter(vehicles.__contains__, each.vehicles)))
        )
        return replace(whole, vehicles=vehicles, reserves=(), objectives=objectives)

    @cached_property
    def as_believed(self) -> AnyState:
        """For asking the rules what the players would expect of an action."""
        vehicles = self.whole.vehicles
        gone = {key: replace(vehicles[key], out=WITHDRAWN) for key in self.unseen & vehicles.keys()}
        return replace(self.whole, vehicles={**vehicles, **gone}) if gone else self.whole

    def conceals_side(self, side: str) -> bool:
        return self.viewpoint.conceals and self.viewpoint.side not in (None, side)

    def conceals(self, vehicle: str | None) -> bool:
        """Whether its figures and its plans are secret."""
        known = self.whole.vehicles.get(vehicle or "")
        return vehicle in self.unseen or bool(known and self.conceals_side(known.side))

    def shows(self, event: Event) -> bool:
        """Whether it may be played on the map."""
        other = event.target if isinstance(event, Shot) else event.other if isinstance(event, Contact) else None
        return not {event.vehicle, other} & self.unseen

    def entry(self, entry: Entry) -> Entry | None:
        """One whose state this is. The sums behind it go wherever they could hold a secret figure."""
        event = entry.event
        if isinstance(event, Reasoned) or event.vehicle in self.unseen:
            return None
        is_tainted = not self.shows(event) or self._names(self.unseen, event.text, event.detail)
        is_plain = not (is_tainted or any(map(self.conceals_side, self.whole.sides)) or isinstance(event, Overruled))
        words: dict[str, Any] = {"text": self.words(event.text), "detail": event.detail if is_plain else ""}
        if not self.shows(event) or (isinstance(event, Declared) and event.action.target in self.unseen):
            return Entry(Event(vehicle=event.vehicle, tone=event.tone, **words), self.state)
        if isinstance(event, DiceRolled):
            words["label"], side = self.words(event.label), event.label.rpartition(", ")[0]
            if self.conceals(event.vehicle) if event.vehicle else self.conceals_side(side):
                words["rolled"] = Rolled(Dice(0, bonus=event.rolled.total), event.rolled.total)
        return Entry(replace(event, **words), self.state)

    def roll(self, roll: Roll | None) -> Roll | None:
        return None if not roll or self.conceals_side(roll.side) or self._names(self.unseen, roll.label) else roll

    def order(self, order: Order) -> Order:
        return order._replace(vehicles=tuple(each for each in order.vehicles if each[0] not in self.unseen))

    def status(self, vehicle: str, status: Row | None) -> Row | None:
        """That an enemy is damaged is plain to see, but not by how many points."""
        if not status or not self.conceals(vehicle):
            return status
        parts = ("damaged" if re.search(r"\d", part) else part for part in status.value.split(" · "))
        return status._replace(value=" · ".join(dict.fromkeys(parts)))

    def marks(self, marks: Iterable[Mark]) -> tuple[Mark, ...]:
        return tuple(mark for mark in marks if not self._touches(self.unseen, mark))

    def preview(self, preview: Preview | None) -> Preview | None:
        """Against a concealed enemy it keeps only the players' own roll, since the odds would give the rest away."""
        if not preview or self._involves(self.unseen, preview):
            return None
        enemies, rows = frozenset(filter(self.conceals, self.whole.vehicles)), preview.rows
        if any(isinstance(mark, Ghost) and mark.vehicle in enemies for mark in preview.marks):
            return None  # an enemy's own plan
        if not self._involves(enemies, preview):
            return preview
        marks = tuple(
            mark._replace(label="") if isinstance(mark, Line | Pin | Trail) and "%" in mark.label else mark
            for mark in preview.marks
        )
        if preview.roll or self._names(enemies, preview.title, *(spread.title for spread in preview.spreads)):
            own = next((index + 1 for index, row in enumerate(rows) if row.strong and row.value == preview.roll), 0)
            return Preview(title=preview.title, rows=rows[:own], marks=marks)
        # A move that merely brings an enemy into range keeps its own odds.
        rows = tuple(takewhile(lambda row: not self._names(enemies, row.label, row.value), rows))
        return replace(preview, rows=rows, marks=marks)

    def words(self, text: str) -> str:
        if not self._names(self.unseen, text):
            return text
        text = self._pattern.sub(lambda name: _SOMETHING if self._called[name[0]] <= self.unseen else name[0], text)
        return text[:1].upper() + text[1:]

    def is_at_unseen(self, point: Point | None) -> bool:
        return any(self.whole.vehicles[each].at == point for each in self.unseen & self.whole.vehicles.keys())

    @cached_property
    def _called(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for each in self.whole.roster.values():
            found.setdefault(each.name, set()).add(each.id)
        return found

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Longest first, so that "Scout 2" is not taken for "Scout"."""
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(self._called, key=len)[::-1]))})(?!\w)")

    def _names(self, vehicles: frozenset[str], *texts: str) -> bool:
        return bool(vehicles) and any(
            self._called[name] <= vehicles for name in self._pattern.findall("\n".join(texts))
        )

    def _touches(self, vehicles: frozenset[str], mark: Mark) -> bool:
        if isinstance(mark, Ghost):
            return mark.vehicle in vehicles
        match mark:
            case Line(start, end, label):
                points = {start, end}
            case Trail((start, *_), label) | Pin(start, label):
                points = {start}
            case Fan(start):
                points, label = {start}, ""
            case _:
                return False
        there = [each.id for each in self.whole.vehicles.values() if each.on_map and each.at in points]
        return not vehicles.isdisjoint(there) or self._names(vehicles, label)

    def _involves(self, vehicles: frozenset[str], preview: Preview) -> bool:
        texts = (preview.title, *(f"{r.label}\n{r.value}" for r in preview.rows), *(s.title for s in preview.spreads))
        return bool(vehicles) and (
            self._names(vehicles, *texts) or any(self._touches(vehicles, m) for m in preview.marks)
        )
