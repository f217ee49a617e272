"""A run in a few rows and marks, to compare with another or to show on the player window."""

from collections.abc import Sequence

from battlemap.planning.danger import Incoming, chance_of_a_hit
from battlemap.planning.run import Run
from battlemap.rules.display import Ghost, Line, Mark, Pin, Preview, Row, Spread, Tone, percent


def odds_tone(chance: float) -> Tone:
    """For something that the planner wants to happen."""
    return Tone.GOOD if chance >= 0.65 else Tone.WARNING if chance >= 0.35 else Tone.BAD


def _chance_row(label: str, chance: float, wanted: bool = True) -> Row:
    return Row(label, percent(chance), odds_tone(chance if wanted else 1 - chance))


def _loss(who: str, spread: Spread, wanted: bool) -> Row:
    return _chance_row(f"{who} destroyed", sum(each.chance for each in spread.shares if each.tone is Tone.BAD), wanted)


def summary(run: Run, incoming: Sequence[Incoming], name: str = "", tone: Tone = Tone.SIDE) -> Preview:
    shown, shot, impact = run.move.preview, run.shot, run.impact
    rows = [Row("Path", run.trail.label)]
    marks: list[Mark] = [run.trail._replace(label=name, tone=tone), Ghost(run.vehicle.id, run.end)]
    if shown.chance is not None:
        rows.append(_chance_row("Hits" if run.is_charge else "Keeps control", shown.chance))
    if impact:
        rows += _loss("Target", impact.dealt, True), _loss("Rammer", impact.taken, False)
        marks.append(Pin(impact.at, tone=Tone.BAD))
    elif shot and run.attack:
        rows.append(_chance_row(run.attack.label, shot.preview.chance or 0))
    elif not run.is_charge:
        rows.append(Row("Shot", "none", Tone.MUTED))
    if run.firing_point and run.target:
        marks.append(Line(run.firing_point, run.target.at, tone=tone))
    rows.append(_chance_row("Hit at the end", chance_of_a_hit(incoming), wanted=False))
    verb = "rams" if impact else "→"
    title = f"{run.vehicle.name} {verb} {run.target.name}" if run.target else run.vehicle.name
    return Preview(title=f"{name} · {title}" if name else title, rows=tuple(rows), marks=tuple(marks))
