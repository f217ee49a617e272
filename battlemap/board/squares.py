"""The square grid: boxes of whole squares, and what each step costs. Lengths here are in squares."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battlemap.board.board import Barrier
from battlemap.board.geometry import Edge, Point, centre_of, ring_edges

Cell = tuple[int, int]
Mask = NDArray[np.bool_]  # indexed by row, then column
Runs = tuple[tuple[int, int, int], ...]

STEPS: tuple[Cell, ...] = ((1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1))
_STEP_NUMBERS = {step: number for number, step in enumerate(STEPS)}
_SAMPLES = {0.3: (0.3, 0.7), 0.5: (0.5,), 0.7: (0.3, 0.7)}  # five points of a square: how far down, and how far across


class Box(NamedTuple):
    """Whole squares, from the top left one."""

    x: int
    y: int
    width: int = 1
    height: int = 1

    @classmethod
    def around(cls, centre: Point, size: Point) -> "Box":
        """The box of that size whose middle is nearest to a point."""
        (x, y), (width, height) = centre, size
        return cls(math.floor(x - width / 2 + 0.5), math.floor(y - height / 2 + 0.5), int(width), int(height))

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    @property
    def outline(self) -> tuple[Point, ...]:
        x, y, width, height = self
        return (x, y), (x + width, y), (x + width, y + height), (x, y + height)

    def centre_at(self, cell: Cell) -> Point:
        return cell[0] + self.width / 2, cell[1] + self.height / 2

    def offsets(self, other: "Box") -> Cell:
        """How many columns and rows apart the nearest squares of two boxes are."""
        return (
            max(0, other.x - self.x - self.width + 1, self.x - other.x - other.width + 1),
            max(0, other.y - self.y - self.height + 1, self.y - other.y - other.height + 1),
        )

    def overlapping(self, other: "Box") -> Iterator[Cell]:
        """Each top left square from which this box would overlap another."""
        for y in range(other.y - self.height + 1, other.y + other.height):
            for x in range(other.x - self.width + 1, other.x + other.width):
                yield x, y

    def rim(self) -> list["Box"]:
        """Its outermost squares."""
        x, y, width, height = self
        columns, rows = range(x, x + width), range(y, y + height)
        return [Box(i, j) for j in rows for i in columns if i in (x, columns[-1]) or j in (y, rows[-1])]


def line(start: Cell, through: Cell) -> Iterator[Cell]:
    """The squares after `start` on the ray through another square, without end."""
    dx, dy = through[0] - start[0], through[1] - start[1]
    steps, step = max(abs(dx), abs(dy)), 0
    while steps:
        step += 1
        yield start[0] + (2 * step * dx + steps) // (2 * steps), start[1] + (2 * step * dy + steps) // (2 * steps)


def runs(mask: Mask, corner: Cell = (0, 0)) -> Runs:
    """A mask as (row, first column, last column), with its top left square at `corner`."""
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    x, y = corner
    return tuple(zip((rows[::2] + y).tolist(), (columns[::2] + x).tolist(), (columns[1::2] + x - 1).tolist()))


def blocks(mask: Mask) -> list[Box]:
    """A mask as boxes: each run, joined to those just like it in the rows below."""
    found: dict[tuple[int, int, int], int] = {}  # heights, by last row and columns
    for row, first, last in runs(mask):
        found[row, first, last] = found.pop((row - 1, first, last), 0) + 1
    return [Box(first, row - height + 1, last - first + 1, height) for (row, first, last), height in found.items()]


def _crossings(edge: Edge, offset: float, rows: int) -> Iterator[tuple[int, float]]:
    """Each row whose line, `offset` below its top, the edge crosses, and where. An edge's lower end is left out."""
    (ax, ay), (bx, by) = edge
    for row in range(max(0, math.ceil(min(ay, by) - offset)), min(rows, math.ceil(max(ay, by) - offset))):
        yield row, ax + (row + offset - ay) * (bx - ax) / (by - ay)


def paint(mask: Mask, outline: Sequence[Point], value: bool = True) -> None:
    """Set the squares whose middle part lies in an outline. Even the smallest outline has one."""
    (height, width), edges, painted = mask.shape, ring_edges(outline), False
    for dy, across in _SAMPLES.items():
        found = sorted([crossing for edge in edges for crossing in _crossings(edge, dy, height)])
        for (row, left), (_, right) in zip(found[::2], found[1::2]):
            for dx in across:
                first, stop = max(0, math.ceil(left - dx)), min(width, math.ceil(right - dx))
                if first < stop:
                    mask[row, first:stop], painted = value, True
    column, row = map(math.floor, centre_of(outline))
    if not painted and 0 <= column < width and 0 <= row < height:
        mask[row, column] = value


def filled(outlines: Iterable[Sequence[Point]], size: Cell) -> Mask:
    mask = np.zeros(size[::-1], bool)
    for outline in outlines:
        paint(mask, outline)
    return mask


def _fenced(edges: Iterable[Edge], size: Cell) -> Mask:
    """The squares from whose middle a wall bars the way to the middle of the next on the right."""
    mask = np.zeros(size[::-1], bool)
    for (ax, ay), (bx, by) in edges:
        if ay != by:
            first, last = math.ceil(min(ay, by) - 0.5), math.floor(max(ay, by) - 0.5)
            for row in range(max(0, first), min(size[1], last + 1)):
                column = math.floor(ax + (row + 0.5 - ay) * (bx - ax) / (by - ay) - 0.5)
                if 0 <= column < size[0]:
                    mask[row, column] = True
    return mask


def _shifted(mask: Mask, dx: int, dy: int) -> Mask:
    """What each square finds that far away from it; False beyond the map."""
    height, width = mask.shape
    padded = np.pad(mask, ((abs(dy), abs(dy)), (abs(dx), abs(dx))))
    return padded[abs(dy) + dy : abs(dy) + dy + height, abs(dx) + dx : abs(dx) + dx + width]


def _any_within(mask: Mask, width: int, height: int) -> Mask:
    """Whether a box with its top left corner on each square holds a marked one."""
    across, found = np.zeros_like(mask), np.zeros_like(mask)
    for dx in range(width):
        across |= _shifted(mask, dx, 0)
    for dy in range(height):
        found |= _shifted(across, 0, dy)
    return found


class Ground:
    """The map as one size of box finds it. A diagonal step costs double, and so does one into rough ground."""

    def __init__(self, size: Cell, box: Cell, barriers: Sequence[Barrier], rough: Mask) -> None:
        self.width, self.height = size
        width, height = box
        walls = [edge for barrier in barriers if not barrier.closed for edge in barrier.edges]
        east = _fenced(walls, size)
        south = _fenced([(a[::-1], b[::-1]) for a, b in walls], size[::-1]).T
        solid = filled([barrier.points for barrier in barriers if barrier.closed], size)
        self._fits = _shifted(np.ones_like(solid), width - 1, height - 1) & ~(
            _any_within(solid, width, height)
            | _any_within(east, width - 1, height)
            | _any_within(south, width, height - 1)
        )
        opens = {}
        for (dx, dy), fence in ((1, 0), east), ((0, 1), south):
            opens[dx, dy] = self._fits & _shifted(self._fits, dx, dy) & ~_any_within(fence, width, height)
            opens[-dx, -dy] = _shifted(opens[dx, dy], -dx, -dy)
        for dx, dy in STEPS[:4]:
            # No cutting corners: both ways round must be open.
            across, down = opens[dx, 0], opens[0, dy]
            opens[dx, dy] = across & down & _shifted(down, dx, 0) & _shifted(across, 0, dy)
        slow = _any_within(rough, width, height)
        costs = [
            opens[dx, dy] * (1 + _shifted(slow, dx, dy).astype(np.uint8)) * (abs(dx) + abs(dy)) for dx, dy in STEPS
        ]
        # By row, column and step; 0 where the step is barred.
        self.costs: NDArray[np.uint8] = np.stack(costs, axis=-1).astype(np.uint8)
        self.flat = self.costs.tobytes()

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def fits(self, cell: Cell) -> bool:
        return self.holds(cell) and bool(self._fits[cell[1], cell[0]])

    def cost(self, start: Cell, end: Cell) -> int:
        """Of one step; 0 if it is barred."""
        x, y = start
        return self.flat[(y * self.width + x) * len(STEPS) + _STEP_NUMBERS[end[0] - x, end[1] - y]]
