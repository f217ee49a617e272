name: Power generator
rules: d6
art: generator
notes: A target for missions. Every figure is our own.
structure: true
scale: walker
length: 40
width: 24
height: 14
move: 0
body: 6D
