name: TIE interceptor
rules: saga
art: tie-interceptor
notes: >-
  Our own estimates: maximum velocity and autofire.
size: huge
category: starfighter
strength: 38
dexterity: 24
intelligence: 16
armor: 3
hit_points: 90
damage_reduction: 10
speed: 16
starship_speed: 5
max_velocity: 1250
crew_quality: skilled
crew:
  - {post: [pilot, commander, system operator, engineer]}
weapons:
  - {name: Laser cannons, family: laser, post: pilot, damage: 6d10x2, autofire: true}
