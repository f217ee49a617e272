"""The odds of one attack."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from battlemap.cli.common import AsJson, File, fail, position, user_input

if TYPE_CHECKING:
    from battlemap.rules.state import AnyState


def _with_both(state: "AnyState", *names: str) -> tuple["AnyState", list[str]]:
    """And the id of each, given that or its name. A reinforcement stands where it is to arrive."""
    from battlemap.rules.words import pick

    roster = state.roster
    known = {**roster, **{each.name: each for each in roster.values() if each.name not in roster}}
    vehicles = [known[pick("vehicle", name, known)] for name in names]
    for vehicle in vehicles:
        state = state.with_vehicle(vehicle)
    return state, [vehicle.id for vehicle in vehicles]


def preview(
    file: File,
    attacker: Annotated[str, typer.Argument(help="A vehicle's id.")],
    target: Annotated[str, typer.Argument(help="A vehicle's id.")],
    weapon: Annotated[str | None, typer.Option(metavar="NAME", help="Default: its first weapon.")] = None,
    ram: Annotated[bool, typer.Option("--ram", help="Ram instead of firing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the odds of an attack, as if it were made now and met no reaction."""
    from battlemap.files.logs.transcript import preview_lines
    from battlemap.rules.actions import IllegalActionError

    if ram and weapon:
        fail("give either --weapon or --ram, not both")
    answer: dict[str, Any] = {"legal": False, "reason": None, "band": None, "roll": None, "target": None, "hit": 0.0}
    with user_input():
        scenario = position(file)
        state, ids = _with_both(scenario.state, attacker, target)
        try:
            shown = scenario.rules.what_if(state, ids[0], ids[1], weapon, ram).preview()
            answer |= {
                "legal": True,
                "band": shown.band,
                "roll": shown.roll,
                "target": shown.target,
                "hit": shown.chance,
            }
            lines = preview_lines(shown)
        except IllegalActionError as error:
            answer["reason"], lines = str(error), [f"Not possible: {error}"]
    print(json.dumps(answer) if as_json else "\n".join(lines))
