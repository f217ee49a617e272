"""Keeping a file up to date with a battle.

A journal adds only to a file that it has itself created, so the lines of two programs can never mix.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Moment
from battlemap.files.document import FileError
from battlemap.files.saves.codec import SAME, MismatchError, encode
from battlemap.files.saves.lines import FORMAT, MAX_BYTES, SCENARIO_PARTS, SUFFIX, Seats, baseline, sealed
from battlemap.files.writing import write_atomically


class Stamp(NamedTuple):
    """Tells a file from one that has taken its place, and from itself once added to."""

    inode: int
    size: int

    @classmethod
    def of(cls, stat: os.stat_result) -> "Stamp":
        return cls(stat.st_ino, stat.st_size)


def stamp_at(path: Path) -> Stamp | None:
    return Stamp.of(path.stat()) if path.exists() else None


class TakenError(FileError):
    """A file is in the way. Ask before overwriting it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, None, "there is a file of that name already")


@dataclass
class Ledger:
    """What the lines so far amount to, and those of them that are not on disk yet."""

    moments: list[Moment] = field(default_factory=list)  # with those that have been undone
    at: int = 0  # how many of them are not undone
    seats: Seats | None = None
    checksum: int = 0
    unwritten: bytearray = field(default_factory=bytearray)

    def catch_up(self, battle: Battle) -> None:
        """Costs as much as has changed, however long the battle is."""
        status = {"round": battle.state.round, "over": battle.state.result is not None}
        for record in self._news(battle):
            line, self.checksum = sealed(record | status, self.checksum)
            self.unwritten += line

    def _news(self, battle: Battle) -> Iterator[dict[str, Any]]:
        history, undone, scenario = battle.history, battle.undone, battle.scenario
        if not self.seats:
            parts = {part: encode(getattr(scenario, part)) for part in SCENARIO_PARTS}
            yield {"battlemap": "save", "format": FORMAT, "name": scenario.name, "rules": battle.rules.name}
            yield {"scenario": parts}
        if (
            seats := Seats(dict(battle.players), dict(battle.stand_ins), battle.real_dice, battle.cup.seed)
        ) != self.seats:
            yield {"seats": encode(seats)}
            self.seats = seats

        def moment_at(index: int) -> Moment:
            return history[index] if index < len(history) else undone[len(history) - index - 1]

        length = len(history) + len(undone)
        shared = min(length, len(self.moments))
        while shared and self.moments[shared - 1] is not moment_at(shared - 1):
            shared -= 1
        for index in range(shared, length):
            yield {"step": index} | _step(moment_at(index), moment_at(index - 1) if index else Moment(scenario.state))
            self.moments[index:], self.at = [moment_at(index)], index + 1
        if self.at != len(history):
            yield {"at": len(history) - 1}
            self.at = len(history)


def _step(moment: Moment, previous: Moment) -> dict[str, Any]:
    events: list[list[Any]] = []
    state = previous.state
    for entry in moment.entries:
        change = encode(entry.state, state)
        events.append([encode(entry.event), {} if change is SAME else change])
        state = entry.state
    then = encode(replace(moment, entries=()), baseline(previous, state))
    return {"events": events, "then": {} if then is SAME else then}


class Journal:
    """When a write fails, `problem` says so and the next `sync` tries again."""

    def __init__(self, battle: Battle, path: Path, replaces: Stamp | None = None, ledger: Ledger | None = None) -> None:
        """It may take the place of the file stamped `replaces`, and `ledger` is of the save that it carries on."""
        self.battle, self.path = battle, path
        self.problem: FileError | None = None
        self._replaces, self._ledger = replaces, ledger or Ledger()
        self._own: Stamp | None = None  # its file, as far as that is whole

    def begun(self) -> Self:
        """Write it for the first time. Raises FileError."""
        self.sync()
        if self.problem:
            raise self.problem
        return self

    def follow(self) -> None:
        """From now on, write after every change."""
        self.battle.watchers.append(self.sync)

    def sync(self) -> bool:
        """Whether all of the battle is now on disk."""
        try:
            if not (self._own and self._append(self._own)):
                self._create()
            self.problem = None
        except OSError as error:
            self.problem = FileError(self.path, None, f"cannot be written: {error.strerror}")
        except FileError as error:
            self.problem = error
        except MismatchError as error:  # a ruleset's fault, which must not end the battle
            self.problem = FileError(self.path, None, str(error))
        return not self.problem

    def _lines(self, written: int) -> bytes:
        self._ledger.catch_up(self.battle)
        if written + len(self._ledger.unwritten) > MAX_BYTES:
            raise FileError(self.path, None, f"cannot grow past the limit of {MAX_BYTES // 1_000_000} MB")
        return bytes(self._ledger.unwritten)

    def _append(self, own: Stamp) -> bool:
        """False if the file has been deleted, replaced or changed by someone else."""
        lines = self._lines(own.size)
        with suppress(FileNotFoundError), self.path.open("r+b", buffering=0) as file:
            file.seek(own.size)
            found = Stamp.of(os.fstat(file.fileno()))
            # A write that failed may have left the start of these very lines.
            if found.inode == own.inode and found.size >= own.size and lines.startswith(part := file.readall()):
                done = len(part)
                while done < len(lines):
                    done += file.write(lines[done:])
                self._wrote(own._replace(size=own.size + done))
                return True
        self._own, self._replaces, self._ledger = None, None, Ledger()
        return False

    def _create(self) -> None:
        lines = self._lines(0)
        if self._is_taken():
            raise TakenError(self.path)
        write_atomically(self.path, lines)
        with self.path.open("rb") as file:
            if file.read(len(lines) + 1) != lines:  # another program was a moment later
                raise TakenError(self.path)
            self._wrote(Stamp.of(os.fstat(file.fileno())))

    def _is_taken(self) -> bool:
        return stamp_at(self.path) not in (None, self._replaces)

    def _wrote(self, stamp: Stamp) -> None:
        self._own = stamp
        self._ledger.unwritten.clear()


def save_as(battle: Battle, path: Path, overwrite: bool = False) -> Journal:
    """The battle as it stands. Raises FileError, which is a TakenError if only `overwrite` is lacking."""
    try:
        if path.exists() and not path.is_file():
            raise FileError(path, None, f"is not a file; give a name such as battle{SUFFIX}")
        return Journal(battle, path, stamp_at(path) if overwrite else None).begun()
    except OSError as error:
        raise FileError(path, None, f"cannot be written: {error.strerror}") from None
