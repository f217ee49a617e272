"""Raise or Lower Shields, Recharge Shields and Reroute Power."""

from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Preview, Row, Tone, signed
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, rolls
from battlemap.rules.saga.actions.common import Change, offer, option, setting
from battlemap.rules.saga.budget import paid, seat_at, why_not_pay
from battlemap.rules.saga.craft import SWIFT, Budget, Craft, Stage, State
from battlemap.rules.saga.tables import CONDITION

RECHARGE, REROUTE = "recharge-shields", "reroute-power"
JOBS = {RECHARGE: "system-operator", REROUTE: "engineer"}
SWIFTS, MECHANICS_DC = 3, 20
_TITLES = {RECHARGE: "Recharge Shields", REROUTE: "Reroute Power"}


def plan_shields(state: State, craft: Craft, action: Action) -> Change:
    refuse(None if craft.design.shield_rating else "no shields")
    up = not craft.shields_up
    after = replace(paid(craft, seat_at(craft, "system-operator"), SWIFT), shields_up=up)
    rows = (Row("Damage stopped", str(craft.sr * up), Tone.GOOD if up else Tone.BAD),)
    title, deed = ("Shields up", "raises its shields") if up else ("Shields down", "lowers its shields")
    return Change(after, title, deed, rows, Worth(gain=1.0) if up else Worth(risk=1.0))


@dataclass(frozen=True)
class Work:
    """Swift actions put into a job that takes three."""

    job: str
    craft: Craft  # having paid
    seat: int
    done: int  # so far, with these

    @property
    def _mended(self) -> tuple[dict[str, int], str]:
        """What a success changes, and that in words."""
        craft = self.craft
        if self.job == RECHARGE:
            sr = min(craft.design.shield_rating, craft.sr + craft.design.recharge)
            return {"sr": sr}, f"SR {sr}"
        return {
            "step": craft.step - 1
        }, f"condition {signed(CONDITION[craft.step - 1]) if craft.step > 1 else 'normal'}"

    def preview(self) -> Preview:
        test = rolls.check(figures.skill(self.craft, self.seat, "mechanics"), MECHANICS_DC)
        progress = Row("Swift actions", f"{self.done} of {SWIFTS}", Tone.PLAIN if self.done == SWIFTS else Tone.WARNING)
        return rolls.shown(_TITLES[self.job], test, progress, Row("On a success", self._mended[1], Tone.GOOD))

    def worth(self) -> Worth:
        # Generic crew see to it by themselves, and a pilot has better things to do first.
        return Worth(0.002 if self.craft.crew[self.seat].level else 0.0)

    def play(self, scene: Stage) -> Steps[None]:
        craft = self.craft.but(jobs={**self.craft.jobs, self.job: self.done % SWIFTS})
        scene.put(craft.doing(worked=(*craft.now.worked, self.job)))
        who, task = f"{craft.name}: {craft.crew[self.seat].name}", self.job.replace("-", " ")
        if self.done < SWIFTS:
            scene.tell(
                Event(vehicle=craft.id, text=f"{who} works to {task}", detail=f"{self.done} of {SWIFTS} swift actions")
            )
            return
        parts = figures.skill(craft, self.seat, "mechanics")
        result = yield from rolls.attempt(scene, craft, self.seat, "mechanics", parts, MECHANICS_DC)
        changes, news = self._mended
        if done := result.total >= MECHANICS_DC:
            scene.change(craft.id, **changes)
        text = f"{who} restores {news}" if done else f"{who} fails to {task}"
        caption, tone = (news[0].upper() + news[1:], Tone.GOOD) if done else ("", Tone.MUTED)
        scene.tell(Event(vehicle=craft.id, text=text, detail=f"Mechanics {result.story}", caption=caption, tone=tone))


def _amounts(craft: Craft, job: str) -> list[str]:
    """How many swift actions could go in now, most first. A pilot's default leaves the rest of the turn alone."""
    seat = craft.seat_of(JOBS[job]) or 0
    wanted = range(SWIFTS - craft.jobs.get(job, 0), 0, -1)
    amounts = [str(each) for each in wanted if not why_not_pay(craft, seat, Budget(swift=each))] or ["1"]
    return amounts[::-1] if seat == craft.helm and craft.crew[seat].left.standard else amounts


def plan_work(state: State, craft: Craft, action: Action) -> Work:
    job = action.name
    if job == RECHARGE:
        refuse(
            "no shields"
            if not craft.design.shield_rating
            else "shields are full" * (craft.sr == craft.design.shield_rating)
        )
    else:
        refuse(None if craft.step else "nothing to mend")
    seat, swifts = seat_at(craft, JOBS[job]), int(option(action, "swifts", _amounts(craft, job)))
    return Work(job, paid(craft, seat, Budget(swift=swifts)), seat, craft.jobs.get(job, 0) + swifts)


def offers(state: State, craft: Craft) -> list[Offer]:
    found = [
        offer(
            state,
            plan_work,
            Action(job, craft.id),
            label=title,
            purpose=Purpose.SUPPORT,
            note=f"{SWIFTS - craft.jobs.get(job, 0)} swift",
            hint="three swift actions, then a Mechanics check.",
            key=key,
            settings=setting("swifts", "Swift actions", _amounts(craft, job)),
        )
        for (job, title), key in zip(_TITLES.items(), "cw")
    ]
    label, action = "Lower Shields" if craft.shields_up else "Raise Shields", Action("raise-or-lower-shields", craft.id)
    hint = "lowered shields stop nothing."
    return [*found, offer(state, plan_shields, action, label=label, purpose=Purpose.SUPPORT, note="swift", hint=hint)]
