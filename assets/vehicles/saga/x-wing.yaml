name: X-wing
rules: saga
art: x-wing
notes: >-
  Our own estimates: maximum velocity and autofire.
size: gargantuan
category: starfighter
strength: 42
dexterity: 22
intelligence: 16
armor: 7
hit_points: 120
damage_reduction: 10
shield_rating: 15
speed: 16
starship_speed: 4
max_velocity: 1050
crew_quality: skilled
crew:
  - {post: [pilot, commander]}
  - {name: Astromech, post: [copilot, system operator, engineer], mechanics: 13, use_computer: 13, cover: "+5"}
weapons:
  - {name: Laser cannons, family: laser, post: pilot, damage: 6d10x2, autofire: true}
  - {name: Torpedoes, family: missile, post: pilot, damage: 9d10x2, ammunition: 6}
