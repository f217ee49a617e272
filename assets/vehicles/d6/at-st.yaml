name: AT-ST
rules: d6
art: at-st
notes: The width is our estimate.
scale: walker
length: 6.4
width: 4.5
height: 8.6
crew: 2
skeleton: 1/+15
move: 30
maneuverability: 1D
body: 3D
typical_crew: {operation: 5D, gunnery: 4D+2, missiles: 4D}
weapons:
  - name: Twin blaster
    arcs: [front]
    fire_control: 1D
    range: 50-200/1000/2000
    damage: 4D
  - name: Light blaster
    arcs: [front]
    post: copilot
    fire_control: 1D
    range: 50-300/500/1000
    damage: 2D
  - name: Grenades
    arcs: [front]
    post: copilot
    skill: missile weapons
    fire_control: 1D
    range: 10-50/100/200
    damage: 3D
