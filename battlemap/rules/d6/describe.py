"""A D6 battle in words: the prompt, the turn bar and a vehicle's card."""

from battlemap.rules.actions import Turn
from battlemap.rules.d6.budget import has_declared, why_out_of_use
from battlemap.rules.d6.craft import PILOT, Craft, D6State, acting, is_frozen
from battlemap.rules.d6.damage import TONES
from battlemap.rules.d6.pools import multiple_action_penalty, own_pool
from battlemap.rules.d6.rounds import is_done
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Card, Line, Mark, Order, Row, Tone, Trail

PRIMER = (
    (
        "A round",
        "Each side rolls initiative. Every vehicle then declares how many actions its crew take, and takes the first; "
        "second actions follow in the same order. Each action past the first costs that person 1D on every roll.",
    ),
    (
        "Moving",
        "The length of the path sets the speed, which changes one level a round. Two gentle turns are free. "
        "High speed, rough ground and harder turns need a roll. Declared shots can be fired on the way.",
    ),
    (
        "Shooting and dodging",
        "Skill plus fire control must reach the range's difficulty. A dodge replaces that number for the round, "
        "even if it rolls lower; a full dodge adds to it but is all that the pilot does.",
    ),
    (
        "Bringing down a walker",
        "Where the scenario allows: shoot its weak point from the side or back at short range, "
        "or fly past, harpoon it with the rear gun, and then Circle it twice.",
    ),
)


def turn(state: D6State) -> Turn:
    craft = acting(state)
    if not has_declared(craft):
        return Turn(craft.id, craft.name)
    if craft.under_way:
        return Turn(craft.id, f"{craft.name} can fire on the way")
    pilot = craft.pilot
    if not pilot.is_up(state.play.this_pass):
        return Turn(craft.id, f"{craft.name}, action {state.play.this_pass}")
    penalty = multiple_action_penalty(pilot.declared)
    left = f"{pilot.left} action{'s' * (pilot.left > 1)} left"
    return Turn(craft.id, f"{craft.name}, {left}{f' (−{penalty})' * bool(penalty)}")


def order(state: D6State) -> Order:
    play = state.play
    if not play.order:
        return Order(
            f"Round {state.round} · initiative",
            tuple((craft.id, False) for craft in state.fighting() if not is_done(craft)),
        )
    vehicles = tuple(
        (each, index < play.position or (index > play.position and is_done(state.vehicles[each])))
        for index, each in enumerate(play.order)
        if not state.vehicles[each].out
    )
    return Order(f"Round {state.round} · action {play.this_pass}", vehicles)


def _troubles(state: D6State, craft: Craft) -> list[Row]:
    """The most pressing first. Each value is short enough for a label on the map."""
    rows = []
    if craft.doom:
        rows.append(Row(f"After round {craft.doom.round}", craft.doom.verb, Tone.BAD))
    if is_frozen(state, craft):
        rows.append(Row(f"Until round {craft.frozen_until} ends", "frozen", Tone.INFO))
    if craft.spun_until >= state.round:
        rows.append(Row(f"Until round {craft.spun_until} ends", "spun out", Tone.WARNING))
    if craft.ionized:
        rows.append(Row("Controls", f"ionized −{len(craft.ionized)}D", Tone.INFO))
    if slipped := sum(slip.dice for slip in craft.slips if slip.round == state.round):
        rows.append(Row("Piloting", f"slip −{slipped}D", Tone.WARNING))
    return rows


def status(state: D6State, craft: Craft) -> Row | None:
    if craft.out:
        return Row("", craft.out, Tone.MUTED)
    rows = [Row("", str(craft.damage), TONES[craft.damage])] * bool(craft.damage) + _troubles(state, craft)[:1]
    return Row("", " · ".join(row.value for row in rows), rows[0].tone) if rows else None


def card(state: D6State, craft: Craft) -> Card:
    design, worn = craft.design, craft.maneuverability != craft.design.maneuverability
    rows = [
        Row("Speed", f"{craft.speed} · Move {design.move:g}"),
        Row("Maneuverability", str(craft.maneuverability), Tone.WARNING if worn else Tone.PLAIN),
        Row("Body", str(design.body)),
        Row("Damage", craft.out or str(craft.damage), TONES[craft.damage] if craft.damage or craft.out else Tone.GOOD),
    ]
    if craft.top_speed < Speed.ALL_OUT:
        rows.append(Row("Top speed", str(craft.top_speed) if craft.top_speed else "immobile", Tone.WARNING))
    rows += [] if craft.out else _troubles(state, craft)
    if craft.dodge:
        rows.append(Row("Full dodge" if craft.dodge.full else "Dodge", f"{craft.dodge.total} this round", Tone.INFO))
    if craft.cable:
        rows.append(Row("Tow cable", f"{state.vehicles[craft.cable.walker].name} · {craft.cable.wins} won", Tone.INFO))
    for place, person in enumerate(craft.crew):
        skills = ["operation"] * (place == PILOT) + [w.skill for w in craft.weapons if w.operators[:1] == (place,)]
        codes = [f"{skill} {own_pool(state, craft, place, skill).rows[0].value}" for skill in dict.fromkeys(skills)]
        if codes:
            left = f" · {person.left} left" * (person.declared is not None)
            rows.append(Row(person.name + left, ", ".join(codes).replace("operation", "op.", len(codes) > 1)))
    for weapon in craft.weapons:
        trouble = why_out_of_use(state, craft, weapon)
        figures = f"{weapon.arcs[0]}{'+' * (len(weapon.arcs) > 1)} · {weapon.damage} · {weapon.ranges.longest:,.0f} m"
        rows.append(Row(weapon.name, trouble or figures, Tone.WARNING if trouble else Tone.PLAIN))
    return Card(f"{design.name} · {design.scale} scale", tuple(rows))


def marks(state: D6State) -> tuple[Mark, ...]:
    found: list[Mark] = []
    for craft in state.fighting():
        if craft.cable:
            found.append(Line(craft.at, state.vehicles[craft.cable.walker].at, "Tow cable", Tone.WARNING))
        if craft.under_way and craft.under_way.length:
            found.append(Trail(craft.under_way.points))
    return tuple(found)
