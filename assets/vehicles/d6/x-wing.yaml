name: X-wing
rules: d6
art: x-wing
notes: The hull's size is our estimate.
scale: starfighter
length: 12.5
width: 11
height: 2.4
space: 8
move: 365
maneuverability: 3D
body: 4D
shields: 1D
typical_crew: {operation: 5D, gunnery: 4D+2, shields: 3D, posts: [pilot, droid]}
weapons:
  - name: Laser cannons
    arcs: [front]
    fire_control: 3D
    space_range: 1-3/12/25
    range: 100-300/1200/2500
    damage: 6D
  - name: Torpedoes
    arcs: [front]
    count: 2
    ammo: 3
    missile: true
    fire_control: 2D
    space_range: 1/3/7
    range: 30-100/300/700
    damage: 9D
