"""The Bantha Decoy: the lead speeder's attack run."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth
from battlemap.rules.d6.actions import fire
from battlemap.rules.d6.actions.fire import Fire
from battlemap.rules.d6.attack.aim import DECOY_BONUS, Aim
from battlemap.rules.d6.attack.parts import HULL
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.maneuvers.feint import Feint, feint_for
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.display import Line, Preview, Row, Tone, percent
from battlemap.rules.questions import Steps

NAME = "bantha-decoy"


@dataclass(frozen=True)
class DecoyRun:
    shot: Fire
    feint: Feint

    def preview(self) -> Preview:
        shown, feint = self.shot.preview(), self.feint
        mine, theirs = feint.check.terms[0], feint.check.reasons[0]
        rows = (
            Row(
                f"Then {mine.label.lower()} {feint.check.dice} against {theirs.value}",
                percent(feint.check.chance),
                Tone.INFO,
            ),
            Row(f"If fooled, {feint.trailer.name}", f"rolls +{DECOY_BONUS}", Tone.GOOD),
        )
        line = Line(feint.trailer.at, feint.walker.at, "Trailer", Tone.GOOD)
        title = f"Bantha Decoy → {feint.walker.name}"
        return replace(shown, title=title, rows=shown.rows + rows, marks=(*shown.marks, line))

    def worth(self) -> Worth:
        worth = self.shot.worth()
        feint = self.shot.aim.chance * self.feint.check.chance * self.feint.prize
        return worth._replace(gain=worth.gain + feint, volley=())

    def play(self, scene: D6Scene) -> Steps[None]:
        hit = yield from self.shot.shoot(scene)
        if hit and not scene[self.feint.walker.id].out and not scene[self.feint.lead.id].out:
            yield from self.feint.play(scene)


def _run(aim: Aim) -> DecoyRun | None:
    """At its best part or at the hull, which is the surer hit."""
    if not (feint := feint_for(aim)):
        return None
    runs = [DecoyRun(Fire(each), feint) for each in (aim, replace(aim, part=HULL))]
    return max(runs, key=lambda run: run.worth().gain)


def best_run(aims: Iterable[Aim]) -> DecoyRun | None:
    runs = [run for aim in aims if aim.target.design.has_legs and (run := _run(aim))]
    return max(runs, key=lambda run: run.worth().gain, default=None)


def plan(state: D6State, craft: Craft, action: Action) -> DecoyRun:
    shot = fire.plan(state, craft, action)
    if not (feint := feint_for(shot.aim)):
        raise IllegalActionError("it needs a run past a walker from behind, with a wingman behind it too")
    return DecoyRun(shot, feint)


def offers(state: D6State, craft: Craft, aims: list[Aim]) -> list[Offer]:
    run = best_run(aims) if craft.under_way else None
    if not run and not (state.play.lesson == NAME and craft.design.flies and not state.play.decoys):
        return []
    aim = run.shot.aim if run else None
    return [
        Offer(
            action=Action(
                NAME, craft.id, weapon=aim.weapon.name if aim else None, options={"aim": aim.part if aim else HULL}
            ),
            label="Bantha Decoy",
            purpose=Purpose.ATTACK,
            need=Need.TARGET_AND_SPOT,
            note="hit, then fool it",
            hint="fire on the walker to draw its guns away.",
            key="b",
            refusal=None if run else "fly past from behind",
            suggested=bool(run),
            targets=(aim.target.id,) if aim else (),
        )
    ]
