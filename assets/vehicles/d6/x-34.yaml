name: X-34 landspeeder
rules: d6
art: x-34
notes: The hull's size and the crew's skills are our estimates.
scale: speeder
length: 3.4
width: 2
height: 1.1
altitude: 0-2
cover: 1/2
move: 115
maneuverability: 2D
body: 2D
