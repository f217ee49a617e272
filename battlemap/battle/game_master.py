"""The game master's hand. Each override is one step of the battle, so it is logged, saved and undone like any other."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Moment, Run, Stroke, Unfinished, resume
from battlemap.battle.overrides import Change, GiveTurn, Hide, SetRuling, SkipTurn, told
from battlemap.rules.actions import IllegalActionError, refusal_of, refuse
from battlemap.rules.events import Moved
from battlemap.rules.scene import Entry, Scene

MAX_STROKES = 500
MAX_STROKE_POINTS = 1000

_TOO_LATE = "that would change the action under way: finish it, undo, or restart the turn"


@dataclass(frozen=True)
class RestartTurn:
    """Back to where the acting vehicle began, with new dice to come."""


@dataclass(frozen=True)
class Draw:
    stroke: Stroke


@dataclass(frozen=True)
class ClearDrawings:
    pass


Override = Change | RestartTurn | Draw | ClearDrawings


def overrule(battle: Battle, override: Override) -> tuple[Entry, ...]:
    """Raises IllegalActionError, and changes nothing, if it cannot be done."""
    battle.push(replace(_after(battle, override), by_hand=True))
    return battle.now.entries


def refusal(battle: Battle, override: Override) -> str | None:
    return refusal_of(lambda: _after(battle, override))


def _after(battle: Battle, override: Override) -> Moment:
    now = battle.now
    match override:
        case Draw(stroke):
            refuse("there is nothing to draw" if not stroke.points else None)
            refuse("the map is full of drawings: clear them" if len(now.drawings) >= MAX_STROKES else None)
            step = -(-len(stroke.points) // MAX_STROKE_POINTS)
            stroke = stroke._replace(points=(*stroke.points[:-1:step], stroke.points[-1]))
            return replace(now, entries=(), drawings=(*now.drawings, stroke))
        case ClearDrawings():
            refuse(None if now.drawings else "nothing is drawn on the map")
            return replace(now, entries=(), drawings=())
        case RestartTurn():
            return _restarted(battle)
        case Hide():
            return _hidden(battle, override)
        case _ if now.unfinished:
            return _in_mid_action(battle, override, now.unfinished)
    scene = _changed(battle, override, Scene(now.state))
    following = resume(battle.rules, now, Unfinished(scene.state, None), battle.cup)
    return replace(following, entries=(*scene.entries, *following.entries))


def _changed(battle: Battle, change: Change, scene: Scene[Any, Any]) -> Scene[Any, Any]:
    """A finished battle is opened again, and ends once more if it is still decided."""
    state, event = change.made(battle.rules, scene.state)
    scene.state = replace(state, result=None)
    scene.tell(event)
    battle.rules.referee.settle(scene)
    return scene


def _hidden(battle: Battle, hide: Hide) -> Moment:
    """The rules take no notice, so this can be done at any time."""
    now, unfinished = battle.now, battle.now.unfinished
    state, event = hide.made(battle.rules, now.state)
    if unfinished:
        refuse(None if event.vehicle in unfinished.start.vehicles else _TOO_LATE)
        unfinished = replace(unfinished, start=hide.made(battle.rules, unfinished.start)[0])
    return replace(now, state=state, entries=(Entry(event, state),), unfinished=unfinished)


def _in_mid_action(battle: Battle, change: Change, unfinished: Unfinished) -> Moment:
    """Made as if just before the action, provided that all that has been seen of the action stays true."""
    rules, now = battle.rules, battle.now
    refuse("a question is waiting for its answer" if isinstance(change, GiveTurn | SkipTurn) else None)
    vehicle = change.made(rules, now.state)[1].vehicle or ""
    refuse(None if now.state.vehicles.get(vehicle) == unfinished.start.vehicles.get(vehicle) else _TOO_LATE)
    if isinstance(change, SetRuling):
        refuse(None if now.state.ruling == unfinished.start.ruling else _TOO_LATE)
    scene = _changed(battle, change, Scene(unfinished.start))
    before, action = Run(rules, unfinished), unfinished.action
    # Where the rules picked the best spot to fire from, they might now pick another.
    pinned = [replace(action, spot=now.state.vehicles[action.vehicle].at)] if action and not action.spot else []
    for each in action, *pinned:
        amended = replace(unfinished, start=scene.state, action=each)
        with suppress(IllegalActionError):
            after = Run(rules, amended)
            if after.answers == before.answers and _seen(after)[: len(before.scene.entries)] == _seen(before):
                following = resume(rules, now, amended, battle.cup)
                news = (Entry(entry.event, after.scene.state) for entry in scene.entries)
                return replace(following, entries=(*news, *following.entries))
    raise IllegalActionError(_TOO_LATE)


def _seen(run: Run) -> list[object]:
    """What a person would have noticed of each event."""
    return [
        (type(event), event.text, event.detail, isinstance(event, Moved) and [round(at, 3) for at in event.path.end.at])
        for event, _ in run.scene.entries
    ]


def _restarted(battle: Battle) -> Moment:
    now, start, turn = battle.now, None, None
    for moment in reversed(battle.history):
        if moment.unfinished or moment.state.result:
            continue
        its = moment.state.round, battle.rules.turn(moment.state).vehicle
        if turn not in (None, its):
            break
        start, turn = moment.state, its
    if not start or not turn:
        raise IllegalActionError("no turn has begun")
    # What is hidden now must not pop up in front of the players.
    hidden = {each.id: each.hidden for each in now.state.vehicles.values()}
    vehicles = {key: replace(each, hidden=hidden.get(key, each.hidden)) for key, each in start.vehicles.items()}
    state = replace(start, vehicles=vehicles)
    refuse("nothing has happened in this turn yet" if state == now.state and not now.unfinished else None)
    event = told(f"restarts the turn of {vehicles[turn[1]].name}", turn[1])
    return Moment(state, (Entry(event, state),), rolls=now.rolls, habits=now.habits, drawings=now.drawings)
