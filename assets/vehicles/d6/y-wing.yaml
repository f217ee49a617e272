name: Y-wing
rules: d6
art: y-wing
notes: The hull's size is our estimate.
scale: starfighter
length: 16
width: 8
height: 2.9
space: 7
move: 350
maneuverability: 2D
body: 4D
shields: 1D+2
typical_crew: {operation: 4D+2, gunnery: 4D+1, shields: 3D, posts: [pilot, gunner, droid]}
weapons:
  - name: Laser cannons
    arcs: [front]
    fire_control: 2D
    space_range: 1-3/12/25
    range: 100-300/1200/2500
    damage: 5D
  - name: Torpedoes
    arcs: [front]
    count: 2
    ammo: 4
    missile: true
    fire_control: 2D
    space_range: 1/3/7
    range: 50-100/300/700
    damage: 9D
  - name: Ion cannons
    arcs: [turret]
    crew: 1
    ion: true
    fire_control: 3D
    space_range: 1/3/7
    range: 100-300/700/3600
    damage: 4D
