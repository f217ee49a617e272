"""The odds of one attack."""

import json
from typing import Annotated, Any

import typer

from battlemap.cli.common import AsJson, File, fail, user_input


def preview(
    file: File,
    attacker: Annotated[str, typer.Argument(help="A vehicle's id.")],
    target: Annotated[str, typer.Argument(help="A vehicle's id.")],
    weapon: Annotated[str | None, typer.Option(metavar="NAME", help="Default: its first weapon.")] = None,
    ram: Annotated[bool, typer.Option("--ram", help="Ram instead of firing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the odds of an attack, as if it were made now and met no reaction."""
    from battlemap.files.scenarios import load_scenario
    from battlemap.files.transcript import preview_lines
    from battlemap.rules.actions import IllegalActionError
    from battlemap.rules.words import pick

    if ram and weapon:
        fail("give either --weapon or --ram, not both")
    answer: dict[str, Any] = {"legal": False, "reason": None, "band": None, "roll": None, "target": None, "hit": 0.0}
    with user_input():
        scenario = load_scenario(file)
        vehicles = scenario.state.vehicles
        names = {vehicle.name: each for each, vehicle in vehicles.items()}
        ids = (
            pick("vehicle", name if name in vehicles else names.get(name, name), vehicles)
            for name in (attacker, target)
        )
        try:
            shown = scenario.rules.what_if(scenario.state, next(ids), next(ids), weapon, ram).preview()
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
