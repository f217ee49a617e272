"""The map as Saga measures it. An arena is an index derived from the board, and no part of the state."""

from functools import lru_cache

from battlemap.board.board import Board
from battlemap.rules.memo import by_identity
from battlemap.rules.saga.arena.base import Arena
from battlemap.rules.saga.arena.open import OpenArena
from battlemap.rules.saga.arena.squares import SquareArena
from battlemap.rules.saga.craft import State


@by_identity(8)
@lru_cache(maxsize=8)
def arena_for(board: Board, starship: bool) -> Arena:
    return (SquareArena if board.grid else OpenArena)(board, starship)


def arena_of(state: State) -> Arena:
    return arena_for(state.board, state.play.starship)
