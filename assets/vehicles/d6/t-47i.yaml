name: T-47I airspeeder
rules: d6
art: t-47i
notes: The hull's size and the crew's skills are our estimates.
scale: speeder
length: 5.3
width: 4.3
height: 1.4
altitude: 0-250
move: 225
maneuverability: 3D
body: 2D
