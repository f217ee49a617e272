"""Building blocks for the models that describe files. Every scalar arrives as text."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, model_validator

from battlemap.rules.words import pick

MAX_LENGTH = 1_000_000  # of any distance or coordinate

T = TypeVar("T")
Place = tuple[str | int, ...]


class MisfitError(ValueError):
    """Something in a file is wrong. `place` leads to it by keys and list positions."""

    def __init__(self, cause: str, *place: str | int) -> None:
        super().__init__(cause)
        self.place: Place = place


class Model(BaseModel):
    """Takes keys in any case and spacing, and an empty value as if its key were left out."""

    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, str_strip_whitespace=True, defer_build=True, hide_input_in_errors=True
    )

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        spelt = {}
        for key, value in data.items():
            try:
                name = pick("key", key, cls.model_fields)
            except ValueError as error:
                raise MisfitError(str(error), key) from None
            if value is not None:
                spelt[name] = value
        return spelt


def from_text(read: Callable[[str], T]) -> PlainValidator:
    """Read a field with a function of its text, which raises ValueError."""

    def validate(value: object) -> T:
        if isinstance(value, list | dict):
            raise ValueError("expected one value, not a list or a group of keys")
        return read(str(value))

    return PlainValidator(validate)


@dataclass(frozen=True)
class OneOf(PlainValidator):
    """Keeps its choices for forms and the JSON Schema."""

    known: tuple[str, ...] = ()


def one_of(what: str, known: Iterable[str], aliases: Mapping[str, str] | None = None) -> OneOf:
    names = tuple(known)
    return OneOf(from_text(lambda text: pick(what, text, names, aliases)).func, known=names)


def listed(value: object) -> object:
    """Let a list of words be written as `front, left`."""
    return re.split(r"\s*(?:[,/]|\band\b)\s*", value) if isinstance(value, str) else value


def _number(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = value.strip().translate(str.maketrans("–−", "--"))
    return text.replace(",", "") if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text) else text


def _pair(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("expected two numbers, such as [200, 600], with no comma inside a number")
    return value


Number = Annotated[float, Field(ge=-MAX_LENGTH, le=MAX_LENGTH), BeforeValidator(_number)]
Whole = Annotated[int, Field(ge=-MAX_LENGTH, le=MAX_LENGTH), BeforeValidator(_number)]
Length = Annotated[float, Field(ge=0.01, le=MAX_LENGTH), BeforeValidator(_number)]
Position = Annotated[tuple[Number, Number], BeforeValidator(_pair)]
Extent = Annotated[tuple[Length, Length], BeforeValidator(_pair)]
Name = Annotated[str, Field(min_length=1, max_length=80, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
Prose = Annotated[str, Field(max_length=2000, pattern=r"^[^\x00-\x09\x0b-\x1f\x7f-\x9f]*$")]
