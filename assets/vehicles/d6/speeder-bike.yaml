name: 74-Z speeder bike
rules: d6
art: speeder-bike
notes: The hull's size and the rider's skills are our estimates.
scale: speeder
length: 3
width: 0.7
height: 1.2
altitude: 0-25
cover: 1/4
move: 175
maneuverability: 3D+2
body: 2D
typical_crew: {operation: 3D+2, gunnery: 3D+2}
weapons:
  - name: Laser cannon
    arcs: [front]
    fire_control: 2D
    range: 3-50/100/200
    damage: 3D
