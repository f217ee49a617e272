"""A battle as text."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.common import AsJson, Bots, File, Overwrite, Seed, fail, opened, user_input

if TYPE_CHECKING:
    from battlemap.battle.battle import Battle
    from battlemap.files.saves.reading import Saved
    from battlemap.files.saves.writing import Journal


def run(
    file: File,
    seed: Seed = None,
    bot: Bots = None,
    orders: Annotated[Path | None, typer.Option(metavar="FILE", help="Actions and dice to play first.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save here after every action.")] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Let bots play a battle to its end, and print the log."""
    from battlemap.battle.battle import Battle, fresh_seed
    from battlemap.bots import line_up, play_out
    from battlemap.files.logs.transcript import as_lines, as_records
    from battlemap.files.orders import Orders
    from battlemap.files.saves.reading import Saved
    from battlemap.rules.scene import Entry

    with user_input():
        if isinstance(found := opened(file), Saved):
            battle, saved = _carried_on(found, seed, bot or ()), found
            if orders:
                Orders(orders).carry_on(battle)
        else:
            seed, players, saved = fresh_seed() if seed is None else seed, line_up(found.state.sides, bot or ()), None
            battle = Orders(orders).start(found, seed, players) if orders else Battle(found, seed, players)
        journal = _journal(battle, save, saved, overwrite) if save else None

    def entries() -> Iterator[Entry]:
        yield from list(battle.log())
        yield from play_out(battle)

    for line in map(json.dumps, as_records(battle, entries())) if as_json else as_lines(battle, entries()):
        print(line)
    if journal and not journal.sync():
        fail(f"{journal.problem}; the save stops short of the battle's end")


def _carried_on(saved: "Saved", seed: int | None, wishes: Sequence[str]) -> "Battle":
    """With the save's own bots and dice to come, unless others are asked for. Bots take over from people."""
    from battlemap.bots import line_up
    from battlemap.rules.spec import HUMAN

    battle = saved.battle
    kept = [f"{side}={player}" for side, player in battle.players.items() if player != HUMAN]
    for side, player in line_up(battle.state.sides, [*kept, *wishes]).items():
        if player != battle.players[side]:
            battle.hand_over(player, side)
    battle.stand_ins = {vehicle: player for vehicle, player in battle.stand_ins.items() if player != HUMAN}
    battle.cup = replace(battle.cup, seed=battle.cup.seed if seed is None else seed, table=frozenset())
    return battle


def _journal(battle: "Battle", path: Path, saved: "Saved | None", overwrite: bool) -> "Journal":
    """A save may be carried on in its own file, which only adds to it."""
    from battlemap.files.saves.writing import Journal, TakenError, save_as

    try:
        if saved and saved.is_whole and os.path.realpath(path) == os.path.realpath(saved.path):
            journal = Journal(battle, path, saved.stamp, saved.ledger).begun()
        else:
            journal = save_as(battle, path, overwrite)
    except TakenError as error:
        fail(f"{error}; choose another, or add --overwrite")
    journal.follow()
    return journal
