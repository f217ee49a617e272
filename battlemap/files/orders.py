"""An orders file: actions, answers and dice to play before the bots take over."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, RootModel, model_validator

from battlemap.battle.battle import Battle, Scenario
from battlemap.battle.dice import Given, ImpossibleRollError
from battlemap.battle.moment import ROLL_FOR_ME, Decision, Reply
from battlemap.board.geometry import Point
from battlemap.files.document import FileError, read
from battlemap.files.validation import validated
from battlemap.rules.actions import Action, IllegalActionError, named
from battlemap.rules.fields import Model, Name, Position, listed
from battlemap.rules.words import plain_figures, slug

MAX_ORDERS = 10_000
MAX_WAYPOINTS = 100


def _given(value: Any) -> Given:
    try:
        return tuple(map(int, value)) if isinstance(value, list) else int(plain_figures(value))
    except (TypeError, ValueError):
        raise ValueError("expected a total such as 14, or a list of faces such as [3, 5, 6]") from None


class Order(Model):
    action: Name | None = None
    answer: Name | None = None
    dice: Annotated[tuple[Annotated[Given, PlainValidator(_given)], ...], BeforeValidator(listed)] = ()
    vehicle: Name | None = None
    target: Name | None = None
    weapon: Name | None = None
    path: Annotated[tuple[Position, ...], Field(max_length=MAX_WAYPOINTS)] = ()
    spot: Position | None = None
    options: dict[Name, Name] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.action and self.answer) or not (self.action or self.answer or self.dice):
            raise ValueError("an order has 'action' or 'answer', or else just 'dice'")
        return self


class Orders:
    def __init__(self, path: Path) -> None:
        self._document = read(path)
        if isinstance(self._document.data, list) and len(self._document.data) > MAX_ORDERS:
            raise self._document.error((MAX_ORDERS,), f"more than the limit of {MAX_ORDERS:,} orders")
        self._orders = validated(RootModel[tuple[Order, ...]], self._document).root
        self._dice = [(index, given) for index, order in enumerate(self._orders) for given in order.dice]

    def start(self, scenario: Scenario, seed: int, players: dict[str, str]) -> Battle:
        """A battle with every order carried out. Raises FileError."""
        return self._carry_out(lambda dice: Battle(scenario, seed, players, dice))

    def carry_on(self, battle: Battle) -> None:
        """From where a battle stands. Raises FileError."""

        def with_dice(dice: tuple[Given, ...]) -> Battle:
            battle.cup = replace(battle.cup, given=dice, first_given=battle.now.rolls)
            if battle.now.roll:
                battle.decide(ROLL_FOR_ME)
            return battle

        self._carry_out(with_dice)

    def _carry_out(self, with_dice: Callable[[tuple[Given, ...]], Battle]) -> Battle:
        index = 0
        try:
            battle = with_dice(tuple(given for _, given in self._dice))
            for index, order in enumerate(self._orders):  # noqa: B007 (the handler reports it)
                for decision in _decisions(battle, order):
                    battle.decide(decision)
        except IllegalActionError as error:
            raise self._document.error((index,), str(error)) from None
        except ImpossibleRollError as error:
            raise self._dice_error(error.index, str(error)) from None
        if (used := battle.now.rolls - battle.cup.first_given) < len(self._dice):
            waiting = f"; add an 'answer' to: {battle.now.choice.prompt}" if battle.now.choice else ""
            raise self._dice_error(used, f"the orders end before the roll of {self._dice[used][1]} is needed{waiting}")
        return battle

    def _dice_error(self, roll: int, cause: str) -> FileError:
        return self._document.error((self._dice[roll][0], "dice"), cause)


def _decisions(battle: Battle, order: Order) -> Iterator[Decision]:
    """The order, after the suggested answer to any question that it skips."""
    if order.answer:
        choice = battle.now.choice
        yield Reply(named("answer", order.answer, (o.key for o in choice.options)) if choice else order.answer)
    elif order.action:
        while battle.now.choice:
            yield Reply(battle.now.choice.suggested)
        state, board = battle.state, battle.state.board
        if state.result:
            raise IllegalActionError("the battle is over")

        def on_board(point: Point) -> Point:
            middle = 0.5 if board.grid else 0.0
            return (point[0] + middle) * board.file_unit, (point[1] + middle) * board.file_unit

        yield Action(
            slug(order.action),
            named("vehicle", order.vehicle or battle.rules.turn(state).vehicle, state.vehicles),
            order.target and named("target", order.target, state.vehicles),
            order.weapon,
            tuple(map(on_board, order.path)),
            order.spot and on_board(order.spot),
            {slug(key): value.lower() for key, value in order.options.items()},
        )
