"""The odds of one roll."""

import json
from typing import Annotated

import typer

from battlemap.cli.common import AsJson, user_input


def odds(
    roll: Annotated[str, typer.Argument(help="7D+2 has a wild die; 1d20+5 and 6d10x2 are plain dice.")],
    against: Annotated[str, typer.Option("--vs", metavar="ROLL_OR_NUMBER")],
    as_json: AsJson = False,
) -> None:
    """Give the exact chance that a roll is at least a number or another roll."""
    from battlemap.dice import chance, parse_dice

    with user_input():
        first, second = parse_dice(roll), parse_dice(against)
    p = chance(first, second)
    print(json.dumps({"p": p}) if as_json else f"{first} is at least {second}: {p:.2%}")
