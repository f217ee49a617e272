name: T-16 skyhopper
rules: d6
art: t-16
notes: The figures are from fan compendia. The altitude, the hull's size and the pilot's skills are our estimates.
scale: speeder
length: 5.2
width: 5
height: 6
altitude: 0-1000
move: 450
maneuverability: 3D
body: 2D+1
weapons:
  - name: Stun lasers
    arcs: [front]
    range: 50-300/800/1500
    damage: 2D
    stun: true
