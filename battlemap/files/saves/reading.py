"""Opening a save. No rule is played again: every state comes from the changes that are stored."""

import codecs
import io
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_type_hints

import battlemap.battle.overrides  # noqa: F401 (defines an event that saves hold)
from battlemap.battle.battle import Battle, Scenario
from battlemap.battle.moment import Moment
from battlemap.files.document import FileError
from battlemap.files.saves.codec import Decoder
from battlemap.files.saves.lines import FORMAT, MAX_BYTES, SCENARIO_PARTS, Seats, baseline, unsealed
from battlemap.files.saves.writing import Ledger, Stamp
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.events import Event
from battlemap.rules.scene import Entry
from battlemap.rules.spec import BOT_LEVELS, HUMAN, MAX_VEHICLES
from battlemap.rules.state import NEUTRAL, AnyState, P, V
from battlemap.rules.words import counted, pick

MAX_EVENTS = 500_000
_MAX_ON_MAP = 4 * MAX_VEHICLES  # with hazards and missiles


class Saved(NamedTuple):
    battle: Battle  # at the last good state
    path: Path
    damage: FileError | None  # what is wrong with the line after that state
    lost: int  # lines from that one on
    stamp: Stamp
    ledger: Ledger

    @property
    def is_whole(self) -> bool:
        """But for a torn last line, which nothing could bring back."""
        return self.lost <= 1

    @property
    def warning(self) -> str | None:
        if not self.damage:
            return None
        lines = counted(self.lost, "line")
        return f"{self.damage}. The last good state is in round {self.battle.state.round}, {lines} from the end."


def load_save(path: Path) -> Saved:
    """Raises FileError if not even the opening of the battle can be read."""
    raw, stamp = _bytes(path)
    if raw.count(b"\n") > 2 * MAX_EVENTS:
        raise FileError(path, None, f"more than the limit of {2 * MAX_EVENTS:,} lines")
    reader, damage, lost, number = _Reader(), None, 0, 0
    lines = io.BytesIO(raw.removeprefix(codecs.BOM_UTF8))
    for number, line in enumerate(lines, 1):
        try:
            if line := line.strip():
                reader.take(line)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            damage = FileError(path, number, _complaint(error))
            lost = 1 + sum(not each.isspace() for each in lines)
            break
    if not reader.ledger.moments:
        raise damage or FileError(path, number or None, "this save ends before its battle begins")
    battle = reader.battle()
    try:
        _try_out(battle)
    except Exception as error:  # whatever the rules make of figures that cannot be
        raise FileError(path, reader.count, f"this save holds an impossible battle ({error!r:.80})") from None
    return Saved(battle, path, damage, lost, stamp, reader.ledger)


def _bytes(path: Path) -> tuple[bytes, Stamp]:
    try:
        with path.open("rb") as file:
            stamp = Stamp.of(os.fstat(file.fileno()))
            if stamp.size > MAX_BYTES:
                raise FileError(path, None, f"larger than the limit of {MAX_BYTES // 1_000_000} MB")
            return file.read(stamp.size), stamp
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from None


def _complaint(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "this line is nested too deeply"
    return str(error) if isinstance(error, ValueError) else "this line is not part of a save"


def _try_out(battle: Battle) -> None:
    """Ask what the screen is about to, while there is still a file to blame."""
    rules, state = battle.rules, battle.state
    for vehicle in state.vehicles:
        rules.card(state, vehicle)
    rules.order(state)
    if battle.deciding_player and not battle.now.question:
        rules.offers(state)


class _Reader:
    """A line that raises leaves everything as it was."""

    def __init__(self) -> None:
        self.ledger, self.count, self._events = Ledger(), 0, 0

    def take(self, line: bytes) -> None:
        if not self.count:
            self._begin(line)
        record, checksum = unsealed(line, self.ledger.checksum)
        if self.count == 1:
            self._set_scenario(record["scenario"])
        elif self.count and "seats" in record:
            self._set_seats(record["seats"])
        elif self.count and "step" in record:
            self._add_step(record)
        elif self.count:
            self.ledger.at = _index(record["at"], len(self.ledger.moments)) + 1
        self.ledger.checksum, self.count = checksum, self.count + 1
        self.ledger.unwritten += line + b"\n"

    def battle(self) -> Battle:
        ledger, seats = self.ledger, self.ledger.seats
        assert seats
        history = ledger.moments[: ledger.at]
        battle = Battle(self._scenario, seats.seed, seats.players, real_dice=seats.real_dice, history=history)
        battle.stand_ins = dict(seats.stand_ins)
        battle.undone = ledger.moments[ledger.at :][::-1]
        return battle

    def _begin(self, line: bytes) -> None:
        """Before the checksum, which a later format may work out in another way."""
        header = None
        with suppress(ValueError):
            header = json.loads(line)
        if not isinstance(header, dict) or header.get("battlemap") != "save":
            raise ValueError("this is not the first line of a battlemap save")
        if header["format"] > FORMAT:
            raise ValueError(
                f"a newer battlemap wrote this save, in format {header['format']}; this one reads up to format "
                f"{FORMAT}. Update battlemap to open it"
            )
        self._rules = ruleset(pick("ruleset", repr(header["rules"])[1:-1], RULESETS))
        vehicle, play = get_args(get_type_hints(self._rules.set_up)["return"])
        others = [f"battlemap.rules.{name}." for name in RULESETS if name != self._rules.name]
        self._decode = Decoder({V: vehicle, P: play}, others).decode

    def _set_scenario(self, data: dict[str, Any]) -> None:
        hints = get_type_hints(Scenario)
        parts = {part: self._decode(hints[part], data[part]) for part in SCENARIO_PARTS if part in data}
        self._scenario = Scenario(rules=self._rules, **parts)
        if self._scenario.picture:
            from battlemap.files.pictures import header

            header(self._scenario.picture)
        self._check(self._scenario.state)
        self._check_players(self._scenario.players)

    def _set_seats(self, data: object) -> None:
        seats = self._decode(Seats, data)
        self._check_players(seats.players, *seats.stand_ins.values())
        self.ledger.seats = seats

    def _add_step(self, record: dict[str, Any]) -> None:
        moments = self.ledger.moments
        index = _index(record["step"], len(moments) + 1 if self.ledger.seats else 0)
        self._events += len(record["events"]) + 1
        if self._events > MAX_EVENTS:
            raise ValueError(f"more than the limit of {MAX_EVENTS:,} events")
        previous = moments[index - 1] if index else Moment(self._scenario.state)
        entries, state = [], previous.state
        for data, change in record["events"]:
            state = self._check(self._decode(AnyState, change, state)) if change else state
            entries.append(Entry(event := self._decode(Event, data), state))
            if event.vehicle and event.vehicle not in state.vehicles and event.vehicle not in state.roster:
                raise ValueError(f"an event is about '{event.vehicle}', which is not in the battle")
        moment = self._decode(Moment, record["then"], baseline(previous, state))
        if moment.state is not state:
            self._check(moment.state)
        moments[index:], self.ledger.at = [replace(moment, entries=tuple(entries))], index + 1

    def _check(self, state: AnyState) -> AnyState:
        sides = {*state.sides, NEUTRAL}
        if len(state.vehicles) > _MAX_ON_MAP:
            raise ValueError(f"more than the limit of {MAX_VEHICLES} vehicles")
        if any(key != each.id or each.side not in sides for key, each in state.vehicles.items()):
            raise ValueError("a vehicle has the wrong id or side")
        return state

    def _check_players(self, players: Mapping[str, str], *more: str) -> None:
        if set(players) != set(self._scenario.state.sides):
            raise ValueError("the players do not match the sides")
        if strange := {*players.values(), *more} - {HUMAN, *BOT_LEVELS}:
            raise ValueError(f"unknown player '{strange.pop()}'")


def _index(value: object, limit: int) -> int:
    if not isinstance(value, int) or not 0 <= value < limit:
        raise ValueError("this step is out of order")
    return value
