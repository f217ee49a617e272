name: Snowspeeder
rules: d6
art: snowspeeder
notes: The width, the height and the crew's skills are our estimates.
scale: speeder
length: 5.5
width: 4.5
height: 1.4
altitude: 0-250
move: 350
maneuverability: 3D
body: 3D
typical_crew: {operation: 5D, gunnery: 4D+2, missiles: 4D}
weapons:
  - name: Laser cannons
    arcs: [front]
    fire_control: 2D
    range: 50-300/800/1500
    damage: 4D+2
  - name: Harpoon
    arcs: [back]
    skill: missile weapons
    crew: 1
    fire_control: 2D
    range: 25-50/100/200
    damage: 3D
    harpoon: true
