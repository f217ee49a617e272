"""A D6 battle in words: the prompt, the turn bar and a vehicle's card."""

from battlemap.rules.actions import Turn
from battlemap.rules.d6.attack.shields import shield_words
from battlemap.rules.d6.attack.sighting import head_arc, is_on_head
from battlemap.rules.d6.budget import has_declared, is_done, why_out_of_use
from battlemap.rules.d6.craft import AIRBORNE, PILOT, Craft, Weapon
from battlemap.rules.d6.harm.strike import TONES
from battlemap.rules.d6.intent import shield_operator, weapons_of
from battlemap.rules.d6.lessons import lesson_for
from battlemap.rules.d6.maneuvers.formation import file_marks
from battlemap.rules.d6.play import D6State, acting, is_frozen, measured
from battlemap.rules.d6.pools import multiple_action_penalty, skill_pool
from battlemap.rules.d6.tables import Cover, Speed, kmh
from battlemap.rules.display import Card, Line, Mark, Order, Row, Tone, Trail
from battlemap.rules.words import counted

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
    (
        "Flying together",
        "Speeders in single file at a walker may take up Pattern Delta, and then move by one path. Two that come "
        "from behind a walker may try a Bantha Decoy as the first flies past. Each is offered when it applies.",
    ),
)


def _prompt(state: D6State, craft: Craft) -> str:
    pilot = craft.pilot
    if not has_declared(craft):
        return craft.name
    if craft.under_way:
        return f"{craft.name} can fire on the way"
    if not pilot.is_up(state.play.this_pass):
        return f"{craft.name}, action {state.play.this_pass}"
    penalty = multiple_action_penalty(pilot.declared)
    return f"{craft.name}, {counted(pilot.left, 'action')} left{f' (−{penalty})' * bool(penalty)}"


def turn(state: D6State) -> Turn:
    craft = acting(state)
    return Turn(craft.id, _prompt(state, craft), lesson_for(state, craft))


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
    if craft.held:
        rows.append(Row("Tractor beam", "held", Tone.WARNING))
    if not craft.pilot.is_able:
        rows.append(Row("Post", "no pilot", Tone.BAD))
    if decoy := state.play.decoy_on(craft):
        rows.append(Row(f"Until round {decoy.until} ends", "fooled", Tone.WARNING))
    if craft.spun_until >= state.round:
        rows.append(Row(f"Until round {craft.spun_until} ends", "spun out", Tone.WARNING))
    if craft.blind:
        rows.append(Row("Sight", "blind", Tone.WARNING))
    if craft.ionized:
        rows.append(Row("Controls", f"ionized −{len(craft.ionized)}D", Tone.INFO))
    if slipped := sum(slip.dice for slip in craft.slips if slip.round == state.round):
        rows.append(Row("Piloting", f"slip −{slipped}D", Tone.WARNING))
    return rows


def status(state: D6State, craft: Craft) -> Row | None:
    if craft.out:
        return Row("", craft.out, Tone.MUTED)
    rows = [Row("", str(craft.damage), TONES[craft.damage])] * bool(craft.damage) + _troubles(state, craft)[:1]
    rows += [Row("", f"↑{craft.altitude:,.0f} m", Tone.MUTED)] * (craft.altitude >= AIRBORNE)
    return Row("", " · ".join(row.value for row in rows), rows[0].tone) if rows else None


def _figures(state: D6State, craft: Craft) -> list[Row]:
    design, worn = craft.design, craft.maneuverability != craft.design.maneuverability
    rows = []
    if design.move:
        height = f" · ↑{craft.altitude:,.0f} m" * bool(craft.altitude)
        rows += [
            Row("Speed", f"{craft.speed} · {'Space' if design.in_space else 'Move'} {design.move:g}{height}"),
            Row("Maneuverability", str(craft.maneuverability), Tone.WARNING if worn else Tone.PLAIN),
        ]
    body = f"{design.body}" + f", {design.rear_body} behind" * (design.rear_body is not None)
    rows.append(
        Row("Hull" if design.is_starship else "Body", body + f" · cover {design.cover}" * (design.cover < Cover.FULL))
    )
    if design.shields:
        rows.append(Row("Shields", shield_words(craft), Tone.WARNING if craft.lost_shields else Tone.PLAIN))
    tone = TONES[craft.damage] if craft.damage or craft.out else Tone.GOOD
    rows.append(Row("Damage", craft.out or str(craft.damage), tone))
    if design.move and (craft.top_speed < Speed.ALL_OUT or not design.in_space):
        top = f"{craft.top_speed}" + f" · {kmh(design.move, craft.top_speed):,.0f} km/h" * (not design.in_space)
        is_slowed = craft.top_speed < Speed.ALL_OUT
        rows.append(Row("Top speed", top if craft.top_speed else "immobile", Tone.WARNING if is_slowed else Tone.PLAIN))
    if craft.hyperdrive:
        rows.append(Row("Hyperdrive", craft.hyperdrive, Tone.WARNING))
    if design.skeleton and craft.on_duty < design.crew:
        rows.append(
            Row("Skeleton crew", f"{craft.on_duty} of {design.crew} · +{design.skeleton.penalty}", Tone.WARNING)
        )
    return rows


def _person(state: D6State, craft: Craft, place: int) -> list[Row]:
    person = craft.crew[place]
    skills = ["operation"] * (place == PILOT and bool(craft.design.move)) + [w.skill for w in weapons_of(craft, place)]
    skills += ["shields"] * (place == shield_operator(craft) != PILOT)
    skills += [skill for skill in ("command", "tactics") if person.post == "commander" and skill in person.skills]
    codes = [f"{skill} {skill_pool(craft, place, skill).code}" for skill in dict.fromkeys(skills)]
    left = f" · {person.left} left" * (person.declared is not None and person.is_able)
    summary = ", ".join(codes).replace("operation", "op.", len(codes) > 1) or person.post
    is_stunned = any(state.round <= then + 1 for then in person.stuns)
    notes = [str(person.wound)] * bool(person.wound) + ["stunned"] * (is_stunned and person.is_able)
    notes += [f"aiming +{person.aiming.dice}D"] if person.aiming else []
    points = [
        f"{count} {kind}" for count, kind in ((person.character_points, "CP"), (person.force_points, "FP")) if count
    ]
    if not (codes or notes or person.is_named):
        return []
    if not person.is_able:
        return [Row(person.name, str(person.wound), Tone.BAD)]
    more = [Row("", " · ".join(notes + points), Tone.WARNING if person.wound or is_stunned else Tone.INFO)]
    return [Row(person.name + left, summary), *more * bool(notes or points)]


def _weapon(state: D6State, craft: Craft, weapon: Weapon) -> Row:
    trouble = why_out_of_use(state, craft, weapon)
    arc = head_arc(craft) if is_on_head(craft, weapon) else weapon.arc_words
    name = weapon.name + f" ×{weapon.ammo}" * bool(weapon.ammo)
    figures = f"{arc} · {weapon.damage} · {measured(state, weapon.ranges.longest)}"
    return Row(name, trouble or figures, Tone.WARNING if trouble else Tone.PLAIN)


def card(state: D6State, craft: Craft) -> Card:
    rows = _figures(state, craft) + ([] if craft.out else _troubles(state, craft))
    if craft.dodge:
        rows.append(Row("Full dodge" if craft.dodge.full else "Dodge", f"{craft.dodge.total} this round", Tone.INFO))
    if craft.cable:
        rows.append(Row("Tow cable", f"{state.vehicles[craft.cable.walker].name} · {craft.cable.wins} won", Tone.INFO))
    if state.play.file_of(craft):
        rows.append(Row("Pattern Delta", "+1D from ahead" if state.play.is_following(craft) else "leader", Tone.GOOD))
    rows += [row for place in range(len(craft.crew)) for row in _person(state, craft, place)]
    rows += [_weapon(state, craft, weapon) for weapon in craft.weapons]
    return Card(f"{craft.design.name} · {craft.design.scale} scale", tuple(rows))


def marks(state: D6State) -> tuple[Mark, ...]:
    found: list[Mark] = [mark for file in state.play.files for mark in file_marks(state, file)]
    vehicles = state.vehicles
    for decoy in state.play.decoys:
        if decoy.walker in vehicles and decoy.lead in vehicles and not vehicles[decoy.lead].out:
            found.append(Line(vehicles[decoy.walker].at, vehicles[decoy.lead].at, "Fooled", Tone.WARNING))
    for craft in state.fighting():
        if craft.cable and craft.cable.walker in vehicles:
            found.append(Line(craft.at, vehicles[craft.cable.walker].at, "Tow cable", Tone.WARNING))
        if craft.held and craft.held.captor in vehicles:
            found.append(Line(vehicles[craft.held.captor].at, craft.at, "Tractor beam", Tone.INFO))
        if craft.under_way and craft.under_way.length:
            found.append(Trail(craft.under_way.points))
    return tuple(found)
