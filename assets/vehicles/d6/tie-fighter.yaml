name: TIE fighter
rules: d6
art: tie-fighter
notes: The hull's size is our estimate.
scale: starfighter
length: 6.3
width: 6.4
height: 7.5
space: 10
move: 415
maneuverability: 2D
body: 2D
typical_crew: {operation: 4D+1, gunnery: 4D}
weapons:
  - name: Laser cannons
    arcs: [front]
    fire_control: 2D
    space_range: 1-3/12/25
    range: 100-300/1200/2500
    damage: 5D
