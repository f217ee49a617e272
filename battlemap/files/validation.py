"""Checking a document against a model, with errors in plain words."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from battlemap.files.document import Document
from battlemap.rules.fields import MisfitError, Place

M = TypeVar("M", bound=BaseModel)

_EXPECTED = {
    "float_parsing": "a number",
    "float_type": "a number",
    "finite_number": "a finite number",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text",
    "string_pattern_mismatch": "text without control characters",
    "tuple_type": "a list",
    "list_type": "a list",
    "dict_type": "keys with values, such as 'name: ...'",
    "model_type": "keys with values, such as 'name: ...'",
}


def validated(model: type[M], document: Document, data: Any = None) -> M:
    """`data` stands in for the document's own, and must have the same layout. Raises FileError."""
    try:
        return model.model_validate(document.data if data is None else data)
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
    place, cause = explained(error)
    key = next((f"{step}: " for step in reversed(place) if isinstance(step, str) and step != "[key]"), "")
    names_itself = error["type"] == "missing" or isinstance(error.get("ctx", {}).get("error"), MisfitError)
    raise document.error(place, cause if names_itself else key + cause)


def explained(error: Mapping[str, Any]) -> tuple[Place, str]:
    """Where one of pydantic's errors is, and its cause."""
    place, kind, context = error["loc"], error["type"], error.get("ctx", {})
    if isinstance(cause := context.get("error"), MisfitError):
        return (*place, *cause.place), str(cause)
    if kind == "missing":
        return place, f"'{place[-1]}' is missing"
    if kind in _EXPECTED:
        given = f", not {error['input'][:60]!r}" if isinstance(error["input"], str) else ""
        cause = f"expected {_EXPECTED[kind]}{given}"
    elif kind in ("too_short", "too_long"):
        limit = f"at least {context['min_length']}" if kind == "too_short" else f"at most {context['max_length']}"
        cause = f"expected {limit} in this list"
    return place, str(cause or error["msg"].replace("Input should", "must"))
