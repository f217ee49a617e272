"""A form for any model's plain data, with each problem shown at its field."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel
from pygame import FRect

from battlemap.data import ASSETS
from battlemap.files.editing.shapes import problems, respelt, shape_of
from battlemap.files.plain import put
from battlemap.rules.display import Tone
from battlemap.rules.fields import Place
from battlemap.ui.canvas import Canvas
from battlemap.ui.tools.form_rows import Folds, Hints, Mark, Rows
from battlemap.ui.tools.scroll import Scroll

__all__ = ["Hints", "Mark", "ModelForm", "as_marks", "vehicle_hints"]


def vehicle_hints() -> Hints:
    return Hints(skip=("rules",), choices={"art": {path.stem: "" for path in sorted((ASSETS / "art").glob("*.svg"))}})


def as_marks(causes: Mapping[Place, str]) -> dict[Place, Mark]:
    return {place: Mark(cause, Tone.BAD) for place, cause in causes.items()}


class ModelForm:
    """Keeps the data that it edits. A caller's mark stays on a field until that field is changed."""

    def __init__(
        self,
        model: type[BaseModel],
        data: dict[str, Any],
        marks: Mapping[Place, Mark] | None = None,
        *,
        hints: Hints | None = None,
        changed: Callable[[], object] = lambda: None,
    ) -> None:
        self._model, self._shape, self._changed = model, shape_of(model), changed
        self._hints, self._folds, self._scroll = hints or vehicle_hints(), Folds(), Scroll("form")
        self.marks = dict(marks or {})
        self.data: dict[str, Any] = respelt(self._shape, data)
        self.problems = problems(model, self.data)

    def edit(self, place: Place, value: Any) -> None:
        """None takes the value out."""
        self.data = put(self.data, place, value)
        self.problems = problems(self._model, self.data)
        self.marks = {at: mark for at, mark in self.marks.items() if at[: len(place)] != place}
        if value is None and isinstance(place[-1], int):
            self.marks = {_closed_up(at, place[:-1], place[-1]): mark for at, mark in self.marks.items()}
        self._changed()

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        # Where a field has both, the caller's mark says why the value is missing.
        marks = as_marks(self.problems)
        for place, mark in self.marks.items():
            marks[place] = mark._replace(tone=Tone.BAD) if place in marks else mark
        with self._scroll.pane(canvas, rect) as content:
            Rows(canvas, content, self._folds, self.edit, marks, self._hints).group(self._shape, self.data)


def _closed_up(place: Place, series: Place, removed: int) -> Place:
    """A place, once an item has left a list."""
    index = place[len(series)] if place[: len(series)] == series and len(place) > len(series) else None
    return (*series, index - 1, *place[len(series) + 1 :]) if isinstance(index, int) and index > removed else place
