"""One frame of a form: a row for each key, drawn down the page."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from battlemap.files.editing.shapes import Kind, Shape, is_on, shape_of, written
from battlemap.files.pictures import EMBEDDED
from battlemap.files.plain import get, items
from battlemap.rules.display import Tone
from battlemap.rules.fields import Place, Prose, listed
from battlemap.rules.words import slug, spoken
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.text_field import text_field
from battlemap.ui.tools.column import Column
from battlemap.ui.tools.inputs import GAP, ROW, TEXT, Chip, arrow, small_button, text_area

_ALWAYS_SHOWN = 6  # keys of a group; those after them wait behind "more" until they are used
_PARAGRAPH = shape_of(Prose).limits["max_length"]


class Mark(NamedTuple):
    text: str
    tone: Tone = Tone.WARNING


class Hints(NamedTuple):
    """What a model cannot tell. Each is by the name of a key."""

    skip: Collection[str] = ()  # of the outermost group
    choices: Mapping[str, Mapping[str, str]] = {}  # values to offer, each with a label unless it is its own
    starters: Mapping[str, Mapping[str, Any]] = {}  # a list's kinds of item, by label; one hides the others' keys
    labels: Mapping[str, str] = {}


@dataclass
class Folds:
    """What a form remembers from frame to frame."""

    opened: set[Place] = field(default_factory=set)
    used: set[Place] = field(default_factory=set)  # a key that is emptied keeps its row
    dropdown: Place | None = None

    def toggle(self, place: Place) -> None:
        self.opened ^= {place}


def _name(place: Place) -> str:
    return " ".join(map(str, place))


def _label(key: str | int) -> str:
    return spoken(slug(str(key)))


class Rows(Column):
    """`edit` is told each new value, or None for one taken out."""

    def __init__(
        self,
        canvas: Canvas,
        content: FRect,
        folds: Folds,
        edit: Callable[[Place, Any], object],
        marks: Mapping[Place, Mark],
        hints: Hints,
    ) -> None:
        super().__init__(canvas, content)
        self._folds, self._edit, self.hints = folds, edit, hints
        self._marks = dict(marks)
        self._flagged = {place[:length] for place in marks for length in range(len(place) + 1)}

    def group(self, shape: Shape, data: Any, place: Place = (), *, always: int = _ALWAYS_SHOWN) -> None:
        """Its keys, with lists and inner groups last."""
        self._group(shape, data, place, self.hints.skip, always)

    def _group(self, shape: Shape, data: Any, place: Place, skip: Collection[str], always: int) -> None:
        data, folds = data if isinstance(data, dict) else {}, self._folds
        fields = {key: each for key, each in shape.fields.items() if key not in skip and not _is_drawn(each)}
        folds.used |= {(*place, key) for key in fields if key in data or (*place, key) in self._flagged}
        simple = [key for key, each in fields.items() if not _is_section(each)]
        spare = [key for key in simple[always:] if not fields[key].required and (*place, key) not in folds.used]
        spare *= len(spare) > 2 or not always
        self.show_marks(place, inner=False)
        for key in (key for key in simple if key not in spare):
            self._field(fields[key], data.get(key), (*place, key))
        if spare:
            more = partial(folds.used.update, [(*place, key) for key in spare])
            self._bar(f"{_name(place)} more".strip(), self.row(), [f"{len(spare)} more", *map(_label, spare)], more)
        for key in (key for key in data if key not in shape.fields):
            self.chips(_name((*place, key)), [Chip("Remove", partial(self._edit, (*place, key), None))], key)
            self.show_marks((*place, key))
        for key in (key for key in fields if key not in simple):
            self._section(fields[key], data.get(key), (*place, key))

    def _title(self, place: Place) -> str:
        return self.hints.labels.get(str(place[-1])) or _label(place[-1])

    def show_marks(self, place: Place, *, inner: bool = True) -> None:
        for at in [at for at in self._marks if (at[: len(place)] if inner else at) == place]:
            mark = self._marks.pop(at)
            self.note(f"⚠ {mark.text[:1].upper()}{mark.text[1:]}", mark.tone)

    def _box(self, place: Place, rect: FRect, text: str, change: Callable[[str], object], placeholder: str) -> None:
        tones = (mark.tone for at, mark in self._marks.items() if at[: len(place)] == place)
        outline = next(map(theme.colour_of, tones), theme.OUTLINE)
        text_field(
            self.canvas,
            _name(place),
            rect,
            text,
            change,
            placeholder=placeholder,
            outline=outline,
            size=TEXT,
            longest=200,
        )

    def _set(self, place: Place, text: str) -> None:
        self._edit(place, text or None)

    def _field(self, shape: Shape, value: Any, place: Place) -> None:
        if shape.kind is Kind.SWITCH:
            self._switch(shape, value, place, ("Yes", "true"), ("No", "false"))
        elif shape.kind is Kind.TEXT and shape.limits.get("max_length") == _PARAGRAPH:
            self.canvas.text(self._title(place), self.row(ROW - GAP).midleft, TEXT, theme.MUTED)
            corner, width = (self._left, self.content.bottom), self.content.right - self._left
            change, longest = partial(self._set, place), int(_PARAGRAPH)
            self._down_to(text_area(self.canvas, _name(place), corner, width, written(value), change, longest))
        else:
            rect = self.row()
            self._caption(self._title(place), rect.top)
            rect = FRect(self._column, rect.top, rect.right - self._column, ROW)
            (self._pair if shape.kind is Kind.PAIR else self._words)(shape, value, place, rect)
        self.show_marks(place)

    def _switch(self, shape: Shape, value: Any, place: Place, *ways: tuple[str, Any]) -> bool:
        """`ways` are the label and value for on, then for off. Gives whether it is on."""
        usual = None if shape.default is None and not shape.model else bool(shape.default)
        now = usual if value is None else is_on(value)
        options = [*zip(ways, (True, False)), *[(("Automatic", None), None)] * (usual is None)]
        row = [
            Chip(
                label,
                partial(self._edit, place, None if means == usual else new),
                theme.MUTED if means == now else None,
            )
            for (label, new), means in options
        ]
        self.chips(_name(place), row, self._title(place))
        return bool(now)

    def _pair(self, shape: Shape, value: Any, place: Place, rect: FRect) -> None:
        texts = [*map(written, items(value, ()) or [value]), ""][:2]

        def change(index: int, text: str) -> None:
            pair = [text if each == index else texts[each] for each in range(2)]
            self._edit(place, pair if any(pair) else None)

        for index, text in enumerate(texts):
            half = FRect(rect.left + index * (rect.width + GAP) / 2, rect.top, (rect.width - GAP) / 2, ROW)
            self._box((*place, index), half, text, partial(change, index), written(get(shape.default, (index,))))

    def _words(self, shape: Shape, value: Any, place: Place, rect: FRect) -> None:
        """One value or a list of words: typed, or picked from those on offer."""
        is_list, folds = shape.kind is Kind.LIST, self._folds
        offered = dict.fromkeys((shape.parts[0] if is_list else shape).choices, "")
        offered = offered or dict(self.hints.choices.get(str(place[-1]), {}))
        box = FRect(rect.topleft, (rect.width - (ROW + 4) * bool(offered), ROW))
        text = written(value)
        text, usual = ("", "own picture") if text.startswith(EMBEDDED) else (text, written(shape.default))
        self._box(place, box, text, partial(self._set, place), usual or ("" if shape.required else "–"))
        if not offered:
            return
        is_open, knob = folds.dropdown == place, FRect(rect.right - ROW, rect.top, ROW, ROW)
        toggle = partial(setattr, folds, "dropdown", None if is_open else place)
        widgets.face(self.canvas, f"{_name(place)} choices", knob, toggle, (), None)
        arrow(self.canvas, knob.center, 0 if is_open else 180)
        words = listed(written(shape.default if value is None else value))
        picked = {slug(word) for word in items(words, ())}

        def pick(choice: str) -> None:
            folds.dropdown = place if is_list else None
            kept = [each for each in offered if (slug(each) in picked) != (each == choice)]
            self._edit(place, (kept or None) if is_list else choice)

        if is_open:
            row = [
                Chip(label or _label(choice), partial(pick, choice), theme.MUTED if slug(choice) in picked else None)
                for choice, label in offered.items()
            ]
            self.chips(_name(place), row)

    def _fold(self, place: Place, words: Sequence[str], rect: FRect) -> bool:
        """A bar that opens and closes. Whatever holds a mark stays open."""
        if place in self._flagged:
            self._folds.opened.add(place)
        is_open = place in self._folds.opened
        self._bar(_name(place), rect, words, partial(self._folds.toggle, place), is_open)
        return is_open

    def _section(self, shape: Shape, value: Any, place: Place) -> None:
        if shape.kind is Kind.LIST:
            self._series(shape, items(value, ()), place)
        elif shape.kind is Kind.GROUP and (shape.default is None or shape.has_shorthand) and not shape.required:
            if self._switch(shape, value, place, ("On", {}), ("Off", "off")):
                with self._indented():
                    self._group(shape, value, place, (), _ALWAYS_SHOWN)
        elif self._fold(place, [self._title(place)], self.row()):
            with self._indented():
                if shape.kind is Kind.TABLE:
                    self._table(shape, value if isinstance(value, dict) else {}, place)
                else:
                    self._group(shape, value, place, (), _ALWAYS_SHOWN)
        self.show_marks(place)

    def _series(self, shape: Shape, values: list[Any], place: Place) -> None:
        item, starters = shape.parts[0], self.hints.starters.get(str(place[-1]))
        has_room = len(values) < shape.limits.get("max_length", len(values) + 1)

        def add(value: Any) -> None:
            self._folds.opened.add((*place, len(values)))
            self._edit((*place, len(values)), value)

        head = self.heading(self._title(place))
        if not starters:
            click = partial(add, {}) if has_room else None
            button = FRect(head.right - 70, head.top, 70, ROW)
            small_button(self.canvas, f"{_name(place)} add", button, Chip("+ Add", click))
        for index, value in enumerate(values):
            at, bar = (*place, index), self.row()
            cross, remove = FRect(bar.right - ROW, bar.top, ROW, ROW), partial(self._edit, at, None)
            small_button(self.canvas, f"{_name(at)} remove", cross, Chip("×", remove))
            if self._fold(
                at, _summary(value) or [f"Number {index + 1}"], FRect(bar.topleft, (bar.width - ROW - 4, ROW))
            ):
                with self._indented():
                    others = [key for key in map(slug, starters or ()) if (*at, key) not in self._folds.used]
                    others = [key for key in others if get(value, (key,)) is None]
                    self._group(item, value, at, others, 0 if starters else _ALWAYS_SHOWN)
        if starters:
            offers = starters.items()
            row = [Chip(f"+ {label}", partial(add, new) if has_room and new else None) for label, new in offers]
            self.chips(_name(place), row)

    def _table(self, shape: Shape, table: dict[str, Any], place: Place) -> None:
        keys, values = shape.parts
        if keys.choices:
            for choice in keys.choices:
                key = next((key for key in table if slug(key) == slug(choice)), choice)
                self._field(values, table.get(key), (*place, key))
            return

        def rename(old: str, new: str) -> None:
            while new != old and new in table:
                new += " "
            self._edit(place, {new if key == old else key: value for key, value in table.items()})

        for index, (key, value) in enumerate(table.items()):
            rect = self.row()
            box = FRect(rect.topleft, (self._column - rect.left - GAP, ROW))
            self._box((*place, index), box, key, partial(rename, key), "name")
            box = FRect(self._column, rect.top, rect.right - self._column - ROW - 4, ROW)
            self._box((*place, key), box, written(value), partial(self._edit, (*place, key)), "")
            cross, remove = FRect(rect.right - ROW, rect.top, ROW, ROW), partial(self._edit, (*place, key), None)
            small_button(self.canvas, f"{_name(place)} {index} remove", cross, Chip("×", remove))
            self.show_marks((*place, key))
        self.chips(_name(place), [Chip("+ Add", partial(self._edit, (*place, ""), table.get("", "")))])


def _is_drawn(shape: Shape) -> bool:
    """A list of points is made on the map or from a picture, not typed."""
    return shape.kind is Kind.LIST and shape.parts[0].kind is Kind.PAIR


def _is_section(shape: Shape) -> bool:
    return shape.kind in (Kind.GROUP, Kind.TABLE) or (shape.kind is Kind.LIST and shape.parts[0].kind is Kind.GROUP)


def _summary(value: Any) -> list[str]:
    """An item's name and its other simple values."""
    group = value if isinstance(value, dict) else {}
    simple = {key: written(each) for key, each in group.items() if not isinstance(get(each, (0,)) or each, dict)}
    return [text if key == "name" else f"{_label(key)}: {text}" for key, text in simple.items()]
