name: Flare-S swoop
rules: d6
art: swoop
notes: The hull's size and the crew's skills are our estimates.
scale: speeder
length: 2.5
width: 0.8
height: 1.2
altitude: 0-350
cover: 1/4
move: 225
maneuverability: 4D+2
body: 1D+1
