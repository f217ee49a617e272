name: TIE interceptor
rules: d6
art: tie-interceptor
notes: The hull's size is our estimate.
scale: starfighter
length: 9.6
width: 6.6
height: 5.4
space: 11
move: 435
maneuverability: 3D+2
body: 3D
typical_crew: {operation: 5D, gunnery: 4D+2}
weapons:
  - name: Laser cannons
    arcs: [front]
    fire_control: 3D
    space_range: 1-3/12/25
    range: 100-300/1200/2500
    damage: 6D
