name: X-34 landspeeder
rules: saga
art: x-34
notes: >-
  Our own estimates: maximum velocity and cover. The grapple figure is as printed; the formula gives +9.
size: large
category: speeder
strength: 18
dexterity: 18
intelligence: 12
armor: 1
hit_points: 40
damage_reduction: 5
speed: 12
max_velocity: 250
crew_quality: normal
grapple: 15
cover: "+5"
crew:
  - {name: Driver, post: [pilot, engineer]}
