"""The bundled scenarios."""

import json

from battlemap.cli.common import AsJson


def list_scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    from battlemap.files.scenarios import bundled, summarise

    summaries = [summarise(path) for path in bundled().values()]
    if as_json:
        print(json.dumps([{"name": s.path.stem, "rules": s.rules, "map": s.map, "title": s.title} for s in summaries]))
        return
    from rich.console import Console
    from rich.table import Table

    table = Table("Name", "Rules", "Map", "Title", box=None)
    for each in summaries:
        table.add_row(each.path.stem, each.rules, each.map, each.title)
    Console(markup=False).print(table)
