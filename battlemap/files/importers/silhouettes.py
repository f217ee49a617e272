"""Which of the bundled drawings suits a vehicle."""

import re

# By kind of vehicle, the first drawing whose words are found. The last of each needs none.
_GROUND = (
    (r"swoop", "swoop"),
    (r"bike|cycle|\bstap\b", "speeder-bike"),
    (r"\baat\b", "aat"),
    (r"heavy.{0,20}tank|juggernaut|crawler|fortress", "repulsortank-heavy"),
    (r"tank|armou?red|assault|artillery", "repulsortank"),
)
_AIR = (
    (r"cloud ?car", "cloud-car"),
    (r"skyhopper|t-?16", "t-16"),
    (r"snow ?speeder|combat|military|assault|gunship", "snowspeeder"),
)
_SPACE = (
    (r"\btie\b.{0,20}(interceptor|defender|hunter|avenger)", "tie-interceptor"),
    (r"\btie\b", "tie-fighter"),
    (r"y-?wing|bomber", "y-wing"),
    (r"freighter|transport|yacht|shuttle|\byt-", "yt-1300"),
    (r"\b(pod|probe)\b", "generic"),
)
_DRAWINGS = {
    "speeder": (*_GROUND, *_AIR[:2], (r"air ?speeder|snow ?speeder", "t-47i"), ("", "x-34")),
    "tracked": (*_GROUND, ("", "repulsortank")),
    "wheeled": (*_GROUND, ("", "repulsortank")),
    "walker": ((r"at-?(at|te)\b", "at-at"), (r"scout|at-?(st|rt|pt)\b", "at-st"), ("", "at-st")),
    "airspeeder": (*_GROUND[:2], *_AIR, ("", "t-47i")),
    "starfighter": (*_SPACE, ("", "x-wing")),
    "space-transport": ((r"fighter|interceptor", "x-wing"), (r"corvette|gunship", "corvette"), ("", "yt-1300")),
    "capital-ship": ((r"destroyer|dreadn", "star-destroyer"), (r"corvette|frigate", "corvette"), ("", "corvette")),
    "emplacement": (("", "generator"),),
    "station": (("", "generic"),),
}
_LARGE = {"walker": "at-at", "capital-ship": "star-destroyer"}


def silhouette(about: str, kind: str, large: bool = False) -> str:
    """
    >>> silhouette("Nebulon-Q racing swoop", "airspeeder"), silhouette("Siege strider", "walker", large=True)
    ('swoop', 'at-at')
    """
    words, art = next(each for each in _DRAWINGS[kind] if re.search(each[0], about.lower()))
    return _LARGE.get(kind, art) if large and not words else art
