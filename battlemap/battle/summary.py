"""What each vehicle did, read from the log."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from battlemap.rules.events import Contact, Declared, Shot
from battlemap.rules.missions.progress import is_beaten
from battlemap.rules.scene import Entry
from battlemap.rules.state import WITHDRAWN
from battlemap.rules.words import counted


@dataclass
class Record:
    shots: int = 0
    hits: int = 0
    kills: int = 0

    def __str__(self) -> str:
        parts = [f"{self.hits} of {self.shots} shots hit"] * bool(self.shots)
        return " · ".join(parts + [counted(self.kills, "kill")] * bool(self.kills))


def records(log: Iterable[Entry]) -> dict[str, Record]:
    """A kill goes to the enemy whose action or shot a vehicle went out in."""
    found: dict[str, Record] = defaultdict(Record)
    counted: set[str] = set()
    actor, vehicles = "", None
    for event, state in log:
        if event.vehicle and isinstance(event, Declared | Shot | Contact):
            actor = event.vehicle
        if event.vehicle and isinstance(event, Shot):
            found[event.vehicle].shots += 1
            found[event.vehicle].hits += event.hit
        if state.vehicles is vehicles:
            continue
        vehicles = state.vehicles
        for fallen in (v for v in vehicles.values() if v.out and v.id not in counted):
            counted.add(fallen.id)
            is_kill = is_beaten(fallen) and fallen.out != WITHDRAWN and fallen.side
            if is_kill and actor in vehicles and vehicles[actor].side != fallen.side and event.vehicle:
                found[actor].kills += 1
    return found
