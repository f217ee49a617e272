"""From clicked waypoints and settings to a course that the rules allow."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from battlemap.board.geometry import Point
from battlemap.board.path import Path
from battlemap.rules.actions import Action, IllegalActionError, Setting, Value, named, refuse
from battlemap.rules.d6.budget import offered_speeds, open_speeds, why_not_move, why_not_speed
from battlemap.rules.d6.craft import Craft, Track
from battlemap.rules.d6.motion.course import Course
from battlemap.rules.d6.motion.stunts import JUMP, LOOP, NO_STUNT, ROTATIONS, SIMPLE_TURN, Stunt, allows, stunts_of
from battlemap.rules.d6.motion.travel import Obstruction, first_obstacle, level, level_path, why_not_stop
from battlemap.rules.d6.play import D6State, flat_part, is_waived, measured, slant
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Ghost, Mark, Pin, Tone, Trail
from battlemap.rules.words import spoken

ANY = "any"
_SLACK = 1e-3
_HEIGHTS = (0, 2, 5, 10, 20, 30, 50, 75, 100, 150, 250, 500, 1000, 2000, 5000)  # metres, for the altitude setting


def chosen_stunt(craft: Craft, action: Action) -> Stunt | None:
    if (wanted := action.options.get("stunt", NO_STUNT)) == NO_STUNT:
        return None
    stunts = {stunt.key: stunt for stunt in stunts_of(craft)}
    return stunts.get(named("stunt", wanted, (NO_STUNT, *stunts)))


def chosen_speeds(state: D6State, craft: Craft, action: Action) -> list[Speed]:
    """The speed that the action names, or else all that are open, slowest first."""
    speeds, stunt = open_speeds(state, craft), chosen_stunt(craft, action)
    if (key := action.options.get("speed", ANY)) != ANY:
        known = {speed.key: speed for speed in Speed if speed}
        if (key := named("speed", key, (ANY, *known))) != ANY:
            refuse(why_not_speed(state, craft, known[key]))
            speeds = [known[key]]
    if stunt and not is_waived(state):
        speeds = [speed for speed in speeds if allows(stunt, speed)]
        if not speeds:
            refuse(f"{stunt.label.lower()} needs cruising or {'slower' if stunt in ROTATIONS else 'faster'}")
    return speeds


def heights_of(craft: Craft) -> list[float]:
    span = craft.design.altitude
    return sorted({span.clamp(height) for height in (*_HEIGHTS, craft.altitude)}) if span.ceiling else []


def chosen_altitude(craft: Craft, action: Action) -> float | None:
    """None leaves it level, or climbing as far as it must."""
    wanted, span = action.options.get("altitude", ANY), craft.design.altitude
    if wanted == ANY:
        return None
    with suppress(ValueError):
        if span.floor <= float(wanted) <= span.ceiling:
            return float(wanted)
    raise IllegalActionError(f"its altitude must be from {span.floor:,.0f} to {span.ceiling:,.0f} m")


def speed_setting(state: D6State, craft: Craft, any_label: str, top: Speed = Speed.ALL_OUT) -> Setting:
    speeds = [speed for speed in offered_speeds(state, craft) if speed <= top]
    values = (Value(speed.key, spoken(speed.key), why_not_speed(state, craft, speed)) for speed in speeds)
    return Setting("speed", "Speed", (Value(ANY, any_label), *values))


def slowest_for(craft: Craft, speeds: Sequence[Speed], distance: float) -> Speed | None:
    return next((speed for speed in speeds if distance <= craft.design.longest(speed) + _SLACK), None)


def banked(craft: Craft, waypoints: Iterable[Point]) -> Path:
    return level(craft, Path.banked(craft.pose, waypoints, SIMPLE_TURN, craft.design.move / 7))


def drawn(craft: Craft, action: Action) -> Path:
    return level_path(craft, action.path) if action.options.get("turns") == "sharp" else banked(craft, action.path)


def ground_limits(craft: Craft, action: Action, speed: Speed) -> tuple[float, float]:
    """The least and the most that the path may cover on the map."""
    stunt, altitude = chosen_stunt(craft, action), chosen_altitude(craft, action)
    share, rise = stunt.share if stunt else 1.0, 0.0 if altitude is None else altitude - craft.altitude
    return flat_part(share * craft.design.shortest(speed), rise), flat_part(share * craft.design.longest(speed), rise)


def _blocked(state: D6State, craft: Craft, path: Path, stunt: Stunt | None) -> Obstruction | None:
    hop = stunt.hop if stunt else 0.0
    return first_obstacle(state, craft, path.sloping(*(each + hop for each in path.altitudes)) if hop else path)


def over_obstacles(state: D6State, craft: Craft, path: Path, speeds: Sequence[Speed]) -> Path:
    """The level path, or the least climb that clears what is in its way."""
    could_clear = state.board.has_low_barriers or any(other.out for other in state.vehicles.values())
    if not could_clear or not craft.design.altitude.ceiling or not first_obstacle(state, craft, path):
        return path
    for height in (height for height in heights_of(craft) if height > craft.altitude):
        climb = path.sloping(craft.altitude, height)
        if not slowest_for(craft, speeds, slant(climb.length, climb.rise)):
            break
        if not first_obstacle(state, craft, climb):
            return climb
    return path


def course_along(
    state: D6State, craft: Craft, path: Path, speeds: Sequence[Speed], stunt: Stunt | None = None
) -> Course:
    """The slowest way along a path that is clear of obstacles."""

    def refusal(reason: str, *marks: Mark) -> IllegalActionError:
        return IllegalActionError(reason, Trail(path.points, tone=Tone.BAD), *marks)

    if not speeds:
        raise refusal("no open speed")
    share = stunt.share if stunt else 1.0
    speed = slowest_for(craft, speeds, slant(path.length, path.rise) / share) if share else speeds[0]
    if speed is None:
        raise refusal(f"too far: at most {measured(state, share * craft.design.longest(speeds[-1]))}")
    if blocked := _blocked(state, craft, path, stunt):
        what = f"the wreck of {blocked[1].name}" if blocked[1] else "an obstacle"
        raise refusal(f"{what} is in the way", Pin(path.pose_at(blocked[0]).at, "Blocked", Tone.BAD))
    course = Course(state, craft, path, speed, stunt)
    if course.cost > craft.pilot.left and not is_waived(state):
        cause = course.modifiers[0][0].lower() if course.modifiers else f"{course.terrain} terrain"
        raise refusal(f"{cause} takes an action")
    return course


def plotted(state: D6State, craft: Craft, action: Action) -> Course:
    """The course of a move, which must stay on the map, go far enough, and end where it may stop."""
    stunt, speeds, altitude = (
        chosen_stunt(craft, action),
        chosen_speeds(state, craft, action),
        chosen_altitude(craft, action),
    )
    if stunt is LOOP:
        return course_along(state, craft, level_path(craft, ()), speeds, stunt)
    refuse(None if action.path else "plot a path")
    path = level_path(craft, action.path)
    red = Trail(path.points, tone=Tone.BAD)
    if not all(map(state.board.holds, path.points)):
        raise IllegalActionError("that leaves the map: turn, or Withdraw", red)
    if altitude is not None:
        path = path.sloping(craft.altitude, altitude)
    elif stunt is not JUMP:
        path = over_obstacles(state, craft, path, speeds)
    course = course_along(state, craft, path, speeds, stunt)
    shortest = craft.design.shortest(course.speed) * (stunt.share if stunt else 1.0)
    if course.distance < shortest - _SLACK and not is_waived(state):
        raise IllegalActionError(f"too short: {course.speed} covers at least {measured(state, shortest)}", red)
    if reason := why_not_stop(state, craft, course.travelled):
        raise IllegalActionError(reason, red, Ghost(craft.id, course.end))
    return course


def in_the_track(state: D6State, craft: Craft, track: Track) -> Course:
    """A follower's move: to where its leader began, and along the same path, for the same distance."""
    refuse(why_not_move(state, craft))
    path = Path.through(craft.pose, track.path.points).cut(track.path.length)
    options = {"altitude": str(craft.design.altitude.clamp(track.path.altitudes[1]))}
    if not why_not_speed(state, craft, track.speed) and track.path.length >= craft.design.shortest(track.speed):
        options["speed"] = track.speed.key
    return plotted(state, craft, Action("move", craft.id, path=path.points[1:], options=options))
