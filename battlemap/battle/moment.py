"""A point at which the battle waits for a decision, and the step from one such point to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from battlemap.battle.dice import DiceCup
from battlemap.dice import Rolled
from battlemap.rules.actions import Action, IllegalActionError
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


Decision = Action | Reply


@dataclass(frozen=True)
class Unfinished:
    """An action that has stopped at a choice. It resumes from its starting state and its answers so far."""

    start: AnyState
    action: Action | None  # None is the opening of the battle
    answers: tuple[Rolled | str, ...] = ()
    told: int = 0  # how many of its events are in the log already


@dataclass(frozen=True)
class Moment:
    state: AnyState
    entries: tuple[Entry, ...] = ()  # what has happened since the moment before
    choice: Choice | None = None
    unfinished: Unfinished | None = None
    rolls: int = 0
    habits: Mapping[Habit, str] = field(default_factory=dict)


def opening(rules: Ruleset[Any, Any], state: AnyState, cup: DiceCup) -> Moment:
    return _play(rules, Moment(state), Unfinished(state, None), cup)


def advance(rules: Ruleset[Any, Any], moment: Moment, decision: Decision, cup: DiceCup) -> Moment:
    """Raises IllegalActionError for a decision that is not open."""
    choice, unfinished = moment.choice, moment.unfinished
    if moment.state.result:
        raise IllegalActionError("the battle is over")
    if isinstance(decision, Action):
        if choice:
            raise IllegalActionError(f"a question is waiting for its answer: {choice.prompt}")
        return _play(rules, moment, Unfinished(moment.state, decision), cup)
    if not choice or not unfinished:
        raise IllegalActionError("no question is waiting for an answer")
    habits = {option.key: option.habit for option in choice.options}
    if decision.key not in habits:
        raise IllegalActionError(unknown("answer", decision.key, habits))
    if decision.remember and habits[decision.key]:
        moment = replace(moment, habits={**moment.habits, _habit(choice): habits[decision.key]})
    return _play(rules, moment, replace(unfinished, answers=(*unfinished.answers, decision.key)), cup)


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


def _play(rules: Ruleset[Any, Any], moment: Moment, unfinished: Unfinished, cup: DiceCup) -> Moment:
    scene: Scene[Any, Any] = Scene(unfinished.start)
    steps = _resolve(rules, scene, unfinished.action)
    answers, rolls = list(unfinished.answers), moment.rolls
    waiting: Choice | None = None
    try:
        question = next(steps)
        for answer in unfinished.answers:
            question = steps.send(answer)
        while not waiting:
            if isinstance(question, Roll):
                answers.append(cup.roll(question.dice, rolls))
                rolls += 1
            elif standing := _standing_answer(moment, question):
                answers.append(standing)
            else:
                waiting = question
                continue
            question = steps.send(answers[-1])
    except StopIteration:
        pass
    rest = replace(unfinished, answers=tuple(answers), told=len(scene.entries)) if waiting else None
    return Moment(scene.state, tuple(scene.entries[unfinished.told :]), waiting, rest, rolls, moment.habits)


def _standing_answer(moment: Moment, choice: Choice) -> str | None:
    habit = moment.habits.get(_habit(choice))
    return next((option.key for option in choice.options if option.habit == habit), None)
