"""A vehicle as it was read from a stat block, with all that its reader was unsure of."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from pydantic import ValidationError

from battlemap.files.importers.text import one_line
from battlemap.files.plain import get
from battlemap.rules import ruleset
from battlemap.rules.fields import MisfitError, Place
from battlemap.rules.words import numbered, slug, spoken

MOST_WEAPONS = 100  # kinds of them


class Doubt(Enum):
    UNREADABLE = "unreadable"
    MISSING = "missing"
    ASSUMED = "assumed"
    NOTE = "note"


class Note(NamedTuple):
    place: Place
    doubt: Doubt
    text: str
    quote: str = ""  # from the stat block


@dataclass
class Part:
    """The keys of a vehicle, or of one of its weapons, as a file would have them."""

    data: dict[str, Any] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    def put(self, key: str, value: Any) -> None:
        if value is not None:
            self.data[key] = value

    def note(self, key: str, text: str, doubt: Doubt = Doubt.NOTE) -> None:
        self.notes.append(Note((key,) if key else (), doubt, text))

    def assume(self, key: str, value: Any, why: str = "not given") -> None:
        self.put(key, value)
        self.note(key, f"{why}; taken as {', '.join(value) if isinstance(value, list) else value}", Doubt.ASSUMED)

    def forget(self, key: str) -> None:
        """Drop the notes about it."""
        self.notes = [note for note in self.notes if note.place != (key,)]

    def lack(self, key: str, text: str | None) -> None:
        """`text` is what stood there, if anything did."""
        if quote := one_line((text or "").partition("\n")[0])[:60]:
            self.notes.append(Note((key,), Doubt.UNREADABLE, f"could not read '{quote}'", quote))
        else:
            self.note(key, "not given", Doubt.MISSING)


class Draft(Part):
    def arm(self, weapons: Iterable[Part]) -> None:
        """Each under a name that no other has."""
        taken: set[str] = set()
        for index, weapon in enumerate(weapons):
            if index == MOST_WEAPONS:
                self.note("weapons", f"only the first {MOST_WEAPONS} were read", Doubt.UNREADABLE)
                return
            taken.add(slug(name := next(each for each in numbered(weapon.data["name"]) if slug(each) not in taken)))
            self.data.setdefault("weapons", []).append({**weapon.data, "name": name})
            self.notes += [note._replace(place=("weapons", index, *note.place)) for note in weapon.notes]

    def note_weapon(self, index: int, key: str, text: str) -> None:
        self.notes.append(Note(("weapons", index, key), Doubt.NOTE, text))

    def faults(self) -> dict[Place, str]:
        """What the ruleset refuses."""
        try:
            ruleset(self.data["rules"]).vehicle_spec.model_validate(self.data)
        except ValidationError as failure:
            causes = ((each["loc"], each.get("ctx", {}).get("error", each["msg"])) for each in failure.errors())
            return {(*place, *(why.place if isinstance(why, MisfitError) else ())): str(why) for place, why in causes}
        return {}

    def drop_refused(self) -> None:
        """Take out each figure that is past the ruleset's limits, and say so."""
        for place, cause in self.faults().items():
            in_weapon = place[:1] == ("weapons",)
            holder = self.data["weapons"][place[1]] if in_weapon and len(place) > 2 else self.data
            place = place[: 3 if in_weapon else 1]
            if place and place[-1] != "weapons" and place[-1] in holder:
                value = str(holder.pop(str(place[-1])))[:60]
                cause = cause.replace("Input should", "it must")
                self.notes.append(Note(place, Doubt.UNREADABLE, f"could not use '{value}': {cause}", value))

    def gravest_first(self) -> list[Note]:
        return sorted(self.notes, key=lambda note: list(Doubt).index(note.doubt))

    def report(self) -> list[str]:
        return [f"{note.doubt.value}: {title_of(self.data, note.place)}: {note.text}" for note in self.gravest_first()]


def title_of(vehicle: dict[str, Any], place: Place) -> str:
    """Such as 'Laser cannons: fire control'."""
    if place[:1] == ("weapons",) and len(place) > 1:
        keys = (str(key).replace("_", " ") for key in place[2:3])
        return ": ".join([get(vehicle, (*place[:2], "name")) or "Weapon", *keys])
    return spoken(str(place[0]).replace("_", " ")) if place else "Vehicle"
