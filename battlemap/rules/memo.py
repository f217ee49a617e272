"""Remembering what was worked out from values that are immutable, but slow or impossible to hash."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from battlemap.rules.actions import Action

A = TypeVarTuple("A")
K = TypeVar("K")
S = TypeVar("S")
T = TypeVar("T")
V = TypeVar("V")
_MOST_PLANS = 32


class Kept(dict[K, T]):
    """A cache that starts afresh when it is full, for a key that is not simply a function's arguments."""

    def __init__(self, size: int) -> None:
        self._size = size

    def keep(self, key: K, value: T) -> T:
        if len(self) >= self._size:
            self.clear()
        self[key] = value
        return value


def by_identity(size: int) -> Callable[[Callable[[*A], T]], Callable[[*A], T]]:
    """Cache a function of the very same arguments. Keeping them alive is what keeps their ids their own."""

    def decorate(function: Callable[[*A], T]) -> Callable[[*A], T]:
        known = Kept[tuple[int, ...], tuple[T, object]](size)

        @wraps(function)
        def remembered(*arguments: *A) -> T:
            key = (*map(id, arguments),)
            if (found := known.get(key)) is None:
                found = known.keep(key, (function(*arguments), arguments))
            return found[0]

        return remembered

    return decorate


@lru_cache(maxsize=20_000)
def kind_of(*traits: Hashable) -> object:
    """One token for equal traits, quick to hash and compare."""
    return object()


@by_identity(_MOST_PLANS)
def _plans(planner: object, state: object, vehicle: object) -> Kept[Action, Any]:
    return Kept(_MOST_PLANS)


def planned(planner: Callable[[S, V, Action], T], state: S, vehicle: V, action: Action) -> T:
    """One plan serves an action as it is offered, weighed and played, and played again with each answer."""
    known: Kept[Action, T] = _plans(planner, state, vehicle)
    if (plan := known.get(action)) is None:
        plan = known.keep(action, planner(state, vehicle, action))
    return plan
