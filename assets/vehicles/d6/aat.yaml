name: AAT-1 battle tank
rules: d6
art: aat
notes: The hull's size, and which of the four droids fires what, are our estimates.
scale: walker
legs: false
length: 9.75
width: 7
height: 4.3
altitude: 0-4
crew: 4
move: 21
maneuverability: 1D
body: 6D
rear_body: 2D
typical_crew: {operation: 4D, gunnery: 4D}
weapons:
  - name: Heavy laser
    arcs: [front]
    post: commander
    fire_control: 2D
    range: 50-500/1000/2000
    damage: 5D
  - name: Repeaters
    arcs: [front]
    post: copilot
    count: 8
    scale: speeder
    fire_control: 1D
    range: 3-50/120/300
    damage: 4D
  - name: Shell launchers
    arcs: [front]
    count: 6
    range: 100/200/400
    damage: 3D
    blast_radius: 2
