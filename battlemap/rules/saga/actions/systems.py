"""Raise or Lower Shields, Recharge Shields and Reroute Power."""

from dataclasses import dataclass

from battlemap.rules.actions import Action, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Preview, Row, Tone, signed
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import damage, prospects, rolls, travel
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
    after = paid(craft, seat_at(craft, "system-operator"), SWIFT).but(shields_up=up)
    rows = (Row("Damage stopped", str(craft.sr * up), Tone.GOOD if up else Tone.BAD),)
    title, deed = ("Shields up", "raises its shields") if up else ("Shields down", "lowers its shields")

    def worth() -> Worth:
        # Even out of range, shields are better up.
        change = abs(prospects.safer(state, craft, after)) + 0.01
        return Worth(gain=change) if up else travel.idle(state, craft, change)

    return Change(after, title, deed, rows, worth)


@dataclass(frozen=True)
class Work:
    """Swift actions put into a job that takes three."""

    state: State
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
        step = craft.step - 1
        return {"step": step}, f"condition {signed(CONDITION[step]) if step else 'normal'}"

    @property
    def _trial(self) -> rolls.Trial:
        return rolls.Trial(self.craft, self.seat, "mechanics", MECHANICS_DC)

    def preview(self) -> Preview:
        progress = Row("Swift actions", f"{self.done} of {SWIFTS}", Tone.PLAIN if self.done == SWIFTS else Tone.WARNING)
        return rolls.shown(_TITLES[self.job], self._trial, progress, Row("On a success", self._mended[1], Tone.GOOD))

    def worth(self) -> Worth:
        craft = self.craft
        if craft.is_routine(self.seat):
            return travel.idle(self.state, craft)  # it will be done without an order
        step = damage.STEP_HARM * (self.job == REROUTE)
        share = (self.done - craft.jobs.get(self.job, 0)) / SWIFTS
        return Worth(
            share * self._trial.chance * max(step, prospects.safer(self.state, craft, craft.but(**self._mended[0])))
        )

    def play(self, scene: Stage) -> Steps[None]:
        craft = self.craft.but(jobs={**self.craft.jobs, self.job: self.done % SWIFTS})
        scene.put(craft.doing(worked=(*craft.now.worked, self.job)))
        who, task = craft.who(self.seat), self.job.replace("-", " ")
        if self.done < SWIFTS:
            scene.tell(
                Event(vehicle=craft.id, text=f"{who} works to {task}", detail=f"{self.done} of {SWIFTS} swift actions")
            )
            return
        done, result = yield from self._trial.play(scene)
        changes, news = self._mended
        if done:
            scene.change(craft.id, **changes)
        text = f"{who} restores {news}" if done else f"{who} fails to {task}"
        caption, tone = (news[0].upper() + news[1:], Tone.GOOD) if done else ("", Tone.MUTED)
        scene.tell(Event(vehicle=craft.id, text=text, detail=result.story, caption=caption, tone=tone))


def _amounts(craft: Craft, job: str) -> list[str]:
    """How many swift actions could go in now, most first. A pilot's default leaves the rest of the turn alone."""
    seat = craft.seat_of(JOBS[job]) or 0
    wanted = range(SWIFTS - craft.jobs.get(job, 0), 0, -1)
    amounts = [str(each) for each in wanted if not why_not_pay(craft, seat, Budget(swift=each))] or ["1"]
    busy = seat == craft.helm and (craft.pilot.left.standard or not (craft.now.moved or craft.stopped))
    return amounts[::-1] if busy else amounts


def why_not_work(craft: Craft, job: str) -> str | None:
    if job == REROUTE:
        return None if craft.step else "nothing to mend"
    rating = craft.design.shield_rating
    return "no shields" if not rating else "shields are full" if craft.sr == rating else None


def plan_work(state: State, craft: Craft, action: Action) -> Work:
    job = action.name
    refuse(why_not_work(craft, job))
    seat, swifts = seat_at(craft, JOBS[job]), int(option(action, "swifts", _amounts(craft, job)))
    return Work(state, job, paid(craft, seat, Budget(swift=swifts)), seat, craft.jobs.get(job, 0) + swifts)


def offers(state: State, craft: Craft) -> list[Offer]:
    found = [
        offer(
            state,
            craft,
            plan_work,
            Action(job, craft.id),
            label=title,
            purpose=Purpose.SUPPORT,
            note=f"{SWIFTS - craft.jobs.get(job, 0)} swift",
            hint="three swift actions, then a Mechanics check.",
            key=key,
            refusal=(idle := why_not_work(craft, job)),
            settings=() if idle else setting("swifts", "Swift actions", _amounts(craft, job)),
        )
        for (job, title), key in zip(_TITLES.items(), "cw")
    ]
    label, action = "Lower Shields" if craft.shields_up else "Raise Shields", Action("raise-or-lower-shields", craft.id)
    hint = "lowered shields stop nothing."
    return [
        *found,
        offer(
            state, craft, plan_shields, action, label=label, purpose=Purpose.SUPPORT, note="swift", hint=hint, key="k"
        ),
    ]
