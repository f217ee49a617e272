"""Shields, damage reduction, hit points, the threshold and the condition track."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from battlemap.dice import Dice, Rolled, distribution
from battlemap.rules.display import Share, Spread, Tone, signed
from battlemap.rules.events import Damaged
from battlemap.rules.saga.craft import DISABLED, GONE, NO_CREW, Craft, Stage
from battlemap.rules.saga.figures import threshold
from battlemap.rules.saga.tables import CONDITION, LAST_STEP
from battlemap.rules.state import DESTROYED

# How much of a roll lands, in quarters.
NONE, QUARTER, HALF, FULL, DOUBLE = 0, 1, 2, 4, 8
STEP_HARM = 0.1  # what a step on the condition track is worth, in kills
SHIELD_STEP = 5  # what a hit that gets through takes from the shield rating
MISS = "Miss"
_TONES = {
    MISS: Tone.MUTED,
    "No damage": Tone.PLAIN,
    "Damaged": Tone.WARNING,
    "Condition drops": Tone.SERIOUS,
    "Held": Tone.INFO,
    "Disabled": Tone.INFO,
    "Destroyed": Tone.BAD,
    "Down": Tone.BAD,
}


class Defences(NamedTuple):
    """All that decides what one kind of damage does to a vehicle or a person."""

    hp: int
    sr: int
    dr: int
    threshold: int
    step: int
    ion: bool = False
    person: bool = False
    thing: bool = False  # a hazard or a missile, which has nothing to disable


def defences(craft: Craft, seat: int | None = None, ion: bool = False, penetration: int = 0) -> Defences:
    if seat is not None:
        person = craft.crew[seat]
        penalty = CONDITION[person.step] + CONDITION[craft.step]
        return Defences(person.hp, 0, 0, person.threshold + penalty, person.step, ion, person=True)
    sr = craft.sr if craft.shields_up and craft.out != DISABLED else 0
    dr = max(0, craft.design.damage_reduction - penetration)
    return Defences(craft.hp, sr, dr, threshold(craft), craft.step, ion, thing=not craft.crew)


class Wound(NamedTuple):
    through: int  # what shields and armor leave
    lost: int
    step: int  # where it ends on the track
    out: str | None


def wound(target: Defences, damage: int) -> Wound:
    through = max(0, damage - target.sr - target.dr)
    lost = min(target.hp, through // 2 if target.ion else through)
    heavy = through >= max(1, target.threshold)
    step = min(LAST_STEP, target.step + heavy * (1 + (target.ion and not target.person)))
    spent = lost == target.hp and through > 0
    if not spent and step < LAST_STEP:
        return Wound(through, lost, step, None)
    wrecked = target.thing or (spent and heavy and not target.ion)
    return Wound(through, lost, LAST_STEP, DESTROYED if wrecked else DISABLED)


def portion(rolled: int, quarters: int) -> int:
    return max(1, rolled) * quarters // FULL


def landed(rolled: Rolled, quarters: int) -> tuple[int, str]:
    """The damage that a roll comes to, and how."""
    amount = portion(rolled.total, quarters)
    word = "doubled" if quarters > FULL else "halved" if quarters == HALF else "quartered"
    return amount, f"{rolled.dice} rolls {rolled.total}" + f", {word} to {amount}" * (quarters != FULL)


class Forecast(NamedTuple):
    outcomes: tuple[tuple[str, float], ...]
    harm: float  # as a bot weighs it

    def spread(self, title: str = "") -> Spread:
        chances = dict(self.outcomes)
        return Spread(
            title, tuple(Share(name, chances[name], tone) for name, tone in _TONES.items() if name in chances)
        )


MISSED = Forecast(((MISS, 1.0),), 0.0)


@lru_cache(maxsize=4096)
def forecast(target: Defences, dice: Dice, quarters: int) -> Forecast:
    chances: dict[str, float] = {}
    harm = 0.0
    for rolled, chance in distribution(dice):
        damage = portion(rolled, quarters)
        _, lost, step, out = wound(target, damage)
        name = "Condition drops" if step > target.step else "Damaged" if lost else "No damage"
        name = ("Down" if target.person else out.capitalize()) if out else name
        chances[name] = chances.get(name, 0.0) + chance
        # Short of a kill: the share of its hit points, the steps lost, and the share of its shields worn away.
        worn = 0.7 * lost / max(target.hp, 1) + STEP_HARM * (step - target.step)
        worn += 0.1 * SHIELD_STEP / max(target.sr, 15) * (damage > target.sr > 0)
        harm += chance * (1.0 if out else min(0.9, worn))
    return Forecast(tuple(chances.items()), harm)


def blend(parts: Iterable[tuple[float, Forecast]]) -> Forecast:
    chances: dict[str, float] = {}
    harm = 0.0
    for weight, part in parts:
        harm += weight * part.harm
        for name, chance in part.outcomes if weight else ():
            chances[name] = chances.get(name, 0.0) + weight * chance
    return Forecast(tuple(chances.items()), harm)


def _sum(target: Defences, result: Wound, story: str) -> str:
    stopped = "".join(f" − {name} {value}" for name, value in (("SR", target.sr), ("DR", target.dr)) if value)
    reached = "reaches" if result.through >= target.threshold else "under"
    ion = "; ion takes half from hit points" * target.ion
    return f"{story}{stopped}{f' = {result.through}' * bool(stopped)}, {reached} threshold {target.threshold}{ion}"


def harm(scene: Stage, vehicle: str, target: Defences, damage: int, story: str) -> None:
    craft, result = scene[vehicle], wound(target, damage)
    sr = max(0, craft.sr - SHIELD_STEP) if damage > target.sr > 0 else craft.sr
    out = (GONE if craft.chase else result.out) if result.out else craft.out
    scene.put(craft.but(hp=craft.hp - result.lost, sr=sr, step=result.step, out=out))
    news = [f"loses {result.lost} hp" if result.lost else "takes no damage"]
    if result.out:
        news = [f"is {result.out}"]
    else:
        news += [f"SR falls to {sr}"] * (sr < craft.sr)
        news += [f"condition {signed(CONDITION[result.step])}"] * (result.step > craft.step)
    severity = min(0.7, result.lost / craft.design.hit_points + 0.2 * (result.step > craft.step))
    scene.tell(
        Damaged(
            vehicle=vehicle,
            text=f"{craft.name} {'; '.join(news)}",
            detail=_sum(target, result, story),
            caption=(result.out or "").capitalize() or (f"−{result.lost}" if result.lost else "No damage"),
            tone=Tone.BAD if result.out else Tone.WARNING if result.lost else Tone.MUTED,
            severity=1.0 if result.out == DESTROYED else severity,
            shielded=target.sr > 0,
            ion=target.ion and result.through > 0,
        )
    )
    if result.out == DESTROYED:
        blast = (result.through - target.threshold) // 2
        harm_crew(scene, vehicle, dict.fromkeys(range(len(craft.crew)), blast), "half the excess over the threshold")


def harm_crew(scene: Stage, vehicle: str, damages: dict[int, int], story: str, ion: bool = False) -> None:
    """Damage by seat, told as one line however many are hurt."""
    craft, news, sums = scene[vehicle], list[str](), []
    for seat, damage in damages.items():
        person = craft.crew[seat]
        if damage <= 0 or person.down:
            continue
        target = defences(craft, seat, ion)
        result = wound(target, damage)
        saved = result.out == DESTROYED and person.force_points > 0
        changes = {"hp": person.hp - result.lost, "step": result.step, "force_points": person.force_points - saved}
        craft = craft.with_person(seat, down=bool(result.out), **changes)
        fate = "spends a Force Point to live" if saved else "is killed" if result.out == DESTROYED else "is unconscious"
        news.append(f"{person.name if news else craft.who(seat)} takes {damage}{f' and {fate}' * bool(result.out)}")
        sums.append(_sum(target, result, story))
    if news:
        empty = not craft.out and not craft.inert and all(person.down for person in craft.crew)
        scene.put(craft.but(out=NO_CREW) if empty else craft)
        text = "; ".join(news[:3]) + f"; and {len(news) - 3} more" * (len(news) > 3)
        caption = "" if craft.out else "No crew" if empty else "Crew hit"
        scene.tell(
            Damaged(vehicle=vehicle, text=text, detail=sums[0], caption=caption, tone=Tone.WARNING, severity=0.1)
        )


def strain(scene: Stage, vehicle: str, story: str) -> None:
    """One step down the condition track, with no hit points lost."""
    step = scene[vehicle].step + 1
    craft = scene.change(vehicle, step=step, out=DISABLED if step == LAST_STEP else None)
    news = f"is {DISABLED}" if craft.out else f"has condition {signed(CONDITION[step])}"
    text = f"{craft.name} strains its engines and {news}"
    scene.tell(Damaged(vehicle=vehicle, text=text, detail=story, caption="Strained", tone=Tone.WARNING, severity=0.2))
