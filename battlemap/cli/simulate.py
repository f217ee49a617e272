"""Many battles, summed up."""

import json
import signal
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from battlemap.cli.common import AsJson, Bots, File, Seed, fail, position, user_input

if TYPE_CHECKING:
    from battlemap.bots.simulator import Simulation, Tally
    from battlemap.rules.state import AnyState

INTERRUPTED = 130


def simulate(
    file: File,
    games: Annotated[int, typer.Option("-n", "--games", metavar="N", help="How many battles.")] = 200,
    seed: Seed = None,
    bot: Bots = None,
    cores: Annotated[int, typer.Option(min=0, max=256, show_default=False, help="Default: all of them.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Let bots play many battles, and report who wins, how soon, and who survives."""
    from battlemap.battle.battle import fresh_seed
    from battlemap.bots import line_up
    from battlemap.bots.simulator import MAX_GAMES, Simulation

    if not 1 <= games <= MAX_GAMES:
        fail(f"-n is a number of battles from 1 to {MAX_GAMES:,}, not {games}")
    seed = fresh_seed() if seed is None else seed
    with user_input():
        scenario = position(file)
        players = line_up(scenario.state.sides, bot or ())
    # Workers inherit this, so Ctrl-C cannot catch them as they start.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with Simulation(scenario, players, games, seed, cores) as simulation, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGINT, usual)
        _wait_for(simulation)
    tally = simulation.tally
    if as_json:
        print(json.dumps({**_record(scenario.state, tally), "seed": seed}))
    else:
        stopped = f" of {games:,} (stopped)" * (not simulation.is_finished)
        print(f"{scenario.name}: {tally.games:,}{stopped} battles, seed {seed}")
        _print_tables(scenario.state, players, tally)
    raise typer.Exit(0 if simulation.is_finished else INTERRUPTED)


def _wait_for(simulation: "Simulation") -> None:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=simulation.games)
        while not simulation.is_finished:
            simulation.collect(wait=0.2)
            progress.update(task, completed=simulation.tally.games)


def _record(state: "AnyState", tally: "Tally") -> dict[str, Any]:
    return {
        "games": tally.games,
        "wins": {side: tally.wins[side] for side in state.sides},
        "draws": tally.wins[None],
        "intervals": {side: tally.interval(tally.wins[side]) for side in state.sides},
        "rounds": tally.typical_rounds,
        "survival": {vehicle.id: tally.share(tally.survivals[vehicle.id]) for vehicle in state.forces()},
    }


def _print_tables(state: "AnyState", players: dict[str, str], tally: "Tally") -> None:
    from rich.console import Console
    from rich.table import Table

    if not tally.games:
        return
    wins, survival = (
        Table("Side", "Bot", "Wins", "95% interval", box=None),
        Table("Vehicle", "Side", "Survives", box=None),
    )
    for side in (*state.sides, None):
        low, high = tally.interval(tally.wins[side])
        share = f"{tally.share(tally.wins[side]):.0%}"
        wins.add_row(side or "(draw)", players.get(side or "", ""), share, f"{low:.0%} to {high:.0%}")
    for vehicle in state.forces():
        survival.add_row(vehicle.name, vehicle.side, f"{tally.share(tally.survivals[vehicle.id]):.0%}")
    for column in *wins.columns, *survival.columns:
        column.overflow = "fold"  # a long name is shown whole
    length = f" Typically {tally.typical_rounds:g} rounds ({min(tally.rounds)} to {max(tally.rounds)})"
    Console(markup=False, emoji=False, highlight=False).print("", wins, "", length, "", survival, sep="\n")
