name: TIE fighter
rules: saga
art: tie-fighter
notes: >-
  Our own estimates: maximum velocity and autofire.
size: huge
category: starfighter
strength: 34
dexterity: 18
intelligence: 14
armor: 3
hit_points: 60
damage_reduction: 10
speed: 16
starship_speed: 5
max_velocity: 1200
crew_quality: skilled
crew:
  - {post: [pilot, commander, system operator, engineer]}
weapons:
  - {name: Laser cannons, family: laser, post: pilot, damage: 4d10x2, autofire: true}
