"""Attack Pattern Delta on the map: recognising a single file, its slots, and when it breaks."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from battlemap.board.geometry import Point, Pose, ahead, bearing, turn_between
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.play import D6Scene, D6State, File, Play, range_between, with_play
from battlemap.rules.display import Line, Mark, Tone
from battlemap.rules.events import Event

SLOT_GAP = 120.0  # metres between one speeder and the next
# How closely it must be flown to take it up, and then to keep it: degrees off the line, and metres behind.
_FORMS, _HOLDS = (20.0, 160.0), (60.0, 250.0)
_SNAP = 40.0  # metres: a click this near a slot means the slot


def _is_behind(follower: Craft, leader: Craft, limits: tuple[float, float]) -> bool:
    angle, gap = limits
    if range_between(follower, leader) > gap:
        return False
    line = bearing(follower.at, leader.at)
    return all(abs(turn_between(each.pose.heading, line)) <= angle for each in (follower, leader))


def _is_flyer(craft: Craft) -> bool:
    return craft.design.flies and not craft.design.in_space and bool(craft.top_speed)


def _quarry(walkers: list[Craft], leader: Craft) -> Craft | None:
    """The nearest walker that it is heading at."""
    heading = leader.pose.heading
    before = (each for each in walkers if abs(turn_between(heading, bearing(leader.at, each.at))) <= _FORMS[0])
    return min(before, key=partial(range_between, leader), default=None)


def _squadron(state: D6State, craft: Craft) -> tuple[list[Craft], list[Craft]]:
    """Its side's other flyers, and the enemy's walkers; neither unless there are both."""
    if not _is_flyer(craft):
        return [], []
    walkers = [v for v in state.vehicles.values() if v.design.has_legs and v.side != craft.side and not v.out]
    friends = [v for v in state.fighting() if v.side == craft.side and v.id != craft.id] if walkers else []
    return [friend for friend in friends if _is_flyer(friend)], walkers


def _line_through(craft: Craft, friends: list[Craft]) -> list[Craft]:
    line, rest = [craft], list(friends)
    for end in 0, -1:
        while near := [v for v in rest if _is_behind(*((v, line[-1]) if end else (line[0], v)), _FORMS)]:
            nearest = min(near, key=partial(range_between, line[end]))
            rest = [each for each in rest if each is not nearest]
            line.insert(len(line) if end else 0, nearest)
    return line


def recognised(state: D6State, craft: Craft) -> File | None:
    """The single file that it is flying in, if that is heading at a walker and is not in the pattern already."""
    friends, walkers = _squadron(state, craft)
    line = _line_through(craft, friends)
    quarry = _quarry(walkers, line[0]) if line[1:] else None
    files = {state.play.file_of(member) for member in line}
    is_new = None in files or len(files) > 1
    return File(tuple(member.id for member in line), quarry.id) if quarry and is_new else None


def slots(state: D6State, craft: Craft) -> list[tuple[Pose, Craft]]:
    """The place behind each file, or lone speeder, that has made its move and is heading at a walker."""
    friends, walkers = _squadron(state, craft)
    moved, found = [friend for friend in friends if friend.moved], []
    for tail in moved:
        line = _line_through(tail, [friend for friend in moved if friend is not tail])
        slot = Pose(ahead(tail.at, tail.pose.heading, -SLOT_GAP), tail.pose.heading)
        if line[-1] is tail and _quarry(walkers, line[0]) and state.board.holds(slot.at):
            found.append((slot, tail))
    return found


def into_slot(state: D6State, craft: Craft, waypoints: tuple[Point, ...]) -> tuple[Point, ...]:
    """Waypoints that end at a slot, changed to come into it straight."""
    for slot, _ in slots(state, craft) if waypoints else ():
        if math.dist(waypoints[-1], slot.at) <= _SNAP:
            before = (craft.at, *waypoints)[-2]
            is_straight = abs(turn_between(slot.heading, bearing(before, slot.at))) <= _FORMS[0] / 2
            return (*waypoints[:-1], *[ahead(*slot, -SLOT_GAP / 2)] * (not is_straight), slot.at)
    return waypoints


def in_file_order(play: Play, order: Sequence[str]) -> tuple[str, ...]:
    """Each file's members act one after another, from the front, where the first of them would have."""
    files = {member: file.members for file in play.files for member in file.members}
    return tuple(dict.fromkeys(member for each in order for member in files.get(each, (each,)) if member in order))


def review_files(scene: D6Scene) -> None:
    """Drop whoever has left their file. Nobody is judged against a speeder that has had one more move."""
    state = scene.state
    for file in state.play.files:
        kept: list[Craft] = []
        target = state.vehicles.get(file.target)
        for craft in (state.vehicles[each] for each in file.members if each in state.vehicles):
            front = kept[-1] if kept else craft
            is_pending = front.moved != craft.moved or craft.under_way or front.under_way
            if not craft.out and (front is craft or is_pending or _is_behind(craft, front, _HOLDS)):
                kept.append(craft)
        members = tuple(craft.id for craft in kept) if kept[1:] and target and not target.out else ()
        if members == file.members:
            continue
        others = tuple(each for each in scene.state.play.files if each != file)
        scene.state = with_play(scene.state, files=(*others, *[file._replace(members=members)] * bool(members)))
        for craft in (state.vehicles[each] for each in file.members if each not in members and each in state.vehicles):
            scene.change(craft.id, track=None)
            if members and not craft.out:
                scene.tell(Event(vehicle=craft.id, text=f"{craft.name} leaves the file", caption="Out of the file"))
        if not members:
            lead = kept[0].id if kept else None
            scene.tell(Event(vehicle=lead, text="Attack Pattern Delta ends", caption="File broken", tone=Tone.WARNING))


def file_marks(state: D6State, file: File, label: str = "Delta") -> list[Mark]:
    spots = [state.vehicles[each].at for each in file.members if each in state.vehicles]
    return [Line(*pair, label * (index == 0), Tone.GOOD) for index, pair in enumerate(pairwise(spots))]
