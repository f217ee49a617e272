name: Repulsortank 1-M
rules: d6
art: repulsortank
notes: The figures are from fan compendia. The altitude and the hull's size are our estimates.
scale: speeder
length: 20
width: 8
height: 4
altitude: 0-2
move: 105
maneuverability: 1D+2
body: 4D+2
typical_crew: {operation: 5D+2, gunnery: 5D+2}
weapons:
  - name: Medium blaster
    arcs: [turret]
    crew: 1
    fire_control: 1D+1
    range: 50-200/500/1000
    damage: 3D+2
  - name: Repeater
    arcs: [front, left, right]
    scale: character
    crew: 1
    fire_control: 1D+1
    range: 3-75/200/500
    damage: 8D
