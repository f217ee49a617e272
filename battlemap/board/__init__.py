"""The map and its geometry: terrain, paths, arcs, sight and swept collisions.

x runs right and y down. Headings are degrees clockwise from up.
"""
