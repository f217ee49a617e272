name: Storm IV cloud car
rules: d6
art: cloud-car
notes: >-
  The hull's size and the crew's skills are our estimates. Its printed altitude, 50-100 km, is read as 50 m to 100 km.
scale: speeder
length: 7
width: 6
height: 2
altitude: 50-100000
move: 520
maneuverability: 2D+2
body: 4D
weapons:
  - name: Double blaster
    arcs: [front]
    post: copilot
    fire_control: 1D
    range: 50-400/900/3000
    damage: 5D
