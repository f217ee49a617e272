"""A scenario turned to other rules, to the other kind of map or to another unit, with everything kept in its place."""

from battlemap.board.board import Board
from battlemap.files.editing.packing import placements
from battlemap.files.editing.shapes import problems
from battlemap.files.plain import Data, get, numeral, put
from battlemap.rules import ruleset
from battlemap.rules.fields import Place
from battlemap.rules.spec import MAX_SQUARES
from battlemap.ui.editor.blank import BANDS, SIZE, SQUARE, SQUARES, blank_map, usual_kind
from battlemap.ui.editor.figures import figures, markers, points_in, reshaped

_METRES = "m"
_SQUARE_KEY: Place = ("map", "square")
_ESSENTIAL = {"vehicles", "name", "id", "at", "size", "outline", "points", "radius"}
_WIDE = 200  # a map of more than this across is taken to be in metres, not in space units


def _scaled(data: Data, board: Board, factor: float, kind: str) -> Data:
    for figure in figures(data):
        data = reshaped(data, figure, [(x * factor, y * factor) for x, y in figure.grips])
    for place in (*placements(data), *markers(data)):
        for point in points_in([get(data, (*place, "at"))]):
            middle = [(value + 0.5 * bool(board.grid)) * factor for value in point]
            data = put(data, (*place, "at"), [numeral(value // 1 if kind == SQUARES else value) for value in middle])
    sides = (side / board.file_unit * factor for side in board.size)
    size = [numeral(max(1, round(side)) if kind == SQUARES else side) for side in sides]
    return put(put(data, ("map", "kind"), kind), ("map", "size"), size)


def with_other_kind(data: Data, board: Board) -> Data:
    given = next((square for square, _ in points_in([[get(data, _SQUARE_KEY), 0]]) if square > 0), None)
    if board.grid:
        square = given or (SQUARE if board.unit == SQUARES else board.grid)
        return put(_scaled(data, board, square, BANDS), _SQUARE_KEY, numeral(square))
    width = max(board.size) / board.file_unit
    square = 1 / board.file_unit if board.unit == SQUARES else given or max(1, round(width / SIZE[0] / 5) * 5)
    square = max(square, width / MAX_SQUARES)
    return put(_scaled(data, board, 1 / square, SQUARES), _SQUARE_KEY, numeral(square))


def in_new_unit(data: Data, board: Board) -> Data:
    """`board` has just gone from metres to space units, or back. If its size makes no sense in them, it is scaled."""
    if (board.unit == _METRES) == (max(board.size) > _WIDE):
        return data
    factor = SQUARE if board.unit == _METRES else 1 / SQUARE
    if board.grid:
        return put(data, _SQUARE_KEY, numeral(max(1, board.grid * factor)))
    return put(_scaled(data, board, factor, BANDS), _SQUARE_KEY, None)


def with_rules(data: Data, board: Board, rules: str) -> tuple[Data, list[str]]:
    """Vehicles carry over by their library names. Also gives the keys that the new rules refuse, which go."""
    if not any(placements(data)) and data.get("map") == blank_map(str(data.get("rules"))):
        return {**data, "rules": rules, "map": blank_map(rules)}, []
    data = {**data, "rules": rules}
    if board.look == "space" and any(placements(data)):
        data = put(data, ("map", "look"), board.look)
    if not (board.grid or get(data, _SQUARE_KEY) or get(data, ("map", "picture"))) and usual_kind(rules) == SQUARES:
        data = put(data, _SQUARE_KEY, numeral(max(1, round(max(board.size) / board.file_unit / SIZE[0]))))

    def is_spare(place: Place) -> bool:
        is_key = len(place) > 1 and isinstance(place[-1], str) and place[-1] not in _ESSENTIAL
        return is_key and "type" not in place and get(data, place) is not None

    left_out = []
    while spare := list(filter(is_spare, problems(ruleset(rules).scenario_spec, data))):
        for place in spare:
            data = put(data, place, None)
            left_out.append(str(place[-1]))
    return data, list(dict.fromkeys(left_out))
