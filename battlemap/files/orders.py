"""An orders file: actions, answers and dice to play before the bots take over."""

from collections.abc import Iterator
from pathlib import Path
from typing import Self

from pydantic import Field, RootModel, model_validator

from battlemap.battle.battle import Battle, Scenario
from battlemap.battle.dice import ImpossibleRollError
from battlemap.battle.moment import Decision, Reply
from battlemap.board.geometry import Point
from battlemap.files.document import FileError, read
from battlemap.files.validation import validated
from battlemap.rules.actions import Action, IllegalActionError, named
from battlemap.rules.fields import Model, Name, Position, Whole
from battlemap.rules.words import slug


class Order(Model):
    action: Name | None = None
    answer: Name | None = None
    dice: tuple[Whole | tuple[Whole, ...], ...] = ()
    vehicle: Name | None = None
    target: Name | None = None
    weapon: Name | None = None
    path: tuple[Position, ...] = ()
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
        self._orders = validated(RootModel[tuple[Order, ...]], self._document).root
        self._dice = [(index, given) for index, order in enumerate(self._orders) for given in order.dice]

    def start(self, scenario: Scenario, seed: int, players: dict[str, str]) -> Battle:
        """A battle with every order carried out. Raises FileError."""
        index = 0
        try:
            battle = Battle(scenario, seed, players, tuple(given for _, given in self._dice))
            for index, order in enumerate(self._orders):  # noqa: B007 (the handler reports it)
                for decision in _decisions(battle, order):
                    battle.decide(decision)
        except IllegalActionError as error:
            raise self._document.error((index,), str(error)) from None
        except ImpossibleRollError as error:
            raise self._dice_error(error.index, str(error)) from None
        if (used := battle.now.rolls) < len(self._dice):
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
            {slug(key): value for key, value in order.options.items()},
        )
