name: Repulsortank 1-H
rules: d6
art: repulsortank-heavy
notes: The figures are from fan compendia. The altitude and the hull's size are our estimates.
scale: speeder
length: 20
width: 8
height: 4.5
crew: 2
altitude: 0-2
move: 105
maneuverability: 1D+2
body: 4D+2
typical_crew: {operation: 5D+2, gunnery: 5D+2}
weapons:
  - name: Heavy laser
    arcs: [turret]
    crew: 2
    fire_control: 2D+2
    range: 200-1000/3000/5000
    damage: 6D
  - name: Medium blaster
    arcs: [front, left, right]
    crew: 1
    fire_control: 1D+1
    range: 50-200/500/1000
    damage: 3D+2
