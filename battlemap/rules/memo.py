"""Remembering what was worked out from values that are immutable, but slow or impossible to hash."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from battlemap.rules.actions import Action

A = TypeVarTuple("A")
S = TypeVar("S")
T = TypeVar("T")
V = TypeVar("V")
_MOST_PLANS = 32


def by_identity(size: int) -> Callable[[Callable[[*A], T]], Callable[[*A], T]]:
    """Cache a function of the very same arguments. Keeping them alive is what keeps their ids their own."""

    def decorate(function: Callable[[*A], T]) -> Callable[[*A], T]:
        known: dict[tuple[int, ...], tuple[T, object]] = {}

        @wraps(function)
        def remembered(*arguments: *A) -> T:
            key = (*map(id, arguments),)
            if (found := known.get(key)) is None:
                if len(known) >= size:
                    known.clear()
                found = known[key] = function(*arguments), arguments
            return found[0]

        return remembered

    return decorate


@lru_cache(maxsize=20_000)
def kind_of(*traits: Hashable) -> object:
    """One token for equal traits, quick to hash and compare."""
    return object()


@by_identity(_MOST_PLANS)
def _plans(planner: object, state: object, vehicle: object) -> dict[Action, Any]:
    return {}


def planned(planner: Callable[[S, V, Action], T], state: S, vehicle: V, action: Action) -> T:
    """One plan serves an action as it is offered, weighed and played, and played again with each answer."""
    known: dict[Action, T] = _plans(planner, state, vehicle)
    if (plan := known.get(action)) is None:
        if len(known) >= _MOST_PLANS:
            known.clear()
        plan = known[action] = planner(state, vehicle, action)
    return plan
