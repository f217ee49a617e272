"""What a model's keys may hold, read from its annotations. Forms and the JSON Schema are both made from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainValidator, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from battlemap.files.document import same_key
from battlemap.files.validation import explained
from battlemap.rules.fields import OneOf, Place
from battlemap.rules.words import slug

_LIMITS = ("ge", "gt", "le", "lt", "min_length", "max_length")
_BOOLEAN = TypeAdapter(bool)


class Kind(Enum):
    TEXT = auto()
    NUMBER = auto()
    WHOLE = auto()
    SWITCH = auto()
    PAIR = auto()
    LIST = auto()
    TABLE = auto()  # keys of the user's choosing
    GROUP = auto()  # a model


@dataclass(frozen=True)
class Shape:
    kind: Kind
    choices: tuple[str, ...] = ()
    parts: tuple["Shape", ...] = ()  # a list's item, a pair's two numbers, or a table's key and value
    model: type[BaseModel] | None = None
    limits: Mapping[str, float] = field(default_factory=dict)
    has_shorthand: bool = False  # a validator rewrites some other form into this one
    required: bool = False
    default: Any = None

    @property
    def fields(self) -> Mapping[str, "Shape"]:
        return _fields(self.model) if self.model else {}

    def at(self, *place: str | int) -> "Shape":
        shape = self
        for step in place:
            shape = shape.fields[str(step)] if shape.model else shape.parts[-1]
        return shape


def shape_of(annotation: Any, notes: tuple[Any, ...] = ()) -> Shape:
    """`notes` are those of an enclosing `Annotated`."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shape_of(args[0], (*args[1:], *notes))
    if origin in (Union, UnionType):
        first, *others = (arg for arg in args if arg is not NoneType)
        shape = shape_of(first, notes)
        return replace(shape, has_shorthand=True) if others else shape
    notes = tuple(each for note in notes for each in (note.metadata if isinstance(note, FieldInfo) else [note]))
    if known := next((note.known for note in notes if isinstance(note, OneOf)), None):
        return Shape(Kind.TEXT, known)
    if origin is Literal or (isinstance(annotation, type) and issubclass(annotation, Enum)):
        return Shape(Kind.TEXT, tuple(map(written, args or annotation)))
    if any(isinstance(note, PlainValidator) for note in notes):
        return Shape(Kind.TEXT)
    return replace(
        _bare_shape(annotation),
        limits={name: getattr(note, name) for note in notes for name in _LIMITS if hasattr(note, name)},
        has_shorthand=any(isinstance(note, BeforeValidator) for note in notes),
    )


def _bare_shape(annotation: Any) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin:
        parts = tuple(shape_of(arg) for arg in args if arg is not ...)
        kind = Kind.TABLE if issubclass(origin, Mapping) else Kind.PAIR if len(parts) == 2 else Kind.LIST
        return Shape(kind, parts=parts)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return Shape(Kind.GROUP, model=annotation)
    return Shape({bool: Kind.SWITCH, int: Kind.WHOLE, float: Kind.NUMBER}.get(annotation, Kind.TEXT))


@cache
def _fields(model: type[BaseModel]) -> dict[str, Shape]:
    return {
        name: replace(
            shape_of(info.annotation, tuple(info.metadata)),
            required=info.is_required(),
            default=None if info.is_required() else info.get_default(call_default_factory=True),
        )
        for name, info in model.model_fields.items()
    }


def written(value: Any) -> str:
    """A value as a file would have it."""
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str) else slug(value.name)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list) or type(value) is tuple:
        return ", ".join(map(written, value))
    return "" if value is None else str(value).removesuffix(".0" * isinstance(value, float))


def is_on(value: Any) -> bool | None:
    """How a switch is set, if that can be read. A house rule with figures of its own is on."""
    try:
        return isinstance(value, dict) or _BOOLEAN.validate_python(value)
    except ValidationError:
        return None


def respelt(shape: Shape, data: Any) -> Any:
    """A copy with each key as its model spells it, and without empty values."""
    if isinstance(data, list):
        return [respelt(shape.parts[0], item) if shape.kind is Kind.LIST else item for item in data]
    if not isinstance(data, dict):
        return data
    names = {same_key(name): name for name in shape.fields}
    spelt: dict[str, Any] = {names.get(same_key(key)) or key: value for key, value in data.items() if value is not None}
    return {key: respelt(shape.fields[key], value) if key in shape.fields else value for key, value in spelt.items()}


def problems(model: type[BaseModel], data: Any) -> dict[Place, str]:
    """Every cause for which the model refuses the data, by its place."""
    try:
        model.model_validate(data)
    except ValidationError as failure:
        found = dict(map(explained, failure.errors(include_url=False)))
        # A list whose items are all refused is also called too short.
        outer = {place[:length] for place in found for length in range(len(place))}
        return {place: cause for place, cause in found.items() if place not in outer}
    return {}
