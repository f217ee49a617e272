name: YT-1300 freighter
rules: d6
art: yt-1300
notes: >-
  The hull's size and the crew's skills are our estimates. Its Move is printed as 480, but its Space and km/h both give 280.
scale: starfighter
length: 26.7
width: 20
height: 7
space: 4
move: 280
maneuverability: 1D
body: 4D
weapons:
  - name: Double laser
    arcs: [turret]
    crew: 1
    fire_control: 2D
    space_range: 1-3/12/25
    range: 100-300/1200/2500
    damage: 3D+1
