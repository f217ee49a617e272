name: AT-AT
rules: d6
art: at-at
notes: The width and the command skill are our estimates.
scale: walker
length: 20.6
width: 8
height: 15.5
head: true
crew: 5
skeleton: 3/+10
move: 21
body: 6D
typical_crew: {operation: 5D, gunnery: 5D, command: 4D}
weapons:
  - name: Heavy lasers
    arcs: [front]
    crew: 1
    fire_control: 2D
    range: 50-500/1500/3000
    damage: 6D
  - name: Medium blasters
    arcs: [front]
    crew: 1
    fire_control: 2D
    range: 50-200/500/1000
    damage: 3D
