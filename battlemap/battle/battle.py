"""A battle's history, with undo and redo."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import randrange
from typing import Any

from battlemap.battle.dice import DiceCup, Given
from battlemap.battle.moment import Decision, Habit, Moment, advance, opening
from battlemap.rules.events import Reasoned
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.scene import Entry
from battlemap.rules.spec import HUMAN
from battlemap.rules.state import NEUTRAL, AnyState


@dataclass(frozen=True)
class Scenario:
    name: str
    description: str
    rules: Ruleset[Any, Any]
    state: AnyState
    players: Mapping[str, str]  # by side: human, or a bot level
    guide: Mapping[str, str] = field(default_factory=dict)  # tips, by the name of an action or a question
    notes: str = ""  # for the game master alone
    picture: bytes = field(default=b"", repr=False)  # an image file, stretched over the whole map


def fresh_seed() -> int:
    return randrange(1_000_000)


class Battle:
    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        players: Mapping[str, str] | None = None,
        dice: tuple[Given, ...] = (),
        *,
        real_dice: Iterable[str] = (),
        history: Iterable[Moment] = (),
    ) -> None:
        """`dice` are results to use before the seeded ones, `real_dice` names sides, and `history` is a save's."""
        self.scenario = scenario
        self.rules = scenario.rules
        self.players = {**scenario.players, **(players or {})}
        self.stand_ins: dict[str, str] = {}  # vehicles not played by their side's player
        self.cup = DiceCup(seed, dice, self._table(real_dice))
        self.history = list(history) or [opening(self.rules, scenario.state, self.cup)]
        self.undone: list[Moment] = []  # the next to redo is last
        self.watchers: list[Callable[[], object]] = []  # called after every change
        self._searched: tuple[int, int | None] = 0, None  # so many moments, and the last stop among them

    @property
    def now(self) -> Moment:
        return self.history[-1]

    @property
    def state(self) -> AnyState:
        return self.now.state

    @property
    def deciding_side(self) -> str | None:
        """Whose decision it is; None once the battle is over."""
        return self._seat(self.now)[0]

    @property
    def deciding_player(self) -> str | None:
        return self._player_at(self.now)

    @property
    def waits_for_human(self) -> bool:
        return self.deciding_player == HUMAN

    def player_of(self, side: str, vehicle: str | None = None) -> str:
        return self.stand_ins.get(vehicle or "", self.players[side])

    def hand_over(self, player: str, side: str, vehicle: str | None = None) -> None:
        """Give one vehicle, or a whole side, to a person or a bot."""
        if vehicle:
            self.stand_ins[vehicle] = player
        else:
            self.players[side] = player
            theirs = {each.id for each in self.state.roster.values() if each.side == side}
            self.stand_ins = {each: who for each, who in self.stand_ins.items() if each not in theirs}
        self._changed()

    @property
    def real_dice(self) -> frozenset[str]:
        """The sides whose dice the table rolls."""
        return self.cup.table - {NEUTRAL}

    def use_real_dice(self, sides: Iterable[str]) -> None:
        """From the next roll on. One that is waiting still waits."""
        self.cup = replace(self.cup, table=self._table(sides))
        self._changed()

    def decide(self, decision: Decision, reason: str = "") -> tuple[Entry, ...]:
        """Play on to the next decision. Raises IllegalActionError and changes nothing if the rules refuse."""
        # A standing answer is a person's; a bot that takes over answers for itself.
        habits = {h: answer for h, answer in self.now.habits.items() if self.player_of(h.side, h.vehicle) == HUMAN}
        moment = advance(self.rules, replace(self.now, habits=habits), decision, self.cup)
        if reason:
            told = Entry(Reasoned(vehicle=self._seat(self.now)[1], detail=reason), self.state)
            moment = replace(moment, entries=(told, *moment.entries))
        self.push(moment)
        return moment.entries

    def forget(self, habit: Habit) -> None:
        """Take back a standing answer, so that its question is asked again."""
        kept = {each: answer for each, answer in self.now.habits.items() if each != habit}
        self.push(replace(self.now, entries=(), habits=kept, by_hand=False))

    def branch(self, moments: int) -> "Battle":
        """Another battle that shares this one's first so many moments, its players and its dice to come."""
        other = Battle(self.scenario, self.cup.seed, self.players, history=self.history[:moments])
        other.cup, other.stand_ins = self.cup, dict(self.stand_ins)
        return other

    def log(self) -> Iterator[Entry]:
        return (entry for moment in self.history for entry in moment.entries)

    @property
    def can_undo(self) -> bool:
        return self._undo_index() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def undo(self) -> None:
        """Go back to a person's last decision; with only bots playing, one step."""
        index = self._undo_index()
        while index is not None and len(self.history) > index + 1:
            self.undone.append(self.history.pop())
        self._changed()

    def redo(self) -> None:
        while self.undone:
            self.history.append(self.undone.pop())
            if self.undone and self._is_stop(self.now, self.undone[-1]):
                break
        self._changed()

    def push(self, moment: Moment) -> None:
        self.history.append(moment)
        self.undone.clear()
        self._changed(moves_stops=False)

    def _changed(self, moves_stops: bool = True) -> None:
        if moves_stops:
            self._searched = 0, None
        for watcher in self.watchers:
            watcher()

    def _table(self, sides: Iterable[str]) -> frozenset[str]:
        """Hazards use real dice when every side does."""
        table = frozenset(sides) - {NEUTRAL}
        return table | {NEUTRAL} if table >= set(self.scenario.state.sides) else table

    def _undo_index(self) -> int | None:
        """Every frame asks, so no moment is looked at twice."""
        (searched, stop), history = self._searched, self.history
        fresh = range(len(history) - 2, searched - 1, -1)
        stop = next((i for i in fresh if self._is_stop(history[i], history[i + 1])), stop)
        self._searched = len(history) - 1, stop
        return stop

    def _is_stop(self, moment: Moment, following: Moment) -> bool:
        if following.by_hand or self._player_at(moment) == HUMAN:
            return True
        return HUMAN not in (*self.players.values(), *self.stand_ins.values()) and not self.cup.table

    def _player_at(self, moment: Moment) -> str | None:
        if moment.roll:
            return HUMAN
        side, vehicle = self._seat(moment)
        return side and self.player_of(side, vehicle)

    def _seat(self, moment: Moment) -> tuple[str | None, str | None]:
        """The side, and the vehicle if any, that must decide."""
        if moment.state.result:
            return None, None
        if moment.roll:
            return moment.roll.side or moment.state.sides[0], None
        if moment.choice:
            return moment.choice.side, moment.choice.vehicle
        vehicle = self.rules.turn(moment.state).vehicle
        return moment.state.vehicles[vehicle].side, vehicle
