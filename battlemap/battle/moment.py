"""A point at which the battle waits for a decision, and the step from one such point to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from battlemap.battle.dice import DiceCup, is_possible
from battlemap.board.geometry import Point
from battlemap.dice import Rolled
from battlemap.rules.actions import Action, IllegalActionError
from battlemap.rules.display import Tone
from battlemap.rules.events import Declared
from battlemap.rules.questions import Choice, Roll, Steps
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.scene import Entry, Scene
from battlemap.rules.state import AnyState
from battlemap.rules.words import unknown


class Reply(NamedTuple):
    """The answer to a choice."""

    key: str
    remember: bool = False


class Habit(NamedTuple):
    """What a standing answer is about."""

    topic: str
    side: str
    vehicle: str | None


class Thrown(NamedTuple):
    """The answer to a roll that the table makes."""

    rolled: Rolled | None


class Stroke(NamedTuple):
    """A line drawn on the map, in board units."""

    points: tuple[Point, ...]
    tone: Tone = Tone.WARNING


Decision = Action | Reply | Thrown
Answer = Rolled | str

ROLL_FOR_ME = Thrown(None)


@dataclass(frozen=True)
class Unfinished:
    """An action that has stopped at a question. It resumes from its starting state and its answers so far."""

    start: AnyState
    action: Action | None  # None plays on without one, as at the opening of the battle
    answers: tuple[Answer, ...] = ()
    told: int = 0  # how many of its events are in the log already


@dataclass(frozen=True)
class Moment:
    state: AnyState
    entries: tuple[Entry, ...] = ()  # what has happened since the moment before
    choice: Choice | None = None
    unfinished: Unfinished | None = None
    rolls: int = 0
    habits: Mapping[Habit, str] = field(default_factory=dict)
    roll: Roll | None = None  # waiting for the table's dice
    drawings: tuple[Stroke, ...] = ()
    by_hand: bool = False  # the game master made this step, so undo takes it back alone

    @property
    def question(self) -> Choice | Roll | None:
        return self.choice or self.roll


def opening(rules: Ruleset[Any, Any], state: AnyState, cup: DiceCup) -> Moment:
    return resume(rules, Moment(state), Unfinished(state, None), cup)


def advance(rules: Ruleset[Any, Any], moment: Moment, decision: Decision, cup: DiceCup) -> Moment:
    """Raises IllegalActionError for a decision that is not open."""
    choice, roll, unfinished = moment.choice, moment.roll, moment.unfinished
    if moment.state.result:
        raise IllegalActionError("the battle is over")
    if roll and not isinstance(decision, Thrown):
        raise IllegalActionError(f"a roll is waiting for its dice: {roll.label}")
    if isinstance(decision, Action):
        if choice:
            raise IllegalActionError(f"a question is waiting for its answer: {choice.prompt}")
        return resume(rules, moment, Unfinished(moment.state, decision), cup)
    answer: Answer
    if isinstance(decision, Thrown):
        if not roll or not unfinished:
            raise IllegalActionError("no roll is waiting for dice")
        answer = decision.rolled or cup.roll(roll.dice, moment.rolls)
        if decision.rolled and not (
            answer.dice == roll.dice and is_possible(roll.dice, answer.total, answer.wild_faces)
        ):
            raise IllegalActionError(f"{roll.dice} cannot roll {answer.total}")
        moment = replace(moment, rolls=moment.rolls + 1)
    else:
        if not choice or not unfinished:
            raise IllegalActionError("no question is waiting for an answer")
        answer, habits = decision.key, {option.key: option.habit for option in choice.options}
        if answer not in habits:
            raise IllegalActionError(unknown("answer", answer, habits))
        if decision.remember and habits[answer]:
            moment = replace(moment, habits={**moment.habits, _habit(choice): habits[answer]})
    return resume(rules, moment, replace(unfinished, answers=(*unfinished.answers, answer)), cup)


def resume(rules: Ruleset[Any, Any], moment: Moment, unfinished: Unfinished, cup: DiceCup) -> Moment:
    """Play an action with its answers so far, and on to the next thing that someone must decide."""
    run, rolls = Run(rules, unfinished), moment.rolls
    told = min(unfinished.told, len(run.scene.entries))
    while question := run.question:
        if isinstance(question, Choice):
            if not (standing := _standing_answer(moment, question)):
                break
            run.answer(standing)
        elif question.side in cup.table:
            break
        else:
            run.answer(cup.roll(question.dice, rolls))
            rolls += 1
    entries = run.scene.entries
    return Moment(
        run.scene.state,
        tuple(entries[told:]),
        choice=question if isinstance(question, Choice) else None,
        roll=question if isinstance(question, Roll) else None,
        unfinished=replace(unfinished, answers=tuple(run.answers), told=len(entries)) if question else None,
        rolls=rolls,
        habits=moment.habits,
        drawings=moment.drawings,
    )


class Run:
    """An action played as far as its answers go. They may stop fitting if the rules have changed since a save."""

    def __init__(self, rules: Ruleset[Any, Any], unfinished: Unfinished) -> None:
        self.scene: Scene[Any, Any] = Scene(unfinished.start)
        self.answers: list[Answer] = []
        self._steps = _resolve(rules, self.scene, unfinished.action)
        self.question: Choice | Roll | None = next(self._steps, None)
        for answer in unfinished.answers:
            if not self._fits(answer):
                break
            self.answer(answer)

    def answer(self, answer: Answer) -> None:
        self.answers.append(answer)
        try:
            self.question = self._steps.send(answer)
        except StopIteration:
            self.question = None

    def _fits(self, answer: Answer) -> bool:
        if isinstance(self.question, Choice):
            return any(option.key == answer for option in self.question.options)
        return self.question is not None and isinstance(answer, Rolled) and answer.dice == self.question.dice


def _habit(choice: Choice) -> Habit:
    return Habit(choice.topic, choice.side, choice.vehicle)


def _resolve(rules: Ruleset[Any, Any], scene: Scene[Any, Any], action: Action | None) -> Steps[None]:
    if action:
        acting = rules.turn(scene.state).vehicle
        if action.vehicle != acting:
            raise IllegalActionError(f"it is the turn of '{acting}', not of '{action.vehicle}'")
        plan = rules.plan(scene.state, action)
        scene.tell(Declared(vehicle=acting, action=action))
        yield from plan.play(scene)
    yield from rules.proceed(scene)


def _standing_answer(moment: Moment, choice: Choice) -> str | None:
    habit = moment.habits.get(_habit(choice))
    return next((option.key for option in choice.options if option.habit == habit), None)
