"""The contract between a ruleset and everything else, then one folder for each ruleset."""

from functools import cache
from importlib import import_module
from typing import Any

from battlemap.rules.ruleset import Ruleset

RULESETS = ("d6", "saga")


@cache
def ruleset(name: str) -> Ruleset[Any, Any]:
    """A ruleset, imported on first use so that a battle pays for its own alone."""
    rules: Ruleset[Any, Any] = import_module(f"{__name__}.{name}").RULES
    return rules
