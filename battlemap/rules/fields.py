"""Building blocks for the models that describe files. Every scalar arrives as text."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, model_validator

from battlemap.data import ASSETS
from battlemap.rules.words import pick, plain_figures

MAX_LENGTH = 1_000_000  # of any distance or coordinate
MAX_ITEMS = 1000  # in a list or a table that has no limit of its own
MAX_ART = 1_000_000  # characters: a picture may be written in place
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
EMBEDDED = "data:image/png;base64,"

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

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:
        """pydantic would build a generic model on subscripting it, which slows the start. Only subclasses are used."""
        return None if cls.__pydantic_generic_metadata__["parameters"] else super().model_rebuild(**options)

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        spelt, limits = {}, _list_limits(cls)
        for key, value in data.items():
            try:
                name = pick("key", key, limits)
            except ValueError as error:
                hint = "; between { and }, put a list in [ ] and text that has a comma in quotes" * (value is None)
                raise MisfitError(f"{error}{hint}".replace("?; b", "? B"), key) from None
            # Before any item is looked at, so that a long list costs nothing to refuse.
            if isinstance(value, list | dict) and len(value) > limits[name]:
                raise MisfitError(f"{name}: more than the limit of {limits[name]:,} in this list", key)
            if value is not None:
                spelt[name] = value
        return spelt


@cache
def _list_limits(model: type[BaseModel]) -> dict[str, int]:
    """For every key, however many items it may have."""
    return {
        name: next((note.max_length for note in field.metadata if hasattr(note, "max_length")), MAX_ITEMS)
        for name, field in model.model_fields.items()
    }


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
    if value.isascii() and value.isdigit():
        return value
    text = re.sub(r"^([+-]) ", r"\1", plain_figures(value).strip()).removesuffix("°")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?", text):
        return re.sub("[, ]", "", text)
    return text.replace(",", ".") if re.fullmatch(r"[+-]?\d+,\d\d?", text) else text


def _pair(value: object) -> object:
    """Also takes `200, 600`, `(200, 600)` and `200 x 600`."""
    if isinstance(value, str):
        value = re.split("[,xX×]", value.strip("()"), maxsplit=2)
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("expected two numbers, such as [200, 600], with no comma inside a number")
    return value


@cache
def drawings() -> tuple[str, ...]:
    """The names of the bundled art."""
    return tuple(sorted(path.stem for path in (ASSETS / "art").glob("*.svg")))


def _art(art: str) -> str:
    is_own = art.startswith(EMBEDDED) or art.lower().endswith(PICTURE_SUFFIXES)
    return art if is_own else pick("art", art, drawings())


Art = Annotated[str, Field(min_length=1, max_length=MAX_ART), AfterValidator(_art)]
Number = Annotated[float, Field(ge=-MAX_LENGTH, le=MAX_LENGTH), BeforeValidator(_number)]
Whole = Annotated[int, Field(ge=-MAX_LENGTH, le=MAX_LENGTH), BeforeValidator(_number)]
Length = Annotated[float, Field(ge=0.01, le=MAX_LENGTH), BeforeValidator(_number)]
Position = Annotated[tuple[Number, Number], BeforeValidator(_pair)]
Extent = Annotated[tuple[Length, Length], BeforeValidator(_pair)]
Name = Annotated[str, Field(min_length=1, max_length=80, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
Prose = Annotated[str, Field(max_length=2000, pattern=r"^[^\x00-\x09\x0b-\x1f\x7f-\x9f]*$")]
