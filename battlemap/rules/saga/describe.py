"""A Saga battle in words: the prompt, the turn bar and a vehicle's card."""

from collections import Counter

from battlemap.rules.actions import Turn
from battlemap.rules.display import Card, Line, Mark, Order, Row, Tone, Trail, signed
from battlemap.rules.saga import figures, travel
from battlemap.rules.saga.actions.common import groups
from battlemap.rules.saga.actions.fire import why_not_fire
from battlemap.rules.saga.actions.systems import JOBS, SWIFTS
from battlemap.rules.saga.attacks.targeting import figures_of
from battlemap.rules.saga.collisions import collision_dice
from battlemap.rules.saga.craft import Craft, State, acting, count, has_turn
from battlemap.rules.saga.figures import skill_name, total
from battlemap.rules.saga.tables import CONDITION, FRIGATE, HALF_SPEED_STEP, LAST_STEP

PRIMER = (
    (
        "A turn",
        "Vehicles act in initiative order. Each person aboard has a standard, a move and a swift action, and may trade "
        "down. Idle crew recharge, reroute and aid by themselves as the turn ends.",
    ),
    (
        "Moving",
        "A diagonal costs two squares. A pilot must move, dogfight or come to a full stop each turn, or the vehicle "
        "drifts straight on. An Attack Run moves and fires at +2 in one action.",
    ),
    (
        "Hitting and hurting",
        "d20 plus the attack bonus must reach Reflex. Shields (SR) and armor (DR) come off the damage. "
        "What is left costs hit points, and a step on the condition track if it reaches the threshold.",
    ),
    (
        "Dogfights",
        "In space, a fighter can pin an adjacent one, even as it flies past. "
        "Each pilot must then win an opposed Pilot check to shoot or to get away.",
    ),
)
_LISTED_GUNNERS = 3  # more than this are summed up on their weapons' rows


def turn(state: State) -> Turn:
    craft = acting(state)
    if not craft.now.acted:
        return Turn(craft.id, craft.name)
    return Turn(craft.id, f"{craft.name}, pilot has {craft.pilot.left} left")


def order(state: State) -> Order:
    play = state.play
    names = play.order or tuple(craft.id for craft in state.fighting() if not craft.inert)
    turns = tuple((name, index < play.position) for index, name in enumerate(names) if not state.vehicles[name].out)
    return Order(f"Round {state.round}", turns)


def _effects(state: State, craft: Craft) -> list[Row]:
    """The most pressing first. Each value is short enough for a label on the map."""
    now = craft.now
    found = [
        (craft.dogfight, Row(", ".join(state.vehicles[each].name for each in craft.dogfight), "dogfight", Tone.BAD)),
        (craft.held, Row("Tractor beam", "held", Tone.BAD)),
        (any(grip.cable for grip in craft.grips), Row("Cable", "entangled", Tone.BAD)),
        (craft.stopped, Row("Dexterity −5", "stopped", Tone.WARNING)),
        (now.flat_footed, Row("No Dexterity bonus", "flat-footed", Tone.WARNING)),
        (now.all_out, Row("No guns or Dexterity", "all-out", Tone.WARNING)),
        (now.dodge, Row(f"Attacks {signed(now.gunnery)}", "defensive", Tone.INFO)),
        (craft.suppression, Row(f"Next attack {signed(craft.suppression)}", "suppressed", Tone.WARNING)),
    ]
    return [row for holds, row in found if holds]


def _health(craft: Craft) -> Tone:
    share = craft.hp / craft.design.hit_points
    return Tone.GOOD if share > 0.66 else Tone.WARNING if share > 0.33 else Tone.BAD


def status(state: State, craft: Craft) -> Row | None:
    if craft.out:
        return Row("", craft.out, Tone.MUTED)
    rows = [Row("", f"{craft.hp:,} hp", _health(craft))] * (craft.hp < craft.design.hit_points)
    rows += [row for row in _effects(state, craft) if row.value != "dogfight"][:1]
    return Row("", " · ".join(row.value for row in rows), rows[0].tone) if rows else None


def _condition(craft: Craft) -> Row:
    track = "".join("●" if step == craft.step else "○" for step in range(LAST_STEP + 1))
    words = craft.out or (signed(CONDITION[craft.step]) if craft.step else "normal")
    words += ", half speed" * (craft.step == HALF_SPEED_STEP)
    return Row("Condition", f"{track} {words}", Tone.BAD if craft.out else Tone.WARNING if craft.step else Tone.GOOD)


def _person(state: State, craft: Craft, seat: int, its_turn: bool) -> Row:
    person = craft.crew[seat]
    name = person.name + f" · {person.hp} hp" * (person.hp < person.max_hp)
    name += f" · {signed(CONDITION[person.step])}" * bool(person.step)
    name += f" · {person.force_points} FP" * bool(person.force_points)
    if person.down:
        return Row(person.name, "down", Tone.BAD)
    doing = [f"aims at {state.vehicles[person.aim].name}"] if person.aim else []
    doing += [
        f"{job.split('-')[0]} {n} of {SWIFTS}"
        for job, n in craft.jobs.items()
        if n and craft.seat_of(JOBS[job]) == seat
    ]
    if its_turn:
        return Row(name, ", ".join([str(person.left), *doing[:1]]), Tone.PLAIN if any(person.left) else Tone.MUTED)
    cover = "total cover" if person.cover is None else f"cover +{person.cover}" if person.cover else "no cover"
    return Row(name, doing[0] if doing else cover, Tone.INFO if doing else Tone.MUTED)


def _crew(state: State, craft: Craft, its_turn: bool) -> list[Row]:
    """Generic people who have nothing of their own to show share a row."""
    rows = [_person(state, craft, seat, its_turn) for seat in range(len(craft.crew))]
    generic = [seat for seat, person in enumerate(craft.crew) if not person.level]
    if its_turn:
        gunners = {seat for seat in generic if craft.crew[seat].posts == ("gunner",)}
        return [row for seat, row in enumerate(rows) if seat not in gunners or len(gunners) <= _LISTED_GUNNERS]
    idle = {seat for seat in generic if rows[seat][:2] == (craft.crew[seat].name, "total cover")}
    if len(idle) < 2:
        return rows
    return [
        *(row for seat, row in enumerate(rows) if seat not in idle),
        Row(f"Crew, {len(idle)}", "total cover", Tone.MUTED),
    ]


def _aids(state: State, craft: Craft) -> list[Row]:
    sums = Counter[str]()
    for aid in (aid for aid in craft.aids if aid.bonus > 0):
        use = f"against {state.vehicles[aid.against].name}" if aid.against else f"with {skill_name(aid.kind)}"
        sums[use] += aid.bonus
    return [Row(f"Aid {use}", signed(bonus), Tone.GOOD) for use, bonus in sums.items()]


def card(state: State, craft: Craft) -> Card:
    design, size = craft.design, craft.design.size
    rows = [Row("Hit points", f"{craft.hp:,} of {design.hit_points:,}", _health(craft))]
    if design.shield_rating:
        tone = Tone.GOOD if craft.shields_up and craft.sr == design.shield_rating else Tone.WARNING
        rows.append(
            Row("Shields" + " (lowered)" * (not craft.shields_up), f"SR {craft.sr} of {design.shield_rating}", tone)
        )
    rows += [
        Row("Reflex · Fortitude", f"{total(figures.reflex(craft))} · {figures.fortitude(craft)}"),
        Row("DR · threshold", f"{design.damage_reduction} · {figures.threshold(craft)}"),
    ]
    if craft.chase:
        return Card("Locked on", (*rows, Row("Chasing", state.vehicles[craft.chase.target].name, Tone.BAD)))
    if not craft.crew:
        rows += [Row("Drifts each round", count(design.speed)), Row("Collision", str(collision_dice(craft)))]
        return Card(f"{size.name.capitalize()} hazard", tuple(rows))
    if craft.inert:
        return Card(f"{design.name} · {size.name.capitalize()} structure", (*rows, _condition(craft)))
    rows += [
        _condition(craft),
        Row("Speed · Pilot", f"{figures.speed(craft)} · {signed(total(figures.piloting(craft)))}"),
    ]
    rows += [] if craft.out else _effects(state, craft)
    rows += _aids(state, craft)
    its_turn = has_turn(state, craft.id)
    rows += _crew(state, craft, its_turn)
    for name, group in groups(craft.weapons).items():
        ready = f"{sum(not why_not_fire(craft, each) for each in group)} of " * its_turn
        label = f"{name}, {ready}{len(group)}" if len(group) > 1 else name
        left = "" if group[0].ammunition is None else f" · {sum(each.ammunition or 0 for each in group)} left"
        rows.append(Row(label, figures_of(craft, group[0]) + left))
    kind = size.name if size >= FRIGATE else f"{size.name.capitalize()} {design.category.replace('-', ' ')}"
    return Card(f"{design.name} · {kind}", tuple(rows))


def marks(state: State) -> tuple[Mark, ...]:
    found: list[Mark] = []
    for craft in state.vehicles.values():
        rivals = [state.vehicles[each] for each in craft.dogfight if each > craft.id]
        found += [Line(craft.at, rival.at, "Dogfight", Tone.BAD, joins=True) for rival in rivals]
        for grip in craft.grips:
            if not grip.cable:
                found.append(Line(state.vehicles[grip.holder].at, craft.at, "Tractor beam", Tone.INFO))
        if craft.design.category == "hazard" and not craft.out and (route := travel.drift_route(state, craft)).stops:
            found.append(Trail(route.path.points, tone=Tone.MUTED))
    return tuple(found)
