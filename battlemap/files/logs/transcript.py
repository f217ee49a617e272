"""A battle's log and a preview as text, and the log as JSON records."""

from collections.abc import Iterable, Iterator
from typing import Any

from battlemap.battle.battle import Battle
from battlemap.rules.display import Preview, percent
from battlemap.rules.events import Declared, DiceRolled, Ended, Moved, Reasoned, RoundBegan, Shot
from battlemap.rules.scene import Entry


def as_lines(battle: Battle, entries: Iterable[Entry]) -> Iterator[str]:
    sides = " against ".join(f"{side} ({battle.players[side]})" for side in battle.state.sides)
    yield f"{battle.scenario.name}: {sides}, seed {battle.cup.seed}"
    for event, _ in entries:
        if isinstance(event, RoundBegan | Ended):
            yield ""
            yield ". ".join(filter(None, (event.text, event.detail)))
        elif isinstance(event, Reasoned):
            yield f"  ({event.detail})"
        elif event.text:
            yield f"  {event.text}"
            if event.detail:
                yield f"      {event.detail}"


def as_records(battle: Battle, entries: Iterable[Entry]) -> Iterator[dict[str, Any]]:
    yield {
        "scenario": battle.scenario.name,
        "rules": battle.rules.name,
        "seed": battle.cup.seed,
        "sides": list(battle.state.sides),
        "players": battle.players,
    }
    yield from map(_record, entries)


def _record(entry: Entry) -> dict[str, Any]:
    event, state = entry
    record: dict[str, Any] = {
        "round": state.round,
        "vehicle": event.vehicle,
        "text": event.text,
        "detail": event.detail,
    }
    match event:
        case Declared(action=action):
            record |= {"action": action.name, "target": action.target, "weapon": action.weapon}
            record["options"] = dict(action.options) or None
        case DiceRolled(label=label, rolled=rolled):
            record |= {"roll": label, "dice": str(rolled.dice), "total": rolled.total}
            record |= {"faces": rolled.faces or None, "wild": rolled.wild_faces or None}
        case Moved(path=path):
            record["path"] = [[round(value / state.board.file_unit, 2) for value in point] for point in path.points]
        case Shot(hit=hit):
            record["hit"] = hit
    record = {key: value for key, value in record.items() if value not in (None, "")}
    if isinstance(event, Ended) and state.result:
        record |= {"winner": state.result.winner, "rounds": state.round}
    return record


def preview_lines(preview: Preview) -> list[str]:
    lines = [preview.title + ("" if preview.chance is None else f": {percent(preview.chance)}")]
    width = max((len(row.label) for row in preview.rows), default=0)
    lines += [f"  {row.label:<{width}}  {row.value}".rstrip() for row in preview.rows]
    for spread in preview.spreads:
        shares = ", ".join(f"{share.label} {percent(share.chance)}" for share in spread.shares if share.chance)
        lines.append(f"  {spread.title or 'Outcome'}: {shares}")
    return lines
