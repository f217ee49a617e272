"""A battle as text."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from battlemap.cli.common import AsJson, Bots, File, Seed, user_input


def run(
    file: File,
    seed: Seed = None,
    bot: Bots = None,
    orders: Annotated[Path | None, typer.Option(metavar="FILE", help="Actions and dice to play first.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play a battle to its end, and print the log."""
    from battlemap.battle.battle import Battle, fresh_seed
    from battlemap.bots import line_up, play_out
    from battlemap.files.orders import Orders
    from battlemap.files.scenarios import load_scenario
    from battlemap.files.transcript import as_lines, as_records
    from battlemap.rules.scene import Entry

    seed = fresh_seed() if seed is None else seed
    with user_input():
        scenario = load_scenario(file)
        players = line_up(scenario.state.sides, bot or ())
        battle = Orders(orders).start(scenario, seed, players) if orders else Battle(scenario, seed, players)

    def entries() -> Iterator[Entry]:
        yield from list(battle.log())
        yield from play_out(battle)

    for line in map(json.dumps, as_records(battle, entries())) if as_json else as_lines(battle, entries()):
        print(line)
